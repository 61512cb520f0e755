import { describeStatus } from '@/components/status/describe';
import type { OtherSource } from '@/lib/model/source';
import type { SourceSummary, Summary } from '@/lib/model/summary';
import { type MessageKey, t } from '@/lib/platform/i18n';
import type { RowNotes } from '@/lib/query/view';

export const SOURCE_NAMES: Record<OtherSource, MessageKey> = {
  feed: 'sourceFeed',
  'page-map': 'sourcePageMap',
  crawl: 'sourceCrawl',
  archive: 'sourceArchive',
};
const ROW_LABELS: Record<OtherSource, MessageKey> = {
  feed: 'fromFeed',
  'page-map': 'fromPageMap',
  crawl: 'fromCrawl',
  archive: 'fromArchive',
};

/** Where a row came from, in a list that has more sources than sitemaps. */
export function sourceText({ found }: RowNotes, hasSitemap: boolean): string {
  if (!found) return '';
  if (found.inSitemap || found.source === 'sitemap') return t('fromSitemap');
  const label = t(ROW_LABELS[found.source]);
  return hasSitemap ? `${t('notInSitemap')} · ${label}` : label;
}

export function outcomeText({ pending, entries, offSite, failure }: SourceSummary): string {
  if (pending) return t('fileReading');
  const parts = [
    entries && t('sourceGave', { count: entries }),
    offSite && t('offSite', { count: offSite }),
    failure && describeStatus(failure),
  ];
  return parts.filter(Boolean).join(' ') || t('sourceEmpty');
}

const BOUNDS = { pages: 'boundPages', levels: 'boundLevels', trap: 'boundTrap' } as const;

/** Which links were not followed. Empty where all were. */
export const missedLinksText = ({ bounds, shells, scan }: Summary): string =>
  [
    ...bounds.map((bound) => t(BOUNDS[bound], { count: bound === 'trap' ? 0 : (scan.crawl?.[bound] ?? 0) })),
    ...(shells ? [t('gapShells', { count: shells })] : []),
  ].join(' ');
