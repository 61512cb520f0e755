// The two formats of the sitemap protocol: urlset and sitemapindex.
import { mayBeSitemap } from '@/lib/model/address';
import type { Entry } from '@/lib/model/entry';
import { readDetails } from './details';
import { childrenOf, type Element, nameOf, prefixOf, textOf } from './element';
import { cleanAddress, cleanText, type EntryMaker } from './entry-maker';
import { MAX_PLAIN_BYTES, SAFE_CHARACTER } from './plain-scanner';
import { EXTENSION_PREFIX, type XmlFormat } from './xml-format';

const SAFE = SAFE_CHARACTER.source;
const field = (name: string): string => `(?:<${name}>(${SAFE}*)</${name}>\\s*)?`;
const PLAIN_ENTRY = new RegExp(
  `\\s*<url>\\s*<loc>(${SAFE}+(?:&amp;${SAFE}*){0,50})</loc>\\s*${field('lastmod')}${field('changefreq')}${field('priority')}</url>`,
  'y',
);

function readEntries(element: Element, root: 'urlset' | 'index', maker: EntryMaker): Entry[] {
  const children = childrenOf(element);
  const prefix = prefixOf(element);
  // An empty <loc> is most often a closing tag without its slash.
  const locs = children.filter((child) => nameOf(child) === 'loc' && textOf(child).trim());
  const own = locs.filter((loc) => prefixOf(loc) === prefix);
  const addresses = own.length ? own : locs.filter((loc) => !EXTENSION_PREFIX.test(prefixOf(loc))).slice(0, 1);

  const read = (address: string, fields: Element[]): Entry => {
    const value = (name: string): string => cleanText(textOf(fields.find((child) => nameOf(child) === name)));
    const details = readDetails(fields, maker);
    const isChild = nameOf(element) === 'sitemap' || (root === 'index' && mayBeSitemap(address));
    const entry = maker.make(
      isChild ? 'sitemap' : 'page',
      address,
      value('lastmod') || (details?.news?.publication_date ?? ''),
    );
    entry.changefreq = value('changefreq');
    entry.priority = value('priority');
    entry.details = details;
    return entry;
  };

  if (addresses.length < 2) return [read(cleanAddress(textOf(addresses[0] ?? element)), children)];
  // Several addresses in one element are entries that ran together; each owns the fields that follow it.
  const runs: Element[][] = [];
  const starts = new Set(addresses);
  for (const child of children) {
    if (starts.has(child)) runs.push([]);
    runs.at(-1)?.push(child);
  }
  return runs.map((run) => read(cleanAddress(textOf(run[0])), run));
}

function readPlain(text: string, start: number, entries: Entry[], maker: EntryMaker): number {
  let at = start;
  PLAIN_ENTRY.lastIndex = at;
  for (let match = PLAIN_ENTRY.exec(text); match; match = PLAIN_ENTRY.exec(text)) {
    // A length in the pattern would make it three times slower.
    if (PLAIN_ENTRY.lastIndex - at > MAX_PLAIN_BYTES) break;
    const address = match[1] ?? '';
    const entry = maker.make(
      'page',
      address.includes('&') ? address.replaceAll('&amp;', '&') : address,
      match[2] ?? '',
    );
    entry.changefreq = match[3] ?? '';
    entry.priority = match[4] ?? '';
    entries.push(entry);
    at = PLAIN_ENTRY.lastIndex;
  }
  return at;
}

export function sitemapFormat(root: 'urlset' | 'index', maker: EntryMaker): XmlFormat {
  return {
    roots: ['urlset', 'sitemapindex'],
    entries: root === 'index' ? ['sitemap', 'url'] : ['url', 'sitemap'],
    address: 'loc',
    read: (element) => readEntries(element, root, maker),
    readPlain: root === 'urlset' ? (text, at, entries) => readPlain(text, at, entries, maker) : undefined,
  };
}
