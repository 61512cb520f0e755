// What the user's own columns pick from a page.

import type { OwnColumn, PageFacts } from '@/lib/model/page-facts';
import { parsePrice } from './price';

/**
 * The value of the first element that matches; empty where there is none. It also runs in the open tab, so it can use
 * nothing from outside itself.
 */
export function ownValue(selector: string, page: ParentNode = document): string {
  const MOST_CHARS = 2000;
  // A clone of an image in the open tab would be requested again, so the text is gathered in place.
  const textOf = (parent: Node): string =>
    Array.from(parent.childNodes, (node) => {
      if (node.nodeType === node.TEXT_NODE) return node.nodeValue;
      return /^(?:script|style)$/i.test(node.nodeName) ? '' : textOf(node);
    }).join('');
  try {
    const element = page.querySelector(selector);
    if (!element) return '';
    const [content, src, value] = ['content', 'src', 'value'].map((name) => element.getAttribute(name)?.trim());
    return (content || textOf(element).trim() || src || value || '').replace(/\s+/g, ' ').slice(0, MOST_CHARS);
  } catch {
    // A selector that another browser accepted costs only its column.
    return '';
  }
}

/** By name. A column without a value is absent. */
export const ownValues = (page: ParentNode, columns: OwnColumn[]): Record<string, string> =>
  Object.fromEntries(
    columns.map(({ name, selector }) => [name, ownValue(selector, page)]).filter(([, value]) => value),
  );

/** A column that is marked as the price replaces the declared one, also where it has none: the two are never mixed. */
export function withOwnPrice<Facts extends PageFacts>(
  facts: Facts,
  columns: OwnColumn[],
  own: Record<string, string> = {},
): Facts {
  const column = columns.find(({ isPrice }) => isPrice);
  if (!column) return facts;
  const price = parsePrice(own[column.name] ?? '', facts.currency);
  return {
    ...facts,
    price: price?.value,
    currency: price && (price.currency ?? facts.currency),
    regularPrice: undefined,
    priceKind: undefined,
  };
}
