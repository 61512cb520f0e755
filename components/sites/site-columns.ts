import type { IconName } from '@/components/common/icon';
import { fileName } from '@/components/narrow/filter-words';
import { causeTitle, STATE_LOOKS } from '@/components/status/describe';
import { displayHost, shortAddress } from '@/lib/address/display';
import { hostOf } from '@/lib/address/url';
import { STATES } from '@/lib/model/scan';
import { formatStamp, type MessageKey, t } from '@/lib/platform/i18n';
import { type Figures, type Gap, stateOf, type TrackedSite } from '@/lib/sites/site';
import type { SiteColumn } from '@/lib/sites/sort-sites';
import { isBusy, type SiteRow } from '@/lib/sites/table';

export interface DetailColumn {
  id: SiteColumn;
  title: MessageKey;
  text(figures: Figures, origin: string): string;
  tone?(figures: Figures): string;
}

/** As in the popup, the tick is for a whole list of this site's own URLs. */
export function siteLook(row: SiteRow): { name: IconName; tone: string } {
  const state = stateOf(row);
  if (state === 'queued') return { name: 'clock', tone: 'muted' };
  return STATE_LOOKS[state === 'complete' && row.figures && catchOf(row.figures) ? 'partial' : state];
}

function catchOf({ list, isWhole, cause }: Figures): MessageKey | undefined {
  if (!list) return undefined;
  if (cause?.kind === 'moved') return 'titleRedirected';
  return list.isElsewhere
    ? 'siteElsewhere'
    : !list.urls && list.blocked
      ? 'siteBlocked'
      : isWhole
        ? undefined
        : 'sitePartial';
}

/** The popup's answer, with the page at which every request ends. */
export function siteVerdict(row: SiteRow): string {
  const { figures, run, origin } = row;
  if (isBusy(row)) return t(run ? 'fileReading' : 'siteWaiting');
  const key = figures && STATES[figures.state].ended && catchOf(figures);
  const title = key ? t(key) : causeTitle(figures?.state ?? 'paused', figures?.cause);
  const { kind, url } = figures?.cause ?? {};
  return url ? `${title}: ${kind === 'moved' ? displayHost(hostOf(url)) : shortAddress(url, origin)}` : title;
}

export const gapText = ({ blindSpot }: Gap, origin: string): string =>
  'url' in blindSpot ? t('watchLacks', { file: fileName(blindSpot.url, origin) }) : t('watchFailed');

/** The verdict on a site that has moved, or has no list, says better than its gap why it was not compared. */
export const gapToName = ({ gap, figures }: TrackedSite): Gap | undefined =>
  figures?.list && !figures.cause ? gap : undefined;

/** What stands in the way of knowing the site's changes, as its row says while no scan runs. */
export function siteProblem(site: TrackedSite): string | undefined {
  const resting = { ...site, run: undefined, queued: undefined };
  const gap = gapToName(site);
  if (gap) return gapText(gap, site.origin);
  return site.figures && siteLook(resting).tone !== 'good' ? siteVerdict(resting) : undefined;
}

function aiText({ ai }: Figures): string {
  if (ai?.share !== 'some') return ai ? t(ai.share === 'all' ? 'mayAll' : 'mayNone') : '';
  return ai.barred.length ? t('aiBarred', { agents: ai.barred.join(', ') }) : t('aiSome');
}

/** The columns that are shown on request. */
export const DETAIL_COLUMNS: DetailColumn[] = [
  { id: 'sitemap', title: 'columnSitemap', text: ({ sitemap }, origin) => (sitemap ? fileName(sitemap, origin) : '') },
  { id: 'newest', title: 'newestDate', text: ({ list }) => (list?.newest ? formatStamp(list.newest) : '') },
  {
    id: 'findings',
    title: 'viewFindings',
    text: ({ list }) =>
      [
        list?.errors && t('count_error', { count: list.errors }),
        list?.warnings && t('count_warning', { count: list.warnings }),
      ]
        .filter(Boolean)
        .join(', '),
    tone: ({ list }) => (list?.errors ? 'bad' : 'warn'),
  },
  { id: 'ai', title: 'columnAi', text: aiText },
];
