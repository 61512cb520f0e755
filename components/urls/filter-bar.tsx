import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import type { ScreenProps } from '@/components/panel/scan-screen';
import { t } from '@/lib/platform/i18n';

export function FilterBar({ shown, snapshot }: ScreenProps): JSX.Element {
  const query = shown.query.value;
  const { counts, summary, undated } = snapshot;
  const [before, after] = t('lastDays').split('{field}');
  const dateNotes = [
    undated > 0 && t('undatedKept', { count: undated }),
    summary.files.skipped > 0 && t('filesSkipped', { count: summary.files.skipped }),
  ].filter(Boolean);
  return (
    <search class="filters stack">
      <div class="line">
        <input
          class="grow"
          data-testid="filter"
          type="search"
          spellcheck={false}
          aria-label={t('filterLabel')}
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
      {(counts.blocked > 0 || query.show !== 'listed') && (
        <div class="line wrap small">
          <label class="switch line">
            <input
              data-testid="show-blocked"
              type="checkbox"
              role="switch"
              aria-checked={query.show === 'blocked'}
              checked={query.show === 'blocked'}
              onChange={({ currentTarget }) => shown.setQuery({ show: currentTarget.checked ? 'blocked' : 'listed' })}
            />
            {t('showBlocked', { count: counts.blocked })}
          </label>
          {(query.show === 'duplicates' || query.show === 'invalid') && (
            <button type="button" class="chip on" onClick={() => shown.setQuery({ show: 'listed' })}>
              {t(query.show === 'invalid' ? 'onlyInvalid' : 'onlyDuplicates')} <Icon name="close" />
            </button>
          )}
        </div>
      )}
      {dateNotes.length > 0 && (
        <p class="muted small" data-testid="date-note">
          {dateNotes.join(' ')}
        </p>
      )}
    </search>
  );
}
