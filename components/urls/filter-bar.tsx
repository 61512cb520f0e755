import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { isWide } from '@/components/common/is-wide';
import { OfferChips } from '@/components/facts/offer-chips';
import { hasOffers } from '@/components/facts/use-offers';
import { FilterChips } from '@/components/narrow/filter-chips';
import { OutlineChips } from '@/components/overview/outline-chips';
import type { ScreenProps } from '@/components/panel/screen-props';
import { shortAddress } from '@/lib/address/display';
import { migrationOf } from '@/lib/app/list/snapshot';
import { formatList, t } from '@/lib/platform/i18n';
import { DateNotes } from './date-notes';

function DayLimit({
  shown,
  onInvalid,
}: Pick<ScreenProps, 'shown'> & { onInvalid(invalid: boolean): void }): JSX.Element {
  const { days } = shown.query.value;
  const [rejected, setRejected] = useState<string>();
  const [before, after] = t('lastDays').split('{field}');
  const take = ({ value, valueAsNumber, validity }: HTMLInputElement): void => {
    const invalid = validity.badInput || valueAsNumber < 0;
    setRejected(invalid ? value : undefined);
    onInvalid(invalid);
    shown.setQuery({ days: valueAsNumber >= 0 ? valueAsNumber : undefined });
  };
  return (
    <label class="days field line muted" title={t('daysLabel')}>
      {before}
      <input
        data-testid="days"
        type="number"
        min={0}
        aria-label={t('daysLabel')}
        aria-invalid={rejected !== undefined}
        value={days ?? rejected ?? ''}
        onInput={({ currentTarget }) => take(currentTarget)}
      />
      {after}
    </label>
  );
}

export function FilterBar({
  narrowing,
  onNarrow,
  children,
  ...props
}: ScreenProps & { narrowing: boolean; onNarrow(): void; children?: ComponentChildren }): JSX.Element {
  const { shown, snapshot } = props;
  const query = shown.query.value;
  const { counts, problem, summary, has } = snapshot;
  const [badDays, setBadDays] = useState(false);
  const dropped = shown.dropped.value.map((value) => shortAddress(value, summary.scan.origin));
  return (
    <search class="filters stack">
      <div class="fields line">
        <label class="field line grow" title={t(has.titles ? 'filterHelpTitles' : 'filterHelp')}>
          <Icon name="search" tone="muted" />
          <input
            class="grow"
            data-testid="filter"
            type="search"
            spellcheck={false}
            aria-label={t('filterLabel')}
            aria-invalid={problem?.kind === 'slow'}
            placeholder={t('filterExample')}
            value={query.text}
            onInput={({ currentTarget }) => shown.setQuery({ text: currentTarget.value })}
          />
        </label>
        <DayLimit shown={shown} onInvalid={setBadDays} />
        <button
          type="button"
          class={`square ${narrowing ? 'on' : ''}`}
          data-testid="narrow"
          aria-label={t('narrow')}
          title={t('narrow')}
          aria-expanded={narrowing}
          onClick={onNarrow}
        >
          <Icon name="narrow" />
        </button>
      </div>
      {problem && (
        <p
          class={`small breaks ${problem.kind === 'slow' ? 'bad' : 'muted'}`}
          role="alert"
          data-testid="filter-problem"
        >
          {problem.kind === 'slow' ? t('filterSlow') : t('filterAsText', { word: problem.word })}
        </p>
      )}
      {badDays && (
        <p class="bad small" role="alert" data-testid="days-problem">
          {t('daysInvalid')}
        </p>
      )}
      {dropped.length > 0 && (
        <p class="warn small breaks" role="status" data-testid="dropped-filters">
          {t('filtersDropped', { filters: formatList(dropped) })}
        </p>
      )}
      <div class="settings line wrap small">
        {children}
        {(isWide.value || !migrationOf(snapshot)) && <OutlineChips {...props} />}
        {hasOffers(snapshot) && <OfferChips {...props} isBrief />}
        {((counts.blocked > 0 && !snapshot.comparison) || query.show === 'blocked') && (
          <Checkbox
            testId="show-blocked"
            checked={query.show === 'blocked'}
            onChange={(checked) => shown.setQuery({ show: checked ? 'blocked' : 'listed' })}
          >
            {t(query.agent ? 'showBlockedFor' : 'showBlocked', { count: counts.blocked, agent: query.agent })}
          </Checkbox>
        )}
        <FilterChips {...props} />
      </div>
      <DateNotes {...props} />
    </search>
  );
}
