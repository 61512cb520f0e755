import { expect } from 'vitest';
import { expectAccessible, keepPicture } from '../support/accessible';
import { copyGroup, expectCounts, publish, rescan } from '../support/comparing';
import { downloaded, exported } from '../support/disk';
import { test } from '../support/fixtures';
import { type Listed, numbered, urlset } from '../support/sitemaps';
import { testId } from '../support/view';

const dated = (loc: string, lastmod: string): Listed => ({ loc, lastmod });

/** The named columns of a CSV file without quoted cells. */
function columns(csv: string, ...names: string[]): (string | undefined)[][] {
  const [head = [], ...rows] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  return rows.map((row) => names.map((name) => row[head.indexOf(name)]));
}

test('a rescan shows what was added, removed and redated, but not what moved', async ({ lantern, site }) => {
  publish(site, {
    a: ['/stays', '/moves', '/gone', dated('/edited', '2024-01-01')],
    b: [dated('/same', '2024-01-01')],
  });
  const panel = await lantern.scanInPanel(site.url('/'));
  const first = await panel.reaches('complete', 5);
  await panel.click('view-changes');
  expect(await panel.text('no-comparison')).toContain('There is no earlier scan of this site.');
  await expectAccessible(panel, 'first');
  publish(site, {
    a: ['/stays', dated('/edited', '2024-02-01'), '/new-hat'],
    b: [dated('/same', '2024-01-01'), '/moves', '/new-shoe'],
  });
  const second = await rescan(panel);
  await expectCounts(panel, { added: 2, removed: 1, changed: 1, matched: 3 });
  expect(await panel.texts('rebuilt')).toEqual([]);
  await expectAccessible(panel, 'changes');
  expect(await panel.texts('row')).toEqual(['/new-hat new', '/new-shoe new', '/gone dropped']);
  expect(await panel.text('trend')).toBe('5 6 after 2 scans');
  await panel.click('group-all');
  expect(columns((await exported(lantern, panel, 'csv')).text, 'url', 'change', 'previous_lastmod')).toEqual([
    [site.url('/new-hat'), 'added', ''],
    [site.url('/new-shoe'), 'added', ''],
    [site.url('/gone'), 'removed', ''],
    [site.url('/edited'), 'changed', '2024-01-01'],
  ]);
  expect(await copyGroup(panel, 'removed')).toEqual([site.url('/gone')]);
  expect(await copyGroup(panel, 'changed')).toEqual([site.url('/edited')]);
  await panel.click('group-added');
  await panel.fill('filter', 'shoe');
  await panel.reaches('complete', 1);
  expect(await panel.copy()).toEqual([site.url('/new-shoe')]);
  await expectCounts(panel, { added: 1 });
  await panel.click('clear-filters');

  // From the earlier scan, the later one is still the new side.
  const tab = await lantern.openInTab(`sidepanel.html?scan=${first.id}`);
  await tab.click('view-changes');
  await tab.text('against');
  await tab.page.select(testId('against'), second);
  await expectCounts(tab, { added: 2, removed: 1, changed: 1, matched: 3 });
  await expectAccessible(tab, 'tab', 1280);
});

test('a file that fails makes its URLs unknown, not removed, and later not added', async ({ lantern, site }) => {
  const files = { a: ['/one'], b: ['/two', '/three'] };
  publish(site, files);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 3);
  await panel.click('view-changes');
  site.serve({ '/b.xml': { status: 404 } });
  await rescan(panel, 'partial');
  await expectCounts(panel, { unknown: 2, matched: 1 });
  expect(await panel.text()).toContain('lacks /b.xml, so a URL that is missing there may still be listed');
  expect(await copyGroup(panel, 'unknown')).toEqual([site.url('/two'), site.url('/three')]);
  expect(await panel.text('row')).toContain('maybe dropped');
  expect(columns((await exported(lantern, panel, 'csv')).text, 'only_in')).toEqual([['old'], ['old']]);
  await expectAccessible(panel, 'unknown');
  const { id: partial = '' } = await panel.scan();
  publish(site, files);
  await rescan(panel);
  await panel.page.select(testId('against'), partial);
  await expectCounts(panel, { unknown: 2, matched: 1 });
  expect(await panel.text()).toContain('may not be new');
});

test('a site that redates everything is called rebuilt, and one that stays is called the same', async ({
  lantern,
  site,
}) => {
  const all = (date: string): Listed[] => numbered('/page-', 60).map((path) => dated(path, date));
  publish(site, { a: all('2024-01-01') });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 60);
  await panel.click('view-changes');
  publish(site, { a: all('2024-03-01') });
  await rescan(panel);
  await expectCounts(panel, { changed: 60 });
  expect(await panel.text('rebuilt')).toContain('probably a rebuild');
  await rescan(panel);
  await expectCounts(panel, { matched: 60 });
  expect(await panel.text('empty')).toBe('No differences. Both lists hold the same 60 URLs.');
});

