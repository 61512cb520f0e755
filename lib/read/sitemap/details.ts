// hreflang, image, video and news data: details of an entry, never pages of their own.
import { stringify } from 'txml/txml';
import type { Details, Fields } from '@/lib/model/entry';
import { childrenOf, type Element, nameOf, parseElement, textOf } from './element';
import { cleanAddress, cleanText, type EntryMaker } from './entry-maker';

const DETAIL_NAMES = ['link', 'image', 'video', 'news'];

/** The details among an entry's children, as XML again. */
export const markupOf = (children: Element[]): string =>
  stringify(
    children.filter((child) => DETAIL_NAMES.includes(nameOf(child))),
    { encodeEntities: true, keepWhitespace: true },
  ).replaceAll('\0', '');

/** An element's fields by name, with those one level further down. A repeated field's values are joined. */
function fieldsOf(element: Element): Fields {
  const fields = new Map<string, string>();
  for (const child of childrenOf(element)) {
    const inner = childrenOf(child);
    for (const leaf of inner.length ? inner : [child]) {
      const name = nameOf(leaf);
      const value = cleanText(textOf(leaf));
      if (value) fields.set(name, fields.has(name) ? `${fields.get(name)}, ${value}` : value);
    }
  }
  return Object.fromEntries(fields);
}

export function readDetails(markup: string, maker: EntryMaker): Details {
  const details: Details = {};
  for (const child of markup ? childrenOf(parseElement('url', markup).element) : []) {
    const name = nameOf(child);
    const { hreflang, href } = child.attributes;
    if (name === 'link' && hreflang?.trim() && href?.trim()) {
      const address = cleanAddress(href);
      const resolved = maker.resolve(address, 'page');
      details.alternates ??= [];
      details.alternates.push({
        lang: cleanText(hreflang),
        url: resolved ?? address,
        ...(resolved && { written: address }),
      });
    } else if (name === 'image' || name === 'video') {
      const key = name === 'image' ? 'images' : 'videos';
      details[key] ??= [];
      details[key].push(fieldsOf(child));
    } else if (name === 'news') details.news = fieldsOf(child);
    else if (name === 'written') details.written = textOf(child);
  }
  return details;
}
