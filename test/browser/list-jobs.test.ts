import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { serveFaultySite } from '../support/faulty-site';
import { test } from '../support/fixtures';
import { held } from '../support/site';
import { numbered, serveParts, urlset } from '../support/sitemaps';
import { testId } from '../support/view';

test("the last week's products are saved as CSV", async ({ lantern, site }) => {
  const downloadPath = await mkdtemp(join(tmpdir(), 'lantern-'));
  onTestFinished(() => rm(downloadPath, { recursive: true }));
  const session = await lantern.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
  serveFaultySite(site);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('partial', 1210);
  await panel.fill('filter', 'products');
  await panel.fill('days', '7');
  await panel.reaches('partial', 210);
  await panel.click('export');
  await panel.click('export-csv');
  await expect.poll(() => readdir(downloadPath)).toEqual([expect.stringMatching(/partial\.csv$/)]);
  const [name = ''] = await readdir(downloadPath);
  const lines = (await readFile(join(downloadPath, name), 'utf8')).trim().split('\r\n').slice(1);
  expect(lines.map((line) => line.split(',')[0])).toEqual(
    numbered(site.url('/products/item-'), 1200).filter((_, at) => at % 40 < 7),
  );
});

test('a file that is unticked during the scan is not requested until it is ticked again', async ({ lantern, site }) => {
  const parts = serveParts(site, 6, 2);
  const slow = [2, 3].map((part) => ({ part, ...held(parts.body(part)) }));
  for (const { part, route } of slow) site.serve({ [`/part-${part}.xml`]: route });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('running', 2);
  await panel.click('view-files');
  const tick = `${testId('file-tick')}[aria-label$="/part-6.xml"]`;
  await panel.page.locator(tick).click();
  await expect.poll(async () => (await panel.texts('file')).join()).toContain('Left out by you.');
  for (const { release } of slow) release();
  await panel.reaches('complete', 10);
  expect(site.hits('/part-6.xml')).toBe(0);
  await panel.page.locator(tick).click();
  await panel.reaches('complete', 12);
});

test('a second host is picked by its facet', async ({ lantern, site }) => {
  const away = site.url('/away', 'elsewhere.test');
  site.serve({ '/sitemap.xml': urlset([site.url('/home'), away]) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 2);
  await panel.click('narrow');
  await panel.click('narrow-hosts');
  await panel.page.locator('[data-value^="elsewhere.test"] input').click();
  await panel.reaches('complete', 1);
  expect(await panel.copy()).toEqual([away]);
});