test('a live site is matched with a staging site that disallows everything', async ({ lantern, site }) => {
  const host = `staging.${new URL(site.origin).hostname}`;
  const staged = (path: string): string => site.url(path, host);
  const guides = ['boilers', 'radiators', 'thermostats', 'insulation', 'windows', 'roofs'].map(
    (name) => `/guides/${name}`,
  );
  const unsure = ['/hats?page=1', '/caps?page=1', '/bags?page=1'];
  publish(site, { a: ['/same', '/about/', '/Team', '/blog/1', ...guides.map((path) => `${path}.html`), ...unsure] });
  const colours = ['/hats', '/caps', '/bags'].flatMap((path) => [`${path}?c=red`, `${path}?c=tan`]);
  site.serve({
    [`${host}/robots.txt`]: `User-agent: *\nDisallow: /\nSitemap: ${staged('/staged.xml')}\n`,
    '/staged.xml': urlset(['/same', '/about', '/team', '/articles/1', ...guides, ...colours, '/fresh'].map(staged)),
  });
  const popup = await lantern.clickToolbar(site.url('/'));
  const { id: live = '' } = await popup.reaches('complete', 13);
  await popup.close();
  const panel = await lantern.scanInPanel(staged('/'));
  await panel.reaches('complete');
  const plan = async (old: string): Promise<void> => {
    await panel.pick('more', 'plan-redirects');
    await panel.text('old-site');
    await panel.page.select(testId('old-site'), old);
    await keepPicture(panel, 'plan');
    await panel.click('match-pages');
  };
  await plan(live);
  await panel.click('matching');
  await panel.fill('rewrite-from', 'blog');
  await panel.fill('rewrite-to', '/articles/');
  await panel.click('add-rewrite');
  await expectCounts(panel, { added: 1, ambiguous: 3, matched: 10 });
  expect([await panel.texts('rule-name'), await panel.texts('rule-count')]).toEqual([['.html dropped'], ['6 pages']]);
  await expectAccessible(panel, 'rules');
  await panel.click('matching');

  const { keyboard } = panel.page;
  const isAt = (path: string): Promise<void> =>
    expect.poll(() => panel.texts('review-page')).toEqual([`New page for ${path}`]);
  await panel.click('group-ambiguous');
  await isAt('/hats?page=1');
  expect(await panel.texts('candidate')).toEqual(['1 /hats?c=red', '2 /hats?c=tan']);
  await expectAccessible(panel, 'migration');
  await keyboard.press('2');
  await isAt('/caps?page=1');
  await keyboard.press('1');
  await isAt('/bags?page=1');
  await keyboard.press('u');
  await isAt('/caps?page=1');
  await keyboard.press('g');
  await isAt('/bags?page=1');
  await keyboard.press('s');
  await panel.text('review-search-text');
  await keyboard.type('fresh');
  await keyboard.press('Enter');
  await expect.poll(() => panel.texts('empty')).toEqual(['No URLs in this group.']);

  const map = [
    ['/same', '/same', 'exact'],
    ['/about/', '/about', 'slash'],
    ['/Team', '/team', 'case'],
    ['/blog/1', '/articles/1', 'rewrite'],
    ...guides.map((path) => [`${path}.html`, path, 'rule']),
    ['/hats?page=1', '/hats?c=tan', 'chosen'],
    ['/caps?page=1', '', 'gone'],
    ['/bags?page=1', '/fresh', 'chosen'],
  ].map(([from = '', to = '', how]) => [site.url(from), to && staged(to), how]);
  const saved = async (): Promise<unknown> =>
    columns((await exported(lantern, panel, 'redirects')).text, 'old_url', 'new_url', 'match');
  expect(await saved()).toEqual(map);
  await panel.click('matching');
  await panel.click('learned-rule');
  await panel.click('group-matched');
  await expect.poll(async () => (await panel.texts('row')).join()).not.toContain('by a rule');

  const staging = await rescan(panel);
  await panel.text('against');
  await panel.page.select(testId('against'), live);
  await panel.click('matching');
  await expect.poll(() => panel.page.$eval(testId('learned-rule'), (box) => box.matches(':checked'))).toBe(false);
  await panel.click('learned-rule');
  expect(await saved()).toEqual(map);

  await panel.click('swap');
  await expect.poll(() => panel.texts('rewrite')).toEqual([expect.stringContaining('/articles/ → /blog/')]);
  expect(await panel.page.$eval(testId('swap'), (button) => button.matches(':focus'))).toBe(true);
  await panel.fill('filter', 'team');
  await panel.click('export');
  expect(await panel.text('export-redirects')).toContain('Filtered');
  expect((await downloaded(lantern, () => panel.click('export-redirects'))).name).toMatch(/-redirects-filtered\.csv$/);
  await panel.fill('filter', '');

  await plan('list');
  await panel.fill('list-text', `Top pages,Clicks\n${site.url(unsure[0] ?? '')},4\n${site.url(unsure[1] ?? '')},310`);
  await panel.click('compare-list');
  await panel.click('group-ambiguous');
  await isAt(site.url('/caps?page=1'));

  const tab = await lantern.openInTab(`sidepanel.html?scan=${live}`);
  await tab.pick('more', 'plan-redirects');
  await tab.text('old-site');
  await tab.page.select(testId('old-site'), live);
  await tab.page.select(testId('new-site'), staging);
  await tab.click('match-pages');
  await tab.click('group-matched');
  await expect.poll(async () => (await tab.texts('row')).filter((row) => row.includes('your choice')).length).toBe(2);
  await expectAccessible(tab, 'migration-tab', 1200);

  await tab.pick('more', 'plan-redirects');
  await tab.text('old-site');
  await tab.page.select(testId('old-site'), live);
  await tab.page.select(testId('new-site'), 'list');
  await tab.click('match-pages');
  await tab.fill('list-text', staged('/team'));
  await tab.click('compare-list');
  await expectCounts(tab, { matched: 1, removed: 12 });
});
