import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import { isComparable, wasExported } from '@/lib/compare/coverage';
import { type Scan, siteName } from '@/lib/model/scan';
import { t } from '@/lib/platform/i18n';
import { PERIODS } from '@/lib/sites/news';
import { scanLabel } from './change-words';
import { PERIOD_LABELS } from './log-words';

export function AgainstPicker({ panel, shown, snapshot }: ScreenProps): JSX.Element {
  const { changes } = shown;
  const { scan } = snapshot.summary;
  const others = (panel.history.scans.value ?? []).filter((each) => each.id !== scan.id && isComparable(each));
  const against = changes.request.value?.against;
  const value = changes.askingForList.value
    ? 'new-list'
    : changes.log.period.value
      ? changes.log.period.value
      : against?.kind === 'scan'
        ? String(others.find(({ id }) => id === against.scanId)?.id ?? '')
        : (against?.kind ?? '');
  const group = (label: string, scans: Scan[], text: (scan: Scan) => string): JSX.Element | false =>
    scans.length > 0 && (
      <optgroup label={label}>
        {scans.map((each) => (
          <option key={each.id} value={each.id}>
            {text(each)}
          </option>
        ))}
      </optgroup>
    );
  const pick = (picked: string): void => {
    const other = others.find(({ id }) => String(id) === picked);
    const period = PERIODS.find((each) => each === picked);
    if (other) changes.compareWith(other);
    else if (period) changes.showPeriod(period);
    else changes.askForList();
  };
  return (
    <select
      class="grow"
      aria-label={t('compareWith')}
      data-testid="against"
      value={value}
      onChange={({ currentTarget }) => pick(currentTarget.value)}
    >
      {value === '' && (
        <option value="" disabled>
          {t('chooseOne')}
        </option>
      )}
      {group(
        t('thisSite'),
        others.filter(({ origin }) => origin === scan.origin),
        (each) =>
          each.startedAt < scan.startedAt && !against?.isMigration
            ? t(wasExported(each, shown.query.value) ? 'sinceExport' : 'sinceScan', { scan: scanLabel(each) })
            : scanLabel(each),
      )}
      {(changes.log.tallies.value.length > 0 || changes.log.period.value) && (
        <optgroup label={t('logPeriods')}>
          {PERIODS.map((period) => (
            <option key={period} value={period}>
              {t(PERIOD_LABELS[period])}
            </option>
          ))}
        </optgroup>
      )}
      {group(
        t('otherSites'),
        others.filter(({ origin }) => origin !== scan.origin),
        (each) => `${siteName(each)}, ${scanLabel(each)}`,
      )}
      {value === 'list' && <option value="list">{changes.list.value?.name}</option>}
      <option value="new-list">{t('ownList')}</option>
    </select>
  );
}
