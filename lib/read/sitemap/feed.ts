// RSS (0.9 to 2.0) and Atom, which the sitemap protocol also accepts.
import { isWebAddress, webUrl } from '@/lib/address/url';
import type { Entry } from '@/lib/model/entry';
import { childrenOf, type Element, nameOf, textOf } from './element';
import { cleanAddress, cleanText, type EntryMaker } from './entry-maker';
import { unescapeXml } from './escapes';
import type { XmlFormat } from './xml-format';

const DATE_FIELDS = ['updated', 'modified', 'pubdate', 'published', 'issued', 'date'];

const BASE = /\sxml:base\s*=\s*(?:"([^"]*)"|'([^']*)')/;

/** With the `xml:base` of its own element. */
function addressOf(fields: Element[]): { address: string; base?: string | null } {
  const named = (name: string): Element[] => fields.filter((field) => nameOf(field) === name);
  const links = named('link');
  const alternates = links.filter(({ attributes }) => (attributes.rel ?? 'alternate') === 'alternate');
  const pages = alternates.filter(({ attributes }) => /html/.test(attributes.type ?? 'html'));
  const written = [
    ...links.map((link) => ({ address: cleanAddress(textOf(link)) })),
    ...[...pages, ...alternates].map(({ attributes }) => ({
      address: cleanAddress(attributes.href ?? ''),
      base: attributes['xml:base'],
    })),
  ];
  const ids = [...named('guid'), ...named('id')].map((id) => cleanAddress(textOf(id)));
  return written.find(({ address }) => address) ?? { address: ids.find(isWebAddress) ?? '' };
}

/** `bases` are the `xml:base` of the root and of the item. */
function readItem(item: Element, maker: EntryMaker, bases: (string | undefined)[]): Entry {
  const fields = childrenOf(item);
  const dates = DATE_FIELDS.map((name) => cleanText(textOf(fields.find((field) => nameOf(field) === name))));
  const { address, base: own } = addressOf(fields);
  const base = [...bases, own].reduce<string | undefined>(
    (outer, inner) => (inner ? webUrl(inner, outer ?? webUrl(maker.fileUrl)?.href)?.href : outer),
    undefined,
  );
  const entry = maker.make('page', address, dates.find(Boolean) ?? '', base);
  entry.title = cleanText(textOf(fields.find((field) => nameOf(field) === 'title')));
  return entry;
}

export function feedFormat(root: 'rss' | 'atom', maker: EntryMaker): XmlFormat {
  const bases: (string | undefined)[] = [];
  return {
    roots: root === 'rss' ? ['rss', 'rdf'] : ['feed'],
    entries: [root === 'rss' ? 'item' : 'entry'],
    opened(tag, isRoot) {
      const [, double, single] = BASE.exec(tag) ?? [];
      bases[isRoot ? 0 : 1] = unescapeXml(double ?? single ?? '');
    },
    read: (item) => [readItem(item, maker, bases)],
  };
}
