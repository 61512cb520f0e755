import { describeStatus } from '@/components/status/describe';
import type { Cells } from '@/lib/model/columns';
import { OTHER_SOURCES, type OtherSource } from '@/lib/model/source';
import type { SourceSummary } from '@/lib/model/summary';
import { type MessageKey, t } from '@/lib/platform/i18n';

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
export function sourceText({ found_by: source = '', in_sitemap: listed }: Cells, hasSitemap: boolean): string {
  if (!source) return '';
  const other = OTHER_SOURCES.find((each) => each === source);
  if (listed === 'yes' || !other) return t('fromSitemap');
  return hasSitemap ? `${t('notInSitemap')} · ${t(ROW_LABELS[other])}` : t(ROW_LABELS[other]);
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
