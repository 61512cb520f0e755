// What the user's own columns pick from a page.

import type { OwnColumn, PageFacts } from '@/lib/model/page-facts';
import { parseShownPrice } from './shown-price';

/**
 * The value of the first element that matches; empty where there is none. It also runs in the open tab, so it can use
 * nothing from outside itself. A price leaves out what is struck out.
 */
export function ownValue(selector: string, page: ParentNode = document, isPrice = false): string {
  const MOST_CHARS = 2000;
  const isStruck = (node: Node): boolean =>
    isPrice && Boolean((node as Element).closest?.('del, s, strike, [style*="line-through"]'));
  // "44<sup>95</sup>" is not 4495.
  const join = (text: string, next: string): string =>
    isPrice && /\d/.test(text.slice(-1)) && /^\d/.test(next) ? `${text} ${next}` : text + next;
  // A clone of an image in the open tab would be requested again, so the text is gathered in place.
  const textOf = (parent: Node): string =>
    Array.from(parent.childNodes, (node) => {
      if (node.nodeType === node.TEXT_NODE) return node.nodeValue ?? '';
      return /^(?:script|style)$/i.test(node.nodeName) || isStruck(node) ? '' : textOf(node);
    }).reduce(join, '');
  try {
    const element = page.querySelector(selector);
    if (!element || isStruck(element)) return '';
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
    columns
      .map(({ name, selector, isPrice }) => [name, ownValue(selector, page, isPrice)])
      .filter(([, value]) => value),
  );

/** A column that is marked as the price replaces the declared one, also where it has none: the two are never mixed. */
export function withOwnPrice<Facts extends PageFacts>(
  facts: Facts,
  columns: OwnColumn[],
  own: Record<string, string> = {},
): Facts {
  const column = columns.find(({ isPrice }) => isPrice);
  if (!column) return facts;
  const price = parseShownPrice(own[column.name] ?? '', facts.currency);
  return {
    ...facts,
    price: price?.value,
    currency: price?.currency,
    regularPrice: undefined,
    priceKind: price?.isLowest ? 'lowest' : undefined,
  };
}
