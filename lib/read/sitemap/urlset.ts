// The two formats of the sitemap protocol: urlset and sitemapindex.

import { mayBeSitemap } from '@/lib/address/sitemap-name';
import type { Entry } from '@/lib/model/entry';
import { markupOf } from './details';
import { childrenOf, type Element, nameOf, prefixOf, textOf } from './element';
import { cleanAddress, cleanText, type EntryMaker } from './entry-maker';
import { OWN_FIELD } from './repair';
import { addMarkup, HAS } from './row-facts';
import { Shortcut } from './shortcut';
import { EXTENSION_PREFIX, type XmlFormat } from './xml-format';

function readEntries(element: Element, root: 'urlset' | 'index', maker: EntryMaker): Entry[] {
  const children = childrenOf(element);
  const prefix = prefixOf(element);
  // An empty <loc> is most often a closing tag without its slash.
  const locs = children.filter((child) => nameOf(child) === 'loc' && textOf(child).trim());
  const own = locs.filter((loc) => prefixOf(loc) === prefix);
  const addresses = own.length ? own : locs.filter((loc) => !EXTENSION_PREFIX.test(prefixOf(loc))).slice(0, 1);

  const fields = children.filter((child) => prefixOf(child) === prefix && !child.attributes.xmlns).map(nameOf);
  maker.sawOddTag ||=
    new Set(fields).size < fields.length ||
    fields.some((name) => !OWN_FIELD.test(name)) ||
    nameOf(element) !== (root === 'index' ? 'sitemap' : 'url');
  const read = (address: string, fields: Element[]): Entry => {
    const value = (name: string): string => cleanText(textOf(fields.find((child) => nameOf(child) === name)));

    const isChild = nameOf(element) === 'sitemap' || (root === 'index' && mayBeSitemap(address));
    const entry = maker.make(isChild ? 'sitemap' : 'page', address, value('lastmod'));
    entry.changefreq = value('changefreq');
    entry.priority = value('priority');
    addMarkup(entry, markupOf(fields), HAS.link | HAS.image | HAS.other, maker);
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

export function sitemapFormat(root: 'urlset' | 'index', maker: EntryMaker): XmlFormat {
  return {
    roots: ['urlset', 'sitemapindex'],
    entries: root === 'index' ? ['sitemap', 'url'] : ['url', 'sitemap'],
    address: 'loc',
    read: (element) => readEntries(element, root, maker),
    shortcut: root === 'urlset' ? new Shortcut(maker) : undefined,
  };
}
