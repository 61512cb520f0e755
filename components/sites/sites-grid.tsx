import type { JSX } from 'preact';
import type { Panel } from '@/lib/app/panel/panel';
import { t } from '@/lib/platform/i18n';
import type { SiteColumn } from '@/lib/sites/sort-sites';
import { DETAIL_COLUMNS } from './site-columns';
import { SiteTableRow } from './site-row';

/** Counts and dates are asked for from the top. */
const ASCENDING_FIRST = new Set<SiteColumn>(['site', 'sitemap', 'ai', 'watch']);

/** A table where there is room, and otherwise a few lines for each site, with its heads as chips that sort. */
export function SitesGrid({ panel }: { panel: Panel }): JSX.Element {
  const { rows, order, showsDetails } = panel.sites;
  const hasTrend = rows.value.some(({ trend }) => trend.length > 1);
  const details = DETAIL_COLUMNS.filter(
    ({ text }) => showsDetails.value && rows.value.some(({ figures }) => figures && text(figures, '')),
  );
  const heads = [
    { id: 'site', title: 'columnSite' },
    { id: 'urls', title: 'viewUrls' },
    ...(hasTrend ? ([{ id: 'trend', title: 'columnOverTime' }] as const) : []),
    { id: 'change', title: rows.value.some(({ news }) => news) ? 'columnHappened' : 'columnVerdict' },
    ...details,
    { id: 'watch', title: 'columnWatch' },
  ] as const;
  const sortBy = (by: SiteColumn): void => {
    order.value = { by, descending: order.value?.by === by ? !order.value.descending : !ASCENDING_FIRST.has(by) };
  };
  return (
    <table class="sites">
      <thead>
        <tr>
          {heads.map(({ id, title }) => {
            const { descending } = order.value?.by === id ? order.value : { descending: undefined };
            return (
              <th
                key={id}
                class={`by-${id}`}
                scope="col"
                aria-sort={descending === undefined ? undefined : descending ? 'descending' : 'ascending'}
              >
                <button
                  type="button"
                  class={`chip ${descending === undefined ? '' : 'on'}`}
                  data-testid={`sort-${id}`}
                  onClick={() => sortBy(id)}
                >
                  {t(title)} {descending !== undefined && (descending ? '↓' : '↑')}
                </button>
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {rows.value.map((row) => (
          <SiteTableRow key={row.origin} panel={panel} row={row} hasTrend={hasTrend} details={details} />
        ))}
      </tbody>
    </table>
  );
}
