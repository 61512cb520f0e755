// What a person does with the complete list. Each step finds the panel unfiltered, and leaves it so.
import type { Lantern } from '../support/lantern';
import { testId, type View } from '../support/view';
import { waitUntil } from '../support/wait';
import { digest } from './digest.mjs';
import { check, type Figure, timed } from './figures';
import { countOf, PATIENCE_MS } from './scan';
import { FILTER, type Shop } from './shop';

export interface Bench {
  lantern: Lantern;
  panel: View;
  shop: Shop;
  /** From the click to the complete list. */
  scanMs: number;
}

export type Step = (bench: Bench) => Promise<Figure[]>;

/** Gives the time that Copy took, after checking the clipboard. */
async function copy(panel: View, expected: Iterable<string>): Promise<number> {
  const status = `${testId('copy')} + [role=status]`;
  const said = (): Promise<string | null> => panel.page.$eval(status, ({ textContent }) => textContent);
  await waitUntil('the last copy to be forgotten', said, (text) => !text);
  const ms = await timed(async () => {
    // Watched from inside: a long clipboard can hold up every question from outside for as long as the result shows.
    const result = panel.page.waitForFunction(
      (selector) => document.querySelector(selector)?.textContent,
      { polling: 'mutation', timeout: PATIENCE_MS },
      status,
    );
    await panel.click('copy');
    await result;
  });
  const lines = 'navigator.clipboard.readText().then((text) => text.split(/\\r?\\n/).filter(Boolean))';
  check('The copied list', String(await panel.page.evaluate(`${lines}.then(${digest})`)), digest(expected));
  return ms;
}

/** As one paste, and timed inside the page: a filter is too quick for polling from outside. */
function setFilter({ page }: View, text: string, urls: number): Promise<number> {
  return page.$eval(
    testId('filter'),
    (field, value, result) =>
      new Promise<number>((resolve, reject) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (!document.querySelector(result)) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, attributes: true, childList: true });
        setTimeout(() => reject(new Error(`The filter never led to ${result}`)), 60_000);
        Object.assign(field, { value }).dispatchEvent(new InputEvent('input', { bubbles: true }));
      }),
    text,
    `${testId('scan')}[data-urls="${urls}"] ${testId('row')}`,
  );
}

const filter: Step = async ({ panel, shop }) => {
  const ms = await setFilter(panel, FILTER, countOf(shop.listed(FILTER)));
  await copy(panel, shop.listed(FILTER));
  await setFilter(panel, '', countOf(shop.listed()));
  return [{ name: 'Filter', ms }];
};

const endKey: Step = async ({ panel: { page }, shop }) => {
  let last = { url: '', position: 0 };
  for (const url of shop.listed()) last = { url, position: last.position + 1 };
  const row = `${testId('row')}[aria-rowindex="${last.position}"] a[href="${last.url}"] > :last-child`;
  await page.focus(testId('list'));
  const ms = await timed(async () => {
    await page.keyboard.press('End');
    await page.waitForSelector(row);
  });
  if (!(await (await page.$(row))?.isIntersectingViewport())) throw new Error('End left the last row out of sight.');
  return [{ name: 'End key to the last row', ms }];
};

// Chromium never answers a read of a clipboard of some 400 MB, so a larger copy could not be checked.
const MOST_TO_READ_BACK = 2_000_000;

const copyAll: Step = async ({ panel, shop }) => {
  const name = 'Copy everything';
  return [
    countOf(shop.listed()) > MOST_TO_READ_BACK
      ? { name, note: 'not measured' }
      : { name, ms: await copy(panel, shop.listed()) },
  ];
};

const overview: Step = async ({ panel: { page } }) => {
  const show = (view: string, sign: string) =>
    page
      .$eval(testId(view), (tab) => (tab as HTMLElement).click())
      .then(() => page.waitForSelector(testId(sign), { timeout: PATIENCE_MS }));
  const ms = await timed(() => show('view-overview', 'section'));
  await show('view-urls', 'row');
  return [{ name: 'Overview', ms }];
};

const titleSearch: Step = async ({ panel, shop }) => {
  if (shop.options.shape !== 'images') return [];
  const ms = await setFilter(panel, 'title:copper', countOf(shop.listed('/copper-')));
  await setFilter(panel, '', countOf(shop.listed()));
  return [{ name: 'Title search', ms }];
};

export const PANEL_STEPS: Step[] = [filter, overview, titleSearch, endKey, copyAll];
