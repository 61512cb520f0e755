// The pictures of the manual's pages, where no store screenshot shows the job.

import type { Lantern } from '../support/lantern';
import { type Site, startSite } from '../support/site';
import { numbered } from '../support/sitemaps';
import { testId, type View } from '../support/view';
import { waitUntil } from '../support/wait';
import { servePages } from '../support/watches';
import { auditCaptures } from './audit-scene';
import { capture } from './capture';
import type { Capture, Poster, Size } from './poster';
import { NEW_HOST, serveRelaunch } from './relaunch';

const PANEL: Size = { width: 400, height: 620 };
const TALL_PANEL: Size = { ...PANEL, height: 760 };
const TAB: Size = { width: 824, height: 440 };
const MARGIN = 24;
const CHECK_TIMEOUT_MS = 90_000;

/** How many products each site of the table loses and gains between its two scans. */
const RIVALS = [
  { host: 'brightside.test', products: 412, dropped: 3, added: 14 },
  { host: 'glow-and-co.test', products: 96, dropped: 0, added: 5 },
  { host: 'northlight.test', products: 1280, dropped: 22, added: 0 },
  { host: 'shade-makers.test', products: 57, dropped: 0, added: 0 },
];

function sideBySide({ width, height }: Size, ...captures: Capture[]): Poster {
  return {
    size: { width: MARGIN + captures.length * (width + MARGIN), height: height + 2 * MARGIN },
    scheme: 'light',
    layers: captures.map((each, at) => ({ capture: each, left: MARGIN + at * (width + MARGIN), top: MARGIN })),
  };
}

async function checkRows(panel: View, filter: string, count: number): Promise<void> {
  await panel.click('view-urls');
  await panel.fill('filter', filter);
  await panel.reaches('complete', count);
  await panel.click('check-pages');
  const sums = (): Promise<string[]> => panel.texts('page-check');
  const isDone = ([words = '']: string[]): boolean => words.includes('pages checked');
  await waitUntil('the check to start', sums, (now) => now.length > 0 && !isDone(now));
  await waitUntil('the check to end', sums, isDone, CHECK_TIMEOUT_MS);
}

async function prices(panel: View): Promise<Poster> {
  await checkRows(panel, 'harbour lantern', 30);
  const list = await capture(panel.page, 'light', PANEL);
  await panel.click('view-overview');
  await panel.text('price-spread');
  await panel.page.$eval(testId('price-spread'), (line) => line.scrollIntoView({ block: 'center' }));
  return sideBySide(PANEL, list, await capture(panel.page, 'light', PANEL));
}

async function pageText(panel: View): Promise<Poster> {
  await checkRows(panel, '/blog/caring', 10);
  const list = await capture(panel.page, 'light', PANEL);
  await panel.page.hover(testId('row'));
  await panel.click('row-details');
  await panel.text('page-text');
  await panel.page.$eval(testId('page-text'), (text) => text.scrollIntoView({ block: 'center' }));
  return sideBySide(PANEL, list, await capture(panel.page, 'light', PANEL));
}

async function sitesTable(lantern: Lantern): Promise<Poster> {
  const rivals = await Promise.all(RIVALS.map(async (rival) => ({ ...rival, site: await startSite(rival.host) })));
  try {
    for (const { site, products } of rivals) servePages(site, ...numbered('/products/lamp-', products));
    await lantern.acceptPrompts();
    const table = await lantern.openInTab('sidepanel.html?sites');
    const counts = (id: string, count: number): Promise<unknown> =>
      waitUntil(
        `${count} of "${id}"`,
        () => table.texts(id),
        (texts) => texts.length === count,
      );
    await table.fill('sites-text', rivals.map(({ site }) => site.origin).join('\n'));
    await table.click('sites-scan');
    await counts('site-row', rivals.length);
    await counts('sites-progress', 0);
    await table.click('watch-sites');
    await counts('watch-sites', 0);
    for (const { site, products, dropped, added } of rivals)
      servePages(site, ...numbered('/products/lamp-', products + added).slice(dropped));
    await table.click('sites-rescan');
    await counts('site-news', rivals.filter(({ dropped, added }) => dropped + added > 0).length);
    await counts('sites-progress', 0);
    return sideBySide(TAB, await capture(table.page, 'light', TAB));
  } finally {
    for (const { site } of rivals) site.close();
  }
}

async function redirectMap(lantern: Lantern): Promise<Poster> {
  const site = await startSite('old-lamps.test');
  try {
    serveRelaunch(site);
    const popup = await lantern.clickToolbar(site.url('/'));
    await popup.reaches('complete');
    await popup.close();
    const panel = await lantern.scanInPanel(site.url('/', NEW_HOST));
    await panel.reaches('complete');
    await panel.pick('more', 'plan-redirects');
    await panel.click('match-pages');
    await panel.text('candidate');
    const review = await capture(panel.page, 'light', TALL_PANEL);
    await panel.click('group-matched');
    await panel.click('matching');
    const rules = await capture(panel.page, 'light', TALL_PANEL);
    await panel.close();
    return sideBySide(TALL_PANEL, review, rules);
  } finally {
    site.close();
  }
}

export async function manualPosters(lantern: Lantern, shop: Site): Promise<Record<string, Poster>> {
  const panel = await lantern.scanInPanel(shop.url('/'));
  await panel.reaches('complete');
  await panel.page.setViewport(PANEL);
  const posters = { prices: await prices(panel), text: await pageText(panel) };
  await panel.close();
  const audit = sideBySide(PANEL, ...(await auditCaptures(lantern, PANEL)));
  return { ...posters, audit, redirects: await redirectMap(lantern), sites: await sitesTable(lantern) };
}
