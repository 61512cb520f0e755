import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'vitest';
import { serveFaultySite } from '../support/faulty-site';
import { test, testWith } from '../support/fixtures';
import type { Lantern } from '../support/lantern';
import type { Site } from '../support/site';
import { testId, View } from '../support/view';

type Look = (view: View, name: string) => Promise<void>;

const SECTIONS = ['dates', 'files', 'hosts', 'langs', 'types', 'robots', 'order'];

async function tourPanel(panel: View, name: string, look: Look): Promise<void> {
  const visit = async (opener: string, sign: string): Promise<void> => {
    await panel.click(opener);
    await panel.text(sign);
    await look(panel, `${name}-${opener}`);
  };
  await visit('view-urls', 'row');
  await visit('more', 'open-options');
  await visit('export', 'export-csv');
  await panel.page.keyboard.press('Escape');
  await visit('row-select', 'copy-selected');
  await visit('row-details', 'close-details');
  await panel.click('close-details');
  await visit('show-blocked', 'clear-filters');
  await panel.click('clear-filters');
  if (!(await panel.texts('narrow-folders')).length) await panel.click('narrow');
  await visit('folder-exclude', 'chip');
  await panel.click('clear-filters');
  await panel.page.$$eval(SECTIONS.map((id) => testId(`narrow-${id}`)).join(), (all) => {
    for (const summary of all) (summary as HTMLElement).click();
  });
  await panel.text('bar');
  await panel.text('facet-types');
  await visit('fold', 'chip');
  await panel.fill('filter', '/(/');
  await visit('filter', 'filter-problem');
  await panel.click('clear-filters');
  await visit('view-files', 'file');
  await visit('view-findings', 'finding');
}

/** Shows every view, menu and pane to `look`. Set SCREENSHOT_DIR to keep a picture of each. */
async function tour(lantern: Lantern, site: Site, width: number, check: Look): Promise<void> {
  const look: Look = async (view, name) => {
    await check(view, name);
    const folder = process.env.SCREENSHOT_DIR;
    if (folder) await view.screenshot(`${join(folder, `${width}-${name}`)}.png`);
  };
  serveFaultySite(site);
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('partial');
  await look(popup, 'popup');
  const panel = await lantern.openPanel(popup);
  await panel.page.setViewport({ width, height: 720 });
  await tourPanel(panel, 'panel', look);
  await panel.click('more');
  await panel.click('open-full-tab');
  const target = await lantern.browser.waitForTarget((each) => each.url().includes('sidepanel.html?'));
  await panel.click('choose-site');
  await panel.page.waitForSelector('form');
  await look(panel, 'start');
  const tab = new View(await target.asPage());
  await tab.page.bringToFront();
  await tab.page.setViewport({ width: 1280, height: 800 });
  await tourPanel(tab, 'tab', look);
  await tab.page.goto(`${lantern.origin}/options.html`);
  await tab.page.waitForSelector('h1');
  await tab.page.setViewport({ width, height: 720 });
  await look(tab, 'options');
}

test('axe-core finds nothing in any view, light or dark', { timeout: 240_000 }, async ({ lantern, site }) => {
  const found: string[] = [];
  await tour(lantern, site, 360, async ({ page }, name) => {
    if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
    for (const value of ['dark', 'light']) {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      // The scheme changes nothing but colours.
      const options: axe.RunOptions = {
        resultTypes: ['violations'],
        ...(value === 'dark' && { runOnly: ['color-contrast', 'link-in-text-block'] }),
      };
      const violations = await page.evaluate(
        async (given) => (await (window as unknown as { axe: typeof axe }).axe.run(given)).violations,
        options,
      );
      found.push(
        ...violations.map(({ id, nodes }) => `${name}, ${value}: ${id} ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
      );
    }
  });
  expect(found).toEqual([]);
});

testWith({ language: 'de' })(
  'a German user gets local numbers and plurals, and nothing overflows at 320 px',
  async ({ lantern, site }) => {
    const words = new Map<string, string>();
    const overflowing: string[] = [];
    await tour(lantern, site, 320, async ({ page }, name) => {
      words.set(name, await page.evaluate(() => document.body.textContent ?? ''));
      const outside = await page.$$eval('button, input, select, p, label, .number', (all) =>
        all
          .filter(
            (each) => each.getBoundingClientRect().right > innerWidth + 1 || each.getBoundingClientRect().left < -1,
          )
          .map((each) => each.outerHTML.slice(0, 120)),
      );
      overflowing.push(...outside.map((html) => `${name}: ${html}`));
    });
    expect(overflowing).toEqual([]);
    expect(words.get('panel-view-urls')).toContain('1.512 Einträge');
    expect(words.get('panel-view-findings')).toMatch(/1 Datei(?!en)/);
  },
);
