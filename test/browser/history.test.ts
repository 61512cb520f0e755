import { expect } from 'vitest';
import { DAY } from '@/lib/model/limits';
import { expectAccessible } from '../support/accessible';
import { publish, rescan } from '../support/comparing';
import { chooseFiles, downloaded, exported } from '../support/disk';
import { test } from '../support/fixtures';
import { type Lantern, launch } from '../support/lantern';
import { patchRecords } from '../support/patch-records';
import { held } from '../support/site';
import { daysAgo, serveParts, sitemapIndex, urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';

const stored = (id: string | undefined): string => `${testId('stored-scan')}[data-id="${id}"]`;
const press = (panel: View, id: string | undefined, control: string): Promise<void> =>
  panel.page.locator(`${stored(id)} ${testId(control)}`).click();

async function remove(panel: View, id: string | undefined): Promise<void> {
  for (const control of ['edit-scan', 'delete-scan', 'delete-scan']) await press(panel, id, control);
  await panel.page.waitForSelector(stored(id), { hidden: true });
}

/** From a page of its own: the one that saw the scan end is just storing its count, which would undo the change. */
async function ageScansByAWeek(lantern: Lantern): Promise<void> {
  await patchRecords(await lantern.openInTab('options.html'), 'scans', { updatedAt: Date.now() - 7 * DAY });
}

test('a scan is named, pinned, reopened, and saved for another profile', async ({ lantern, site }) => {
  publish(
    site,
    { a: ['/one', { loc: '/two', lastmod: '2024-01-01' }, '/private'] },
    'User-agent: *\nDisallow: /private\n',
  );
  const panel = await lantern.scanInPanel(site.url('/'));
  const { id } = await panel.reaches('complete', 2);
  const csv = (await exported(lantern, panel, 'csv')).text;
  publish(site, { a: ['/one'] });
  await rescan(panel);
  await panel.pick('more', 'open-history');
  await press(panel, id, 'pin');
  await press(panel, id, 'edit-scan');
  await panel.fill('scan-name', 'Before the relaunch');
  await panel.page.waitForSelector(`${stored(id)} [aria-pressed="true"]`);
  await expect.poll(async () => (await panel.texts('open-scan'))[1]).toMatch(/^Before the relaunch .* 2 URLs/);
  await expectAccessible(panel, 'history');
  const { name, bytes } = await downloaded(lantern, () => panel.click('save-scan'));
  expect(name).toMatch(/\.lantern$/);
  await panel.click('scan-name');
  await panel.page.keyboard.press('Enter');
  await expect.poll(() => panel.texts('scan-name')).toEqual([]);
  await press(panel, id, 'open-scan');
  expect((await panel.reaches('complete', 2)).id).toBe(id);
  expect(await panel.text('scan-age')).toContain('Before the relaunch');

  const asked = site.requests.length;
  const other = await launch();
  try {
    const tab = await other.openInTab('sidepanel.html?scan=1');
    await chooseFiles(tab, { [name]: bytes.subarray(0, -20) });
    expect(await tab.text('notice')).toBe('That saved scan is damaged or cut short. Nothing was changed.');
    expect(await tab.texts('stored-scan')).toEqual([]);
    await chooseFiles(tab, { [name]: bytes });
    await tab.reaches('complete', 2);
    expect(await tab.text('scan-age')).toContain('Before the relaunch');
    expect((await exported(other, tab, 'csv')).text).toBe(csv);
    await tab.click('show-blocked');
    await tab.reaches('complete', 1);
    expect(await tab.copy()).toEqual([site.url('/private')]);
    expect(site.requests.length).toBe(asked);
  } finally {
    await other.close();
  }
});

test('a rescan reuses an unchanged file under new rules, and outlives the earlier scan', async ({ lantern, site }) => {
  const validators = { etag: '"v1"', 'last-modified': 'Mon, 01 Jan 2024 00:00:00 GMT' };
  const [one, two] = [site.url('/one'), site.url('/two')];
  const robots = `Sitemap: ${site.url('/a.xml')}\n`;
  site.serve({
    '/robots.txt': robots,
    '/a.xml': ({ headers }) =>
      headers['if-none-match'] === validators.etag
        ? { status: 304 }
        : { headers: validators, body: urlset([one, two]) },
  });
  const panel = await lantern.scanInPanel(site.url('/'));
  const first = await panel.reaches('complete', 2);
  site.serve({ '/robots.txt': `User-agent: *\nDisallow: /two\n${robots}` });
  const second = await rescan(panel);
  const asked = site.requests.filter(({ path }) => path === '/a.xml');
  expect(asked.map(({ headers }) => [headers['if-none-match'], headers['if-modified-since']])).toEqual([
    [undefined, undefined],
    Object.values(validators),
  ]);
  expect(await panel.copy()).toEqual([one]);
  await panel.click('view-files');
  await expect
    .poll(() => panel.texts('file'))
    .toContainEqual(expect.stringMatching(/a\.xml 2 entries.*unchanged \(304\)/));
  await panel.click('choose-site');
  await remove(panel, first.id);
  const tab = await lantern.openInTab(`sidepanel.html?scan=${second}`);
  await tab.reaches('complete', 1);
  expect(await tab.copy()).toEqual([one]);
});

test("last week's scan stays as it was when its day limit is lifted", async ({ lantern, site }) => {
  site.serve({
    '/sitemap.xml': sitemapIndex([site.url('/new.xml'), { loc: site.url('/old.xml'), lastmod: daysAgo(400) }]),
    '/new.xml': urlset([site.url('/recent')]),
    '/old.xml': urlset([site.url('/ancient')]),
  });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 2);
  await panel.fill('days', '7');
  const id = await rescan(panel);
  await ageScansByAWeek(lantern);
  const tab = await lantern.openInTab(`sidepanel.html?scan=${id}`);
  await tab.reaches('complete', 1);

  await tab.fill('days', '');
  await expect.poll(() => tab.text('date-note')).toContain('a rescan without a day limit reads it.');
  await expect.poll(() => tab.text('copy')).toContain('partial');
  await tab.reaches('complete', 1);
  await expectAccessible(tab, 'past-skipped');
  expect([await tab.copy(), site.hits('/old.xml')]).toEqual([[site.url('/recent')], 1]);
  await rescan(tab);
  await tab.reaches('complete', 2);
});

test("last week's scan that the popup cut short waits for Continue", async ({ lantern, site }) => {
  serveParts(site, 12, 1);
  const rules = held(`Sitemap: ${site.url('/index.xml')}`);
  site.serve({ '/robots.txt': rules.route });
  const popup = await lantern.clickToolbar(site.url('/'));
  const { id } = await popup.reaches('running');
  await popup.close();
  rules.release();
  await expect.poll(() => lantern.badge()).toBe('9+');
  await ageScansByAWeek(lantern);
  const tab = await lantern.openInTab(`sidepanel.html?scan=${id}`);
  expect(await tab.text('notice')).toContain('The popup read only the first files, and 3 are still unread.');
  await expectAccessible(tab, 'past-popup');
  await tab.reaches('paused', 9);
  await tab.click('continue');
  await tab.reaches('complete', 12);
});
