// What Google asks of hreflang, image, video and news elements. One pass parses them all, in short stretches.

import { isValidHreflang } from '@/lib/address/language';
import { isSameAddress } from '@/lib/address/same-page';
import { isWebAddress, originOf } from '@/lib/address/url';
import { FLAG } from '@/lib/model/chunk';
import { isOlderThan, parseDate } from '@/lib/model/date';
import { type Alternate, type Details, type Fields, lackingField, type MediaKind } from '@/lib/model/entry';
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

export const alternateText = ({ lang, url, written = url }: Alternate): string =>
  `hreflang="${lang}" href="${written}"`;

function hreflangFault({ alternates = [] }: Details, url: string): string | undefined {
  const pages = new Map<string, string>();
  for (const alternate of alternates) {
    const { lang, url: target, written } = alternate;
    if (!isValidHreflang(lang)) return `hreflang="${lang}"`;
    if (written || !isWebAddress(target)) return alternateText(alternate);
    if (!isSameAddress(pages.get(lang.toLowerCase()) ?? target, target)) return `2 × hreflang="${lang}"`;
    pages.set(lang.toLowerCase(), target);
  }
  const namesItself = alternates.some((each) => isSameAddress(each.url, url));
  return alternates.length && !namesItself ? `∅ href="${url}"` : undefined;
}

function lacking(kind: MediaKind, all: Fields[]): string | undefined {
  const names = lackingField(kind, all);
  return names && `∅ <${kind}:${names}>`;
}

/** Each gives what is wrong with an entry, in the file's own terms. "∅" stands before what is missing. */
export const DETAIL_FAULTS: Record<
  Exclude<DetailFinding, 'hreflang-no-return'>,
  (details: Details, url: string, scannedAt: number) => string | undefined
> = {
  'bad-hreflang': hreflangFault,
  'news-incomplete': ({ news }) => news && lacking('news', [news]),
  'video-incomplete': ({ videos }) => videos && lacking('video', videos),
  'video-is-page': ({ videos }, url) => {
    const field = ['content_loc', 'player_loc'].find((name) => videos?.some((video) => video[name] === url));
    return field && `<video:${field}>`;
  },
  'image-incomplete': ({ images }) =>
    images &&
    (images.length > MOST_IMAGES
      ? `${images.length} × <image:image>`
      : (lacking('image', images) ?? images.find(({ loc = '' }) => !/^https?:\/\/./i.test(loc))?.loc)),
  // With a day to spare, since a site may write its file only once a day.
  'news-too-old': ({ news }, _, scannedAt) =>
    isOlderThan(parseDate(news?.publication_date ?? ''), MOST_NEWS_DAYS + 1, scannedAt)
      ? news?.publication_date
      : undefined,
};

/** `marks` has for each finding, by URL id, 1 where it concerns that URL. */
export async function findInDetails(
  store: Store,
  { table, records }: Listing,
  maybeYield?: Yielder,
): Promise<{ marks: Record<DetailFinding, Uint8Array>; links: ReturnLinks }> {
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
  const marks = Object.fromEntries([
    ...tests.map(({ code, marks }) => [code, marks]),
    ['hreflang-no-return', links.finish()],
  ]);
  return { marks, links };
}
