// Collects a page's microdata from the events of a streaming parser.

import { addValue, hasType, type Item, MOST_TYPES, termOf } from './item';

const MOST_CHARS = 1000;
/** Text goes to the innermost properties only, so that deep nesting costs no more than flat markup. */
const MOST_OPEN_TEXTS = 4;
const STRUCK = new Set(['s', 'del', 'strike']);
const LIST = /itemlist|offercatalog/;

const terms = (list = ''): string[] => list.split(/\s+/, MOST_TYPES).filter(Boolean).map(termOf);

interface OpenText {
  depth: number;
  owner: Item;
  names: string[];
  text: string;
  isStruck: boolean;
}

export class Microdata {
  /** Those that are no property of another. */
  readonly items: Item[] = [];
  private readonly scopes: { depth: number; item: Item }[] = [];
  private readonly texts: OpenText[] = [];
  private depth = 0;
  private struckAt = Number.POSITIVE_INFINITY;
  private isAfterTag = false;

  open(tag: string, attributes: Record<string, string>): void {
    const depth = ++this.depth;
    this.isAfterTag = true;
    if (STRUCK.has(tag) || attributes.style?.includes('line-through')) this.struckAt = Math.min(this.struckAt, depth);
    const { itemprop, itemscope, itemtype, itemid, content, datetime, href, value } = attributes;
    if (itemprop === undefined && itemscope === undefined && itemtype === undefined) return;
    const isStruck = depth >= this.struckAt;
    const names = terms(itemprop).map((name) => (isStruck && name === 'price' ? 'struckprice' : name));
    const owner = this.scopes.at(-1)?.item;
    if (itemscope !== undefined || itemtype !== undefined) {
      const item: Item = { types: terms(itemtype), properties: new Map() };
      if (itemid) addValue(item, '@id', itemid);
      if (owner && names.length > 0) for (const name of names) addValue(owner, name, item);
      else if (owner && hasType(item, /offer$/)) addValue(owner, 'offers', item);
      else if (!owner || !hasType(owner, LIST)) this.items.push(item);
      this.scopes.push({ depth, item });
    } else if (owner) {
      const written = content ?? datetime ?? (tag === 'data' || tag === 'input' ? value : undefined);
      // A link that is marked as a name or a brand means its text, whatever the standard says.
      const isAddress = tag === 'link' || names.some((name) => /^(?:url|availability|mainentityofpage)$/.test(name));
      const given = written ?? (isAddress ? href : undefined);
      if (given === undefined) this.texts.push({ depth, owner, names, text: '', isStruck });
      else for (const name of names) addValue(owner, name, given.trim().slice(0, MOST_CHARS));
      if (href && names.includes('name')) addValue(owner, 'url', href.slice(0, MOST_CHARS));
    }
  }

  text(text: string): void {
    for (const open of this.texts.slice(-MOST_OPEN_TEXTS)) {
      if (open.text.length > MOST_CHARS || (this.depth >= this.struckAt && !open.isStruck)) continue;
      // "19<sup>99</sup>" is not 1999.
      const gap = this.isAfterTag && /^\d/.test(text) && /\d/.test(open.text.at(-1) ?? '') ? ' ' : '';
      open.text += gap + text.replace(/\s+/g, ' ').slice(0, MOST_CHARS);
    }
    this.isAfterTag = false;
  }

  close(): void {
    const depth = this.depth--;
    this.isAfterTag = true;
    if (depth === this.struckAt) this.struckAt = Number.POSITIVE_INFINITY;
    if (this.scopes.at(-1)?.depth === depth) this.scopes.pop();
    const ended = this.texts.at(-1)?.depth === depth ? this.texts.pop() : undefined;
    if (ended) for (const name of ended.names) addValue(ended.owner, name, ended.text.trim());
  }
}
