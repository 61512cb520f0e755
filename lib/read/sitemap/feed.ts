// RSS (0.9 to 2.0) and Atom, which the sitemap protocol also accepts.
import { isWebAddress } from '@/lib/model/address';
import type { Entry } from '@/lib/model/entry';
import { childrenOf, type Element, nameOf, textOf } from './element';
import { cleanAddress, cleanText, type EntryMaker } from './entry-maker';
import type { XmlFormat } from './xml-format';

const DATE_FIELDS = ['updated', 'modified', 'pubdate', 'published', 'issued', 'date'];

function addressOf(fields: Element[]): string {
  const named = (name: string): Element[] => fields.filter((field) => nameOf(field) === name);
  const links = named('link');
  const alternates = links.filter(({ attributes }) => (attributes.rel ?? 'alternate') === 'alternate');
  const pages = alternates.filter(({ attributes }) => /html/.test(attributes.type ?? 'html'));
  const written = [...links.map(textOf), ...[...pages, ...alternates].map(({ attributes }) => attributes.href ?? '')];
  const ids = [...named('guid'), ...named('id')].map((id) => cleanAddress(textOf(id)));
  return written.map(cleanAddress).find(Boolean) ?? ids.find(isWebAddress) ?? '';
}

function readItem(item: Element, maker: EntryMaker): Entry {
  const fields = childrenOf(item);
  const dates = DATE_FIELDS.map((name) => cleanText(textOf(fields.find((field) => nameOf(field) === name))));
  return maker.make('page', addressOf(fields), dates.find(Boolean) ?? '');
}

export function feedFormat(root: 'rss' | 'atom', maker: EntryMaker): XmlFormat {
  return {
    roots: root === 'rss' ? ['rss', 'rdf'] : ['feed'],
    entries: [root === 'rss' ? 'item' : 'entry'],
    read: (item) => [readItem(item, maker)],
  };
}
