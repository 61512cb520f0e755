// Rows as a sitemap that the protocol's schema and the search engines accept. Past the limits: an index and parts.

import { isSameAddress } from '@/lib/address/same-page';
import { originOf } from '@/lib/address/url';
import { isMiswritten } from '@/lib/address/well-written';
import { FLAG } from '@/lib/model/chunk';
import { isFuture, NO_DATE } from '@/lib/model/date';
import { MOST_NEWS, PROTOCOL_BYTES, PROTOCOL_ENTRIES, SITEMAP_NAMESPACE } from '@/lib/model/limits';
import { NO_PROGRESS, type Progress } from '@/lib/model/progress';
import { hasAllSitemaps } from '@/lib/model/whole';
import type { RowRef, View } from '@/lib/query/view';
import { escapeXml } from '@/lib/read/sitemap/escapes';
import { EXTENSIONS } from '@/lib/read/sitemap/namespaces';
import type { Extras } from '@/lib/rows/extras';
import { findAddress } from '@/lib/rows/find-address';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { batchesWithExtras } from './batches';
import { SitemapAlternates } from './sitemap-alternates';
import { mediaXml, schemaDate } from './sitemap-media';
import { type SitemapPages, sitemapPages, type UrlTest } from './sitemap-pages';
import type { Repairs, Written } from './write-table';
import { ZipWriter } from './zip';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const PREFIXES = EXTENSIONS.map(([prefix, namespace]) => ` xmlns:${prefix}="${namespace}"`).join('');
const OPENING = `${DECLARATION}<urlset xmlns="${SITEMAP_NAMESPACE}"${PREFIXES}>\n`;
const CLOSING = '</urlset>\n';

interface WrittenEntry {
  xml: string;
  hasNews: boolean;
  isRepaired: boolean;
  /** Its dates, alternates, images, videos and news that are left out. */
  dropped: number;
}

const alternatesOf = ({ block, at }: RowRef, { details }: Extras) =>
  ((block.flags[at] ?? 0) & FLAG.alternates ? details(at).alternates : undefined) ?? [];

function entryXml(
  row: RowRef,
  extras: Extras,
  position: number,
  address: string,
  hreflang: SitemapAlternates,
): WrittenEntry {
  const { block, at } = row;
  const flags = block.flags[at] ?? 0;
  const date = block.dates[at] ?? NO_DATE;
  const lastmod = isFuture(date, Date.now()) ? '' : schemaDate(date);
  const lostDate = !lastmod && (date !== NO_DATE || (flags & FLAG.unreadableDate) > 0);
  const listed = alternatesOf(row, extras);
  const alternates = hreflang.alternates(position, listed);
  const links = alternates.map(
    ({ lang, url }) => `<xhtml:link rel="alternate" hreflang="${lang}" href="${escapeXml(url)}"/>`,
  );
  const media = mediaXml(extras.markup(at), address);
  const url = urlAt(block, at);
  return {
    xml: `<url><loc>${escapeXml(address)}</loc>${lastmod && `<lastmod>${lastmod}</lastmod>`}${links.join('')}${media.xml}</url>\n`,
    hasNews: media.hasNews,
    isRepaired:
      media.isRepaired ||
      (flags & (FLAG.relative | FLAG.noScheme | (lastmod ? FLAG.looseDate : 0))) > 0 ||
      (address !== url && (isMiswritten(url) || !isSameAddress(address, url))) ||
      alternates.some(({ lang }) => !listed.some((each) => each.lang === lang && !each.written)),
    dropped: Number(lostDate) + Math.max(0, listed.length - alternates.length) + media.dropped,
  };
}

/** A filter may leave a page's translations to another sitemap. A page that the whole site does not list has none. */
function mayLinkBack({ segments }: View): UrlTest {
  const listing = segments[0]?.listing;
  if (!listing) return () => true;
  const { table, records } = listing;
  const isWholeSite = hasAllSitemaps(records) && records.scan.target.kind === 'site';
  return (url) =>
    table.tally.judge.verdict(url) <= 0 &&
    (!isWholeSite || originOf(url) !== records.scan.origin || findAddress(table, url) >= 0);
}

