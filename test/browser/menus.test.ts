import { expect } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { publish } from '../support/comparing';
import { test } from '../support/fixtures';
import { testId } from '../support/view';

test('at 320 px every menu fits, and works by keyboard', async ({ lantern, site }) => {
  publish(site, { a: ['/one'] });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 1);
  const { page } = panel;
  await page.setViewport({ width: 320, height: 720 });
  const focused = () => page.evaluate(() => (document.activeElement as HTMLElement).dataset.testid);
  const openMenus = () => page.$$eval(':popover-open', (all) => all.length);
  for (const [view, menu, first] of [
    ['view-changes', 'watch-menu', 'watch-weekly'],
    ['view-urls', 'check-options', 'real-codes'],
    ['view-urls', 'export', 'export-txt'],
    ['view-urls', 'more', 'open-full-tab'],
  ] as const) {
    await panel.click(view);
    await panel.text(menu);
    await page.focus(testId(menu));
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowDown');
    expect(await focused()).toBe(first);
    await expectAccessible(panel, menu, 320);
    await page.keyboard.press('Escape');
    expect([await openMenus(), await focused()]).toEqual([0, menu]);
  }
  await panel.click('export');
  await page.focus(testId('copy-in-batches'));
  await page.keyboard.press('Enter');
  await panel.text('copy-batch');
  expect(await openMenus()).toBe(0);
  await panel.click('more');
  await panel.click('view-urls');
  expect(await openMenus()).toBe(0);
});

test('Export shows seven items, and the rest under "More" without closing', async ({ lantern, site }) => {
  publish(site, { a: ['/one'] });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 1);
  const { page } = panel;
  const items = () => page.$$eval(':popover-open button', (all) => all.map(({ dataset }) => dataset.testid));
  const files = ['txt', 'xlsx', 'csv', 'jsonl', 'llms', 'sitemap'].map((format) => `export-${format}`);
  await panel.click('export');
  await expect.poll(items).toEqual([...files, 'copy-in-batches', 'export-more']);
  await panel.click('export-more');
  await expect.poll(items).toEqual(expect.arrayContaining([...files, 'export-csv-semicolon', 'copy-tsv']));
  expect(await page.evaluate(() => (document.activeElement as HTMLElement).dataset.testid)).toBe(
    'export-csv-semicolon',
  );
});
