import type { JSX } from 'preact';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { FilterChips } from '@/components/narrow/filter-chips';
import type { ScreenProps } from '@/components/panel/screen-props';
import { EMPTY_QUERY, isEmptyQuery } from '@/lib/model/query';
import { t } from '@/lib/platform/i18n';
import { DateNotes } from './date-notes';

export function FilterBar({
  narrowing,
  onNarrow,
  ...props
}: ScreenProps & { narrowing: boolean; onNarrow(): void }): JSX.Element {
  const { shown, snapshot } = props;
  const query = shown.query.value;
  const { counts, problem } = snapshot;
  const [before, after] = t('lastDays').split('{field}');
  return (
    <search class="filters stack">
      <div class="fields line">
        <input
          class="grow"
          data-testid="filter"
          type="search"
          spellcheck={false}
          aria-label={t('filterLabel')}
          aria-invalid={problem !== undefined}
          placeholder={t('filterExample')}
          title={t('filterHelp')}
          value={query.text}
          onInput={({ currentTarget }) => shown.setQuery({ text: currentTarget.value })}
        />
        <label class="days line muted" title={t('daysLabel')}>
          {before}
          <input
            data-testid="days"
            type="number"
            min={1}
            aria-label={t('daysLabel')}
            value={query.days ?? ''}
            onInput={({ currentTarget: { valueAsNumber } }) =>
              shown.setQuery({ days: valueAsNumber >= 0 ? valueAsNumber : undefined })
            }
          />
          {after}
        </label>
      </div>
      {problem && (
        <p class="bad small breaks" role="alert" data-testid="filter-problem">
          {problem.kind === 'slow'
            ? t('filterSlow')
            : t('filterSyntax', { word: problem.word, message: problem.message })}
        </p>
      )}
      <div class="settings line wrap small">
        <button
          type="button"
          class={`chip ${narrowing ? 'pressed' : ''}`}
          data-testid="narrow"
          aria-expanded={narrowing}
          onClick={onNarrow}
        >
          <Icon name="narrow" />
          {t('narrow')}
        </button>
        {((counts.blocked > 0 && !snapshot.comparison) || query.show === 'blocked') && (
          <Checkbox
            testId="show-blocked"
            checked={query.show === 'blocked'}
            onChange={(checked) => shown.setQuery({ show: checked ? 'blocked' : 'listed' })}
          >
            {t('showBlocked', { count: counts.blocked })}
          </Checkbox>
        )}
        {/* Before the chips, which scroll out of sight when there are many. */}
        {!isEmptyQuery(query) && (
          <button
            type="button"
            class="link"
            data-testid="clear-filters"
            title={t('filtersRemembered')}
            onClick={() => shown.setQuery(EMPTY_QUERY)}
          >
            {t('clearFilters')}
          </button>
        )}
        <FilterChips {...props} />
      </div>
      <DateNotes {...props} />
    </search>
  );
}