async function alternatesIn(
  store: Store,
  view: View,
  pages: SitemapPages,
  progress: Progress,
): Promise<SitemapAlternates> {
  const hreflang = new SitemapAlternates(pages, mayLinkBack(view));
  if (!view.segments.some(({ listing }) => listing.table.tally.hasAlternates)) return hreflang;
  let position = 0;
  for await (const batch of batchesWithExtras(store, view, progress, (extras) => (row) => alternatesOf(row, extras)))
    for (const alternates of batch) hreflang.note(position++, alternates);
  return hreflang;
}

const bytesOf = (text: string): number => (/[^\n -~]/.test(text) ? new TextEncoder().encode(text).length : text.length);

/** The text of each part, in pieces. */
async function partsOf(batches: AsyncIterable<WrittenEntry[]>): Promise<Blob[][]> {
  const parts: Blob[][] = [];
  const newPart = () => ({ pieces: [] as Blob[], text: OPENING, bytes: OPENING.length, entries: 0, news: 0 });
  let part = newPart();
  const endPart = (): void => {
    parts.push([...part.pieces, new Blob([part.text, CLOSING])]);
    part = newPart();
  };
  for await (const entries of batches) {
    for (const { xml, hasNews } of entries) {
      const bytes = bytesOf(xml);
      const isFull = part.entries === PROTOCOL_ENTRIES || (hasNews && part.news === MOST_NEWS);
      if (isFull || part.bytes + bytes + CLOSING.length > PROTOCOL_BYTES) endPart();
      part.text += xml;
      part.bytes += bytes;
      part.entries++;
      part.news += Number(hasNews);
    }
    part.pieces.push(new Blob([part.text]));
    part.text = '';
  }
  endPart();
  return parts;
}

/** The index expects its parts in the site's root. */
export async function writeSitemap(
  store: Store,
  view: View,
  siteOrigin: string,
  isNotIndexable: UrlTest = () => false,
  progress: Progress = NO_PROGRESS,
): Promise<Written> {
  const quarter = (at: number) => (share: number) => progress((at + share) / 4);
  const pages = await sitemapPages(view, siteOrigin, isNotIndexable, quarter(0));
  const hreflang = await alternatesIn(store, view, pages, quarter(1));
  const repairs: Repairs = { repaired: 0, leftOut: 0, droppedDetails: 0 };
  let position = -1;
  const open = (extras: Extras) => (row: RowRef) => {
    const address = pages.addresses[++position];
    return address ? entryXml(row, extras, position, address, hreflang) : undefined;
  };
  async function* counted(): AsyncIterable<WrittenEntry[]> {
    for await (const batch of batchesWithExtras(store, view, quarter(2), open)) {
      const entries = batch.filter((entry) => entry !== undefined);
      repairs.leftOut += batch.length - entries.length;
      for (const { isRepaired, dropped } of entries) {
        repairs.repaired += Number(isRepaired);
        repairs.droppedDetails += dropped;
      }
      yield entries;
    }
  }
  const parts = await partsOf(counted());
  const count = pages.addresses.length - repairs.leftOut;
  if (parts.length === 1)
    return { text: new Blob(parts[0], { type: 'application/xml' }), count, repairs, extension: 'xml' };

  const zip = new ZipWriter();
  let index = `${DECLARATION}<sitemapindex xmlns="${SITEMAP_NAMESPACE}">\n`;
  for (const [at, pieces] of parts.entries()) {
    const name = `sitemap-${at + 1}.xml`;
    index += `<sitemap><loc>${escapeXml(`${pages.origin}/${name}`)}</loc></sitemap>\n`;
    zip.add(name);
    for (const piece of pieces) {
      await quarter(3)(at / parts.length);
      zip.append(await piece.text());
    }
  }
  zip.add('sitemap.xml', `${index}</sitemapindex>\n`);
  return { text: zip.finish('application/zip'), count, repairs, extension: 'zip' };
}
