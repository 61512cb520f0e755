import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import { filterText } from '@/components/narrow/filter-chips';
import type { ScreenProps } from '@/components/panel/screen-props';
import { t } from '@/lib/platform/i18n';
import { type Period, type Watch, type WatchScope, watchFilter } from '@/lib/sites/watch';
import { NotifySwitch } from './notify-switch';
import { watchText } from './watch-notes';

const watchOf = ({ panel, snapshot }: ScreenProps): Watch | undefined =>
  panel.history.watches.value.find(({ origin }) => origin === snapshot.summary.scan.origin);

/** Starts or changes the watch of the open scan's site. */
export function WatchMenu(props: ScreenProps): JSX.Element | null {
  const {
    panel: { history },
    shown,
    snapshot: { summary },
  } = props;
  const { origin, id } = summary.scan;
  const watch = watchOf(props);
  const [wanted, setWanted] = useState({ filtered: true, ignoresDates: false });
  if (!origin || (!watch && !summary.firstSitemap)) return null;
  const current = watchFilter(shown.query.value);
  const scope: WatchScope = watch ?? {
    filter: wanted.filtered ? current : undefined,
    ignoresDates: wanted.ignoresDates,
  };
  const start = (period: Period, fields?: WatchScope): void =>
    void history.watch([id], summary.hosts, period, {
      filter: scope.filter,
      ignoresDates: scope.ignoresDates,
      ...fields,
    });
  const change = (fields: WatchScope): void => {
    const next = { ...scope, ...fields };
    setWanted({
      filtered: !('filter' in fields) ? wanted.filtered : next.filter !== undefined,
      ignoresDates: next.ignoresDates === true,
    });
    if (watch) start(watch.period, fields);
  };
  const filter = scope.filter ?? current;
  return (
    <div class="split">
      {!watch && (
        <button type="button" data-testid="watch-daily" title={t('watchHelp')} onClick={() => start('daily')}>
          {t('checkDaily')}
        </button>
      )}
      <Menu
        label={
          <>
            {watch && t('watching')} <Icon name="down" />
          </>
        }
        name={watch ? undefined : t('watchOptions')}
        testId="watch-menu"
        opens="down"
      >
        {filter && (
          <Checkbox
            testId="watch-filter"
            checked={scope.filter !== undefined}
            onChange={(checked) => change({ filter: checked ? filter : undefined })}
          >
            <span class="caveat">{t('watchOnly', { filter: filterText(filter, origin) })}</span>
          </Checkbox>
        )}
        <Checkbox
          testId="watch-ignore-dates"
          checked={scope.ignoresDates === true}
          onChange={(ignoresDates) => change({ ignoresDates })}
        >
          {t('ignoreDates')}
        </Checkbox>
        <NotifySwitch />
        {(['daily', 'weekly'] as const).map(
          (period) =>
            period !== (watch?.period ?? 'daily') && (
              <MenuItem key={period} testId={`watch-${period}`} onPick={() => start(period)}>
                {t(period === 'daily' ? 'checkDaily' : 'checkWeekly')}
              </MenuItem>
            ),
        )}
        <p class="caveat">{t('watchHelp')}</p>
      </Menu>
    </div>
  );
}

export function WatchLine(props: ScreenProps): JSX.Element | null {
  const watch = watchOf(props);
  if (!watch) return null;
  return (
    <p class="muted small" data-testid="watch-line">
      {watchText(watch)}{' '}
      <button
        type="button"
        class="link"
        data-testid="unwatch"
        onClick={() => props.panel.history.unwatch(watch.origin)}
      >
        {t('unwatch')}
      </button>
    </p>
  );
}
