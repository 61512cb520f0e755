// The items of a page's JSON-LD, which templates often write as something less than JSON.

import { addValue, type Item, isItem, MOST_TYPES, termOf, textsOf, type Value } from './item';

const MOST_DEPTH = 24;
const MOST_CHARS = 1000;
/** A string, which is matched so that nothing inside it is taken for a comment or a trailing comma. */
const REPAIRABLE =
  /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|<!\[CDATA\[|\]\]>|<!--|-->|;|,(?=\s*(?:[}\]]|$))/g;

const repairString = (text: string): string =>
  text.replace(/(\\["\\/bfnrt]|\\u[\da-fA-F]{4})|\\/g, '$1').replace(/\p{Cc}/gu, ' ');

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(REPAIRABLE, (token) => (token.startsWith('"') ? repairString(token) : '')));
  } catch {
    // A block beyond repair declares nothing; the others still count.
    return undefined;
  }
}

/** The items at the top of each block or in a `@graph`. A reference by `@id` is the item that it names. */
export function readJsonLd(blocks: string[]): Item[] {
  const top = new Set<Item>();
  const byId = new Map<string, Item>();
  const references: Item[] = [];

  function read(json: unknown, depth: number): Value[] {
    if (typeof json === 'string') return [json.slice(0, MOST_CHARS).trim()];
    if (typeof json === 'number') return [json];
    if (typeof json !== 'object' || json === null || depth > MOST_DEPTH) return [];
    if (Array.isArray(json)) return json.flatMap((each) => read(each, depth + 1));
    if ('@value' in json) return read(json['@value'], depth + 1);
    const item: Item = { types: [], properties: new Map() };
    for (const [key, written] of Object.entries(json))
      for (const value of read(written, depth + 1)) {
        if (key === '@graph' && isItem(value)) top.add(value);
        else addValue(item, termOf(key), value);
      }
    item.types = textsOf(item, '@type').slice(0, MOST_TYPES).map(termOf);
    const [id] = textsOf(item, '@id');
    if (item.properties.size === (item.types.length > 0 ? 2 : 1)) references.push(item);
    else if (id && !byId.has(id)) byId.set(id, item);
    return [item];
  }

  for (const block of blocks) for (const item of read(parse(block), 0).filter(isItem)) top.add(item);
  for (const reference of references) Object.assign(reference, byId.get(textsOf(reference, '@id')[0] ?? ''));
  return [...top];
}
