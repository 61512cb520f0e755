import type { Cells } from '@/lib/export/formats';
import { type ExtraSource, isExtra } from '@/lib/model/source';
import { type MessageKey, t } from '@/lib/platform/i18n';

export const SOURCE_NAMES: Record<ExtraSource, MessageKey> = {
  feed: 'sourceFeed',
  'page-map': 'sourcePageMap',
  crawl: 'sourceCrawl',
  archive: 'sourceArchive',
};
const ROW_LABELS: Record<ExtraSource, MessageKey> = {
  feed: 'fromFeed',
  'page-map': 'fromPageMap',
  crawl: 'fromCrawl',
  archive: 'fromArchive',
};

/** Where a row came from, in a list that has more sources than sitemaps. */
export function sourceText({ found_by: source = '', in_sitemap: listed }: Cells, hasSitemap: boolean): string {
  if (!source) return '';
  if (listed === 'yes' || !isExtra(source)) return t('fromSitemap');
  return hasSitemap ? `${t('notInSitemap')} · ${t(ROW_LABELS[source])}` : t(ROW_LABELS[source]);
}
