// One entry through txml, and ways to look into the result.
import { parse, type TNode } from 'txml/txml';
import { repair } from './repair';

export type Element = TNode;

const OPTIONS = { decodeEntities: true, selfClosingTags: [], keepWhitespace: true };
// txml treats these as HTML: an unclosed one makes it loop until the heap is gone.
const RAW_TEXT_TAG = /<(?:script|style)(?![\w:.-])/;
const RAW_TEXT_GUARD = '></script></style>';
const END_MARK = 'end-of-entry';

export const prefixOf = ({ tagName }: Element): string => tagName.slice(0, tagName.indexOf(':') + 1).toLowerCase();
export const nameOf = ({ tagName }: Element): string => tagName.slice(tagName.indexOf(':') + 1).toLowerCase();

export const childrenOf = ({ children }: Element): Element[] =>
  children.filter((child): child is Element => typeof child !== 'string' && child.tagName[0] !== '?');

/** The element's own text, without that of its children. */
export function textOf(element: Element | undefined): string {
  let text = '';
  for (const child of element?.children ?? []) if (typeof child === 'string') text += child;
  return text;
}

/** Undefined where txml gives up, or where an unclosed element swallows what follows it. */
function attempt(name: string, body: string): Element | undefined {
  const guard = RAW_TEXT_TAG.test(body) ? RAW_TEXT_GUARD : '';
  try {
    const [element, mark] = parse(`<${name}>${body}</${name}><${END_MARK}/>${guard}`, OPTIONS);
    return typeof element === 'object' && typeof mark === 'object' && mark.tagName === END_MARK ? element : undefined;
  } catch {
    return undefined;
  }
}

const hasMarkupInAddress = (entry: Element): boolean =>
  childrenOf(entry).some(
    (child) => child.children.length > 1 && nameOf(child) === 'loc' && childrenOf(child).length > 0,
  );

/** Never throws. `repaired` says that the XML was not well-formed. */
export function parseElement(name: string, body: string): { element: Element; repaired: boolean } {
  const element = attempt(name, body);
  if (element && !hasMarkupInAddress(element)) return { element, repaired: false };
  const prefix = name.slice(0, name.indexOf(':') + 1);
  return {
    element: attempt(name, repair(body, prefix)) ?? { tagName: name, attributes: {}, children: [] },
    repaired: true,
  };
}
