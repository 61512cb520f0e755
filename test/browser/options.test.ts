import { expect } from 'vitest';
import { test } from '../support/fixtures';
import { held } from '../support/site';
import { serveParts } from '../support/sitemaps';
import { testId } from '../support/view';

test('Delete all asks once more, then clears scans and filters, also from an open panel', async ({ lantern, site }) => {
  serveParts(site, 1, 3);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 3);
  await panel.fill('filter', 'page-2');
  await panel.reaches('complete', 1);
  await panel.pick('more', 'open-options');
  const options = await lantern.newView('options.html');
  await options.click('delete-all');
  await expect.poll(() => options.text('delete-all')).toBe('Really delete everything?');
  expect(await options.text('storage')).toMatch(/^[1-9]\d* scans? take/);
  await options.click('delete-all');
  await expect.poll(() => options.text('storage')).toMatch(/^0 scans take/);
  await expect.poll(() => panel.texts('scan-address')).toEqual(['Scan']);
  await lantern.clickToolbar();
  await panel.reaches('complete', 3);
  expect(site.hits('/part-1.xml')).toBe(2);
});

test('a host that is granted while the page is open is listed, and can be revoked', async ({ lantern, site }) => {
  serveParts(site, 1, 3);
  await lantern.acceptPrompts();
  const options = await lantern.openInTab('options.html');
  await options.text('storage');
  expect(await options.texts('granted-host')).toEqual([]);
  const view = await lantern.openInTab('sidepanel.html?scan=0');
  await view.fill('address', site.origin);
  await view.click('scan-address');
  await view.reaches('complete', 3);
  await options.page.bringToFront();
  await expect.poll(() => options.texts('granted-host')).toEqual([`*.${new URL(site.origin).hostname} Remove`]);
  await options.click('revoke');
  await expect.poll(() => options.texts('granted-host')).toEqual([]);
  expect(await lantern.grantedHosts()).toEqual([]);
});

test('the gentle pace leaves a second between requests, and the normal one reads side by side', async ({
  lantern,
  site,
}) => {
  const { body } = serveParts(site, 3, 1);
  const options = await lantern.openInTab('options.html');
  const choose = async (pace: string): Promise<void> => {
    await options.page.bringToFront();
    await options.click(pace);
    // The choice is saved once another options page shows it.
    const other = await lantern.openInTab('options.html');
    const isShown = async (): Promise<boolean> => {
      await other.page.reload();
      await other.text('storage');
      return (await other.page.$(`${testId(pace)}:checked`)) !== null;
    };
    await expect.poll(isShown).toBe(true);
  };
  await choose('pace-gentle');
  const start = Date.now();
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 3);
  expect(site.requests.map(({ path }) => path)).toEqual([
    '/robots.txt',
    '/index.xml',
    '/part-1.xml',
    '/part-2.xml',
    '/part-3.xml',
  ]);
  // A lower bound from the start, which a slow machine cannot break.
  expect(site.requests.filter(({ at }, before) => at - start < before * 1000)).toEqual([]);

  await choose('pace-normal');
  const first = held(body(1));
  site.serve({ '/part-1.xml': first.route });
  await lantern.tab.bringToFront();
  await panel.click('rescan');
  await expect.poll(() => site.hits('/part-2.xml')).toBe(2);
  first.release();
  await panel.reaches('complete', 3);
});
