// hreflang, image, video and news data: details of an entry, never pages of their own.
import type { Details, Fields } from '@/lib/model/entry';
import { childrenOf, type Element, nameOf, textOf } from './element';
import { cleanAddress, cleanText, type EntryMaker } from './entry-maker';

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

export function readDetails(children: Element[], maker: EntryMaker): Details | undefined {
  let details: Details | undefined;
  for (const child of children) {
    const name = nameOf(child);
    const { hreflang, href } = child.attributes;
    if (name === 'link' && hreflang && href) {
      const address = cleanAddress(href);
      details ??= {};
      details.alternates ??= [];
      details.alternates.push({ lang: cleanText(hreflang), url: maker.resolve(address, 'page') ?? address });
    } else if (name === 'image' || name === 'video') {
      const key = name === 'image' ? 'images' : 'videos';
      details ??= {};
      details[key] ??= [];
      details[key].push(fieldsOf(child));
    } else if (name === 'news') {
      details ??= {};
      details.news = fieldsOf(child);
    }
  }
  return details;
}
