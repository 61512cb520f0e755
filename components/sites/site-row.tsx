import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import { watchText } from '@/components/history/watch-notes';
import { filterText } from '@/components/narrow/filter-chips';
import { displayHost } from '@/lib/address/display';
import { hostOf } from '@/lib/address/url';
import type { Panel } from '@/lib/app/panel/panel';
import { formatNumber, formatTime, type MessageKey, t } from '@/lib/platform/i18n';
import { totalOf } from '@/lib/sites/news';
import { stateOf } from '@/lib/sites/site';
import { isBusy, type SiteRow } from '@/lib/sites/table';
import type { WatchChoices } from '@/lib/sites/watch';
import type { DetailColumn } from './site-columns';
import { SiteOutcome } from './site-outcome';
import { Sparkline } from './sparkline';

const INTERVAL_NAMES: Record<WatchChoices['interval'], MessageKey> = { daily: 'siteDaily', weekly: 'siteWeekly' };

interface Props {
  panel: Panel;
  row: SiteRow;
  hasTrend: boolean;
  details: DetailColumn[];
}

export function SiteTableRow({ panel, row, hasTrend, details }: Props): JSX.Element {
  const { sites } = panel;
  const { origin, figures, watch, news = {} } = row;
  const scanId = sites.scanOf(row);
  const name = displayHost(hostOf(origin));
  return (
    <tr
      data-testid="site-row"
      data-origin={origin}
      data-state={stateOf(row)}
      data-urls={figures?.list?.urls ?? 0}
      data-added={news.added ?? 0}
      data-removed={news.removed ?? 0}
    >
      <th scope="row" class={totalOf(news) ? 'eventful' : ''}>
        <button
          type="button"
          class="link plain clipped"
          data-testid="open-site"
          disabled={scanId === undefined}
          onClick={() => panel.open(scanId ?? 0)}
        >
          {name} {watch?.filter && <span class="part muted small">{filterText(watch.filter, origin)}</span>}
        </button>
      </th>
      <td class="urls">{figures?.list && formatNumber(figures.list.urls) + (figures.isWhole ? '' : '+')}</td>
      {hasTrend && (
        <td class="over-time">
          <Sparkline trend={row.trend} />
        </td>
      )}
      <td class="change">
        <SiteOutcome panel={panel} row={row} />
      </td>
      {details.map(({ id, title, text, tone }) => (
        <td key={id} class={`detail ${id} ${(figures && tone?.(figures)) ?? 'muted'}`} data-title={t(title)}>
          {figures && text(figures, origin)}
        </td>
      ))}
      <td class="watch">
        <div class="line">
          <select
            data-testid="site-watch"
            class={watch ? '' : 'muted'}
            aria-label={t('siteWatchOf', { site: name })}
            value={watch?.interval ?? ''}
            onChange={({ currentTarget: { value } }) =>
              sites.watch([row], (value || undefined) as WatchChoices['interval'] | undefined)
            }
          >
            <option value="">{t('siteUnwatched')}</option>
            {Object.entries(INTERVAL_NAMES).map(([interval, key]) => (
              <option key={interval} value={interval}>
                {t(key)}
              </option>
            ))}
          </select>
          <Menu label={<Icon name="more" tone="bold" />} name={t('more')} testId="site-menu" look="quiet" opens="down">
            {!isBusy(row) && (
              <MenuItem testId="run-watch" onPick={() => sites.scan([row])}>
                {t('siteScanNow')}
              </MenuItem>
            )}
            <MenuItem testId="remove-site" onPick={() => sites.command({ kind: 'remove', origins: [origin] })}>
              {t('siteRemove')}
            </MenuItem>
            <p class="caveat" data-testid="site-times">
              {figures && `${t('lastRun', { time: formatTime(figures.at) })} `}
              {watch && watchText(watch, origin)}
            </p>
          </Menu>
        </div>
      </td>
    </tr>
  );
}
