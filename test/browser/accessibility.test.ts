import { expect } from 'vitest';
import { expectAccessible, expectNoOverflow, keepPicture } from '../support/accessible';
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

/** Shows every view, menu and pane to `look`. */
async function tour(lantern: Lantern, site: Site, width: number, look: Look): Promise<void> {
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
  await tour(lantern, site, 360, (view, name) => expectAccessible(view, name, 'as it is'));
});

// The narrowest side panel of Chromium, and the width at which Firefox opens its sidebar.
testWith({ language: 'de' }).for([320, 240])(
  'a German user gets local numbers and plurals, and nothing overflows at %i px',
  async (width, { lantern, site }) => {
    const words = new Map<string, string>();
    await tour(lantern, site, width, async (view, name) => {
      words.set(name, await view.page.evaluate(() => document.body.textContent ?? ''));
      await keepPicture(view, `de-${width}-${name}`);
      await expectNoOverflow(view, name);
    });
    expect(words.get('panel-view-urls')).toContain('1.512 Einträge');
    expect(words.get('panel-view-findings')).toMatch(/1 Datei(?!en)/);
  },
);

testWith({ language: 'de' })('every tab stays in view with a system font of any width', async ({ lantern, site }) => {
  serveFaultySite(site);
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('partial');
  const panel = await lantern.openPanel(popup);
  await panel.page.setViewport({ width: 320, height: 720 });
  await panel.click('view-findings');
  await panel.text('finding');
  for (const spacing of ['1px', '3px']) {
    await panel.page.addStyleTag({ content: `[role="tab"] { letter-spacing: ${spacing} }` });
    await expectNoOverflow(panel, spacing);
  }
});
