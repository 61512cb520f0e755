// Lets the user click an element in the open tab.

import { browser } from 'wxt/browser';
import { ownValue } from '@/lib/read/page/own-values';
import { activeTab } from './tabs';

interface Picking {
  lanternPicking?: AbortController;
}

/**
 * Selectors whose first match is the clicked element, those first that say most about its meaning. Empty if the user
 * cancels. Runs in the page's isolated world, so it can use nothing from outside itself.
 */
function pickInPage(): Promise<string[]> {
  const MOST_ANCESTORS = 8;
  const MOST_CLASSES = 5;
  // Long numbers are a product's id or a build's hash.
  const isLasting = (name: string): boolean => /^[a-z][\w-]*$/i.test(name) && !/\d{3}/.test(name);
  const tagOf = (element: Element): string => CSS.escape(element.localName);

  const namesOf = (element: Element): string[] => [
    ...['itemprop', 'data-testid', 'data-test', 'name'].flatMap((attribute) => {
      const value = element.getAttribute(attribute) ?? '';
      return isLasting(value) ? `[${attribute}="${value}"]` : [];
    }),
    ...(isLasting(element.id) ? [`#${element.id}`] : []),
    ...[...element.classList]
      .filter(isLasting)
      .slice(0, MOST_CLASSES)
      .map((name) => `.${name}`),
    ...(element.matches('h1, main, article') ? [tagOf(element)] : []),
  ];

  function stepTo(element: Element): string {
    const alike = [...(element.parentElement?.children ?? [])].filter((each) => each.localName === element.localName);
    return tagOf(element) + (alike.length > 1 ? `:nth-of-type(${alike.indexOf(element) + 1})` : '');
  }

  function selectorsOf(element: Element): string[] {
    const own = namesOf(element);
    const [named, counted]: [string[], string[]] = [[...own], []];
    let path = stepTo(element);
    for (let [parent, level] = [element.parentElement, 0]; parent; parent = parent.parentElement, level++) {
      const scopes = parent === document.body ? ['body'] : level < MOST_ANCESTORS ? namesOf(parent) : [];
      // Browsers add a <tbody> that the server did not send, and that a crawler's parser does not see.
      const join = /^tr\b/.test(path) ? ' ' : ' > ';
      for (const scope of scopes) {
        named.push(...own.map((name) => `${scope} ${name}`));
        counted.push(scope + join + path);
      }
      if (stepTo(parent) !== 'tbody') path = stepTo(parent) + join + path;
    }
    return [...named, ...counted].filter((selector) => document.querySelector(selector) === element);
  }

  const world = globalThis as Picking;
  world.lanternPicking?.abort();
  const picking = new AbortController();
  world.lanternPicking = picking;
  const options = { capture: true, signal: picking.signal };
  const frame = document.createElement('div');
  frame.style.cssText =
    'all:initial;position:fixed;z-index:2147483647;pointer-events:none;outline:2px solid #d97706;background:#f5b83d33';
  document.documentElement.append(frame);

  return new Promise((resolve) => {
    picking.signal.addEventListener('abort', () => {
      frame.remove();
      resolve([]);
    });
    const outline = ({ target }: Event): void => {
      const { top, left, width, height } = (target as Element).getBoundingClientRect();
      Object.assign(frame.style, { top: `${top}px`, left: `${left}px`, width: `${width}px`, height: `${height}px` });
    };
    // The click is ours: it must not follow a link or fill a cart.
    const take = (event: Event): void => {
      if (!event.isTrusted) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.type !== 'click') return;
      resolve(selectorsOf(event.target as Element));
      picking.abort();
    };
    addEventListener('pointermove', outline, options);
    for (const type of ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click'])
      addEventListener(type, take, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && picking.abort(), options);
    addEventListener('pagehide', () => picking.abort(), options);
  });
}

const endInPage = (): void => (globalThis as Picking).lanternPicking?.abort();

/** Undefined where the tab is closed to us. */
export async function pickElement(signal: AbortSignal): Promise<string[] | undefined> {
  const target = { tabId: (await activeTab()).tabId };
  if (signal.aborted) return [];
  const end = (): void => void browser.scripting.executeScript({ target, func: endInPage }).catch(() => undefined);
  signal.addEventListener('abort', end);
  const results = await browser.scripting.executeScript({ target, func: pickInPage }).catch(() => undefined);
  signal.removeEventListener('abort', end);
  return results && (results[0]?.result ?? []);
}

/** The value as the open tab shows it, after its scripts have run. */
export async function valueInTab(selector: string): Promise<string> {
  const target = { tabId: (await activeTab()).tabId };
  const results = await browser.scripting.executeScript({ target, func: ownValue, args: [selector] }).catch(() => []);
  return results[0]?.result ?? '';
}
