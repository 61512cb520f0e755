import type { IconName } from '@/components/common/icon';
import { fileName } from '@/components/narrow/filter-words';
import { closedTitle, EMPTY_TITLES, STATE_LOOKS } from '@/components/status/describe';
import { STATES } from '@/lib/model/scan';
import { formatNumber, formatStamp, type MessageKey, t } from '@/lib/platform/i18n';
import { describeChanges } from '@/lib/platform/watch-alerts';
import { type Digest, type SiteRow, stateOf } from '@/lib/sites/site-table';
import type { SiteColumn } from '@/lib/sites/sort-sites';

interface Column {
  id: SiteColumn;
  title: MessageKey;
  text(digest: Digest, origin: string): string;
  tone?(digest: Digest): string;
}

/** As in the popup, the tick is for a whole list of this site's own URLs. */
export function siteLook(row: SiteRow): { name: IconName; tone: string } {
  const state = stateOf(row);
  if (state === 'queued') return { name: 'clock', tone: 'muted' };
  return STATE_LOOKS[state === 'complete' && row.digest && catchOf(row.digest) ? 'partial' : state];
}

function catchOf({ list, isWhole }: Digest): MessageKey | undefined {
  if (!list) return undefined;
  return list.isElsewhere
    ? 'siteElsewhere'
    : !list.urls && list.blocked
      ? 'siteBlocked'
      : isWhole
        ? undefined
        : 'sitePartial';
}

export function siteVerdict(row: SiteRow): string {
  const { digest } = row;
  if (!digest) return t(stateOf(row) === 'queued' ? 'siteWaiting' : 'fileReading');
  if (digest.state === 'refused' && digest.isRedirected) return t('titleRedirected');
  if (digest.state === 'closed' && digest.robotsStatus) return closedTitle(digest.robotsStatus);
  return t((STATES[digest.state].ended && catchOf(digest)) || EMPTY_TITLES[digest.state]);
}

function aiText({ ai }: Digest): string {
  if (ai?.share !== 'some') return ai ? t(ai.share === 'all' ? 'mayAll' : 'mayNone') : '';
  return ai.barred.length ? t('aiBarred', { agents: ai.barred.join(', ') }) : t('aiSome');
}

/** All but the site and its verdict, which a row has before its scan has ended. */
export const SITE_COLUMNS: Column[] = [
  { id: 'sitemap', title: 'columnSitemap', text: ({ sitemap }, origin) => (sitemap ? fileName(sitemap, origin) : '') },
  {
    id: 'urls',
    title: 'viewUrls',
    text: ({ list, isWhole }) => (list ? formatNumber(list.urls) + (isWhole ? '' : '+') : ''),
  },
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
  {
    id: 'change',
    title: 'columnSinceLast',
    text: ({ change }) => (change ? describeChanges(change) || t('siteUnchanged') : ''),
  },
];
