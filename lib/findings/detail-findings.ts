// What Google asks of hreflang, image, video and news elements. One pass parses them all, in short stretches.

import { isValidHreflang } from '@/lib/address/language';
import { isSameAddress } from '@/lib/address/same-page';
import { originOf } from '@/lib/address/url';
import { FLAG } from '@/lib/model/chunk';
import { isOlderThan, parseDate } from '@/lib/model/date';
import type { Details, Fields } from '@/lib/model/entry';
import { MOST_IMAGES, MOST_NEWS_DAYS } from '@/lib/model/limits';
import { isSitemap } from '@/lib/model/source';
import { hasAllSitemaps } from '@/lib/model/whole';
import { ROWS_PER_SLICE, type Yielder } from '@/lib/query/select';
import type { Listing } from '@/lib/query/view';
import { loadExtras } from '@/lib/rows/extras';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import type { DetailFinding } from './finding';
import { ReturnLinks } from './return-links';

function hreflangFault({ alternates = [] }: Details, url: string): string | undefined {
  const pages = new Map<string, string>();
  for (const { lang, url: target } of alternates) {
    if (!isValidHreflang(lang)) return `hreflang="${lang}"`;
    if (!isSameAddress(pages.get(lang.toLowerCase()) ?? target, target)) return `2 × hreflang="${lang}"`;
    pages.set(lang.toLowerCase(), target);
  }
  const namesItself = alternates.some((each) => isSameAddress(each.url, url));
  return alternates.length && !namesItself ? `∅ href="${url}"` : undefined;
}

/** Each of `wanted` is a field's name, or the names of which one will do. */
function lacking(prefix: string, all: Fields[], wanted: string[]): string | undefined {
  const names = wanted.find((each) => all.some((fields) => !each.split('|').some((name) => fields[name])));
  return names && `∅ <${prefix}:${names}>`;
}

/** Each gives what is wrong with an entry, in the file's own terms. "∅" stands before what is missing. */
export const DETAIL_FAULTS: Record<
  Exclude<DetailFinding, 'hreflang-no-return'>,
  (details: Details, url: string, scannedAt: number) => string | undefined
> = {
  'bad-hreflang': hreflangFault,
  'news-incomplete': ({ news }) => news && lacking('news', [news], ['name', 'language', 'publication_date', 'title']),
  'video-incomplete': ({ videos }) =>
    videos && lacking('video', videos, ['thumbnail_loc', 'title', 'description', 'content_loc|player_loc']),
  'video-is-page': ({ videos }, url) =>
    videos?.some(({ content_loc: content, player_loc: player }) => content === url || player === url)
      ? '<video:video>'
      : undefined,
  'image-incomplete': ({ images }) =>
    images &&
    (images.length > MOST_IMAGES
      ? `${images.length} × <image:image>`
      : (lacking('image', images, ['loc']) ?? images.find(({ loc = '' }) => !/^https?:\/\/./i.test(loc))?.loc)),
  // With a day to spare, since a site may write its file only once a day.
  'news-too-old': ({ news }, _, scannedAt) =>
    isOlderThan(parseDate(news?.publication_date ?? ''), MOST_NEWS_DAYS + 1, scannedAt)
      ? news?.publication_date
      : undefined,
};

/** For each finding, by URL id, 1 where it concerns that URL. */
export async function findInDetails(
  store: Store,
  { table, records }: Listing,
  maybeYield?: Yielder,
): Promise<Record<DetailFinding, Uint8Array>> {
  const { scan } = records;
  const { urls } = table.tally;
  // An alternate on another site, or in a file not read, may well link back.
  const wholeSite = hasAllSitemaps(records) && scan.target.kind === 'site' ? scan.origin : undefined;
  const links = new ReturnLinks(table, (url) => originOf(url) === wholeSite);
  const tests = Object.entries(DETAIL_FAULTS).map(([code, test]) => ({ code, test, marks: new Uint8Array(urls.size) }));
  for (const block of table.blocks.filter(({ file }) => isSitemap(file))) {
    const content = records.files[block.file.id]?.content;
    if (content && !content.media && !block.flags.some((flag) => flag & FLAG.alternates)) continue;
    const { details } = await loadExtras(store, block);
    for (const [at, id] of block.ids.entries()) {
      if (at % ROWS_PER_SLICE === 0) await maybeYield?.();
      if (id < 0) continue;
      links.add(id, details(at).alternates ?? []);
      for (const { test, marks } of tests) if (test(details(at), urlAt(block, at), scan.startedAt)) marks[id] = 1;
    }
  }
  return Object.fromEntries([...tests.map(({ code, marks }) => [code, marks]), ['hreflang-no-return', links.finish()]]);
}
