import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import { displayHost } from '@/lib/address/display';
import { hostOf, originOf } from '@/lib/address/url';
import type { Panel } from '@/lib/app/panel/panel';
import { t } from '@/lib/platform/i18n';
import { type SiteRow, stateOf } from '@/lib/sites/site-table';
import type { SiteColumn } from '@/lib/sites/sort-sites';
import { SITE_COLUMNS, siteLook, siteVerdict } from './site-columns';

/** Counts and dates are asked for from the top. */
const ASCENDING_FIRST = new Set<SiteColumn>(['site', 'verdict', 'sitemap', 'ai']);

function Row({
  panel,
  row,
  columns,
  isStored,
}: {
  panel: Panel;
  row: SiteRow;
  columns: typeof SITE_COLUMNS;
  isStored: boolean;
}): JSX.Element {
  const { digest, scanId = 0 } = row;
  const origin = originOf(row.target.url);
  return (
    <tr data-testid="site-row" data-origin={origin} data-state={stateOf(row)} data-urls={digest?.list?.urls ?? 0}>
      <th scope="row">
        <button
          type="button"
          class="link plain clipped"
          data-testid="open-site"
          disabled={!isStored}
          onClick={() => panel.open(scanId)}
        >
          {displayHost(hostOf(origin))}
        </button>
      </th>
      <td class="verdict">
        <Icon {...siteLook(row)} /> {siteVerdict(row)}
      </td>
      {columns.map(({ id, title, text, tone }) => (
        <td key={id} class={`${id} ${(digest && tone?.(digest)) ?? ''}`} data-title={t(title)}>
          {digest && text(digest, origin)}
        </td>
      ))}
    </tr>
  );
}

/** A table where there is room, and otherwise a few lines for each site, with its heads as chips that sort. */
export function SitesGrid({ panel }: { panel: Panel }): JSX.Element {
  const { rows, order } = panel.sites;
  const stored = new Set(panel.history.scans.value?.map(({ id }) => id));
  const columns = SITE_COLUMNS.filter(({ text }) => rows.value.some(({ digest }) => digest && text(digest, '')));
  const heads = [{ id: 'site', title: 'columnSite' }, { id: 'verdict', title: 'columnVerdict' }, ...columns] as const;
  const sortBy = (by: SiteColumn): void => {
    order.value = { by, descending: order.value?.by === by ? !order.value.descending : !ASCENDING_FIRST.has(by) };
  };
  return (
    <table class="sites">
      <thead>
        <tr data-title={t('sortBy')}>
          {heads.map(({ id, title }) => {
            const { descending } = order.value?.by === id ? order.value : { descending: undefined };
            return (
              <th
                key={id}
                class={id}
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
          <Row key={row.target.url} panel={panel} row={row} columns={columns} isStored={stored.has(row.scanId ?? 0)} />
        ))}
      </tbody>
    </table>
  );
}
