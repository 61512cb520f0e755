import { expect } from 'vitest';
import { expectAccessible, keepPicture } from '../support/accessible';
import { columns, expectCounts, publish, rescan } from '../support/comparing';
import { downloaded, exported } from '../support/disk';
import { test } from '../support/fixtures';
import type { Reply } from '../support/site';
import { urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';

async function check(panel: View): Promise<void> {
  await panel.click('check-pages');
  await panel.page.waitForSelector(`${testId('page-check')}[data-state="running"]`);
  await panel.page.waitForSelector(`${testId('page-check')}[data-state="done"]`, { timeout: 45_000 });
}

test('a live site is matched with a staging site that disallows everything', async ({ lantern, site }) => {
  const host = `staging.${new URL(site.origin).hostname}`;
  const staged = (path: string): string => site.url(path, host);
  const guides = ['boilers', 'radiators', 'thermostats', 'insulation', 'windows', 'roofs'].map(
    (name) => `/guides/${name}`,
  );
  const unsure = ['/hats?page=7', '/caps?page=7', '/bags?page=7'];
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
  await expectCounts(panel, { added: 7, ambiguous: 3, matched: 10 });
  expect([await panel.texts('rule-name'), await panel.texts('rule-count')]).toEqual([['.html dropped'], ['6 pages']]);
  await expectAccessible(panel, 'rules');
  await panel.click('matching');

  const { keyboard } = panel.page;
  const isAt = (path: string): Promise<void> => expect.poll(() => panel.texts('review-page')).toEqual([path]);
  await isAt('/hats?page=7');
  await panel.page.focus(testId('list'));
  expect(await panel.texts('candidate')).toEqual(['1 /hats?c=red', '2 /hats?c=tan']);
  await expectAccessible(panel, 'narrow-migration', 320);
  await expectAccessible(panel, 'migration');
  await keyboard.press('2');
  await isAt('/caps?page=7');
  await keyboard.press('1');
  await isAt('/bags?page=7');
  await keyboard.press('u');
  await isAt('/caps?page=7');
  await keyboard.press('g');
  await isAt('/bags?page=7');
  await keyboard.press('s');
  await panel.text('review-search-text');
  await keyboard.type('fresh');
  await keyboard.press('Enter');
  await expect.poll(() => panel.texts('empty')).toEqual(['Nothing is left to review.']);

  const map = [
    ['/same', '/same', 'exact'],
    ['/about/', '/about', 'slash'],
    ['/Team', '/team', 'case'],
    ['/blog/1', '/articles/1', 'rewrite'],
    ...guides.map((path) => [`${path}.html`, path, 'rule']),
    ['/hats?page=7', '/hats?c=tan', 'chosen'],
    ['/caps?page=7', '', 'gone'],
    ['/bags?page=7', '/fresh', 'chosen'],
  ].map(([from = '', to = '', how]) => [site.url(from), to && staged(to), how]);
  const saved = async (): Promise<unknown> =>
    columns((await exported(lantern, panel, 'redirects')).text, 'old_url', 'new_url', 'match');
  expect(await saved()).toEqual(map);
  await panel.click('matching');
  await panel.click('learned-rule');
  await panel.click('group-matched');
  await expect.poll(async () => (await panel.texts('row')).join()).not.toContain('by a rule');

  const staging = await rescan(panel);
  await panel.click('matching');
  await expect.poll(() => panel.page.$eval(testId('learned-rule'), (box) => box.matches(':checked'))).toBe(false);
  await panel.click('learned-rule');
  expect(await saved()).toEqual(map);

  await panel.pick('export', 'export-redirect-rules');
  await panel.click('redirects-new-domain');
  await panel.fill('new-domain', 'brand.test');
  await expectAccessible(panel, 'servers', 'as it is');
  const rules = await downloaded(lantern, () => panel.click('redirects-netlify'));
  expect(String(rules.bytes)).toContain('/same https://brand.test/same 301!\n');

  await panel.click('swap');
  await expect.poll(() => panel.texts('rewrite')).toEqual([expect.stringContaining('/articles/ → /blog/')]);
  expect(await panel.page.$eval(testId('swap'), (button) => button.matches(':focus'))).toBe(true);
  await panel.fill('filter', 'team');
  await panel.click('export');
  expect(await panel.text('export-redirects')).toContain('Filtered');
  expect((await downloaded(lantern, () => panel.click('export-redirects'))).name).toMatch(/-redirects-filtered\.csv$/);
  await panel.fill('filter', '');

  await plan('list');
  await panel.fill('list-text', `Top pages,Clicks\n${site.url('/hats?page=8')},4\n${site.url('/caps?page=8')},310`);
  await panel.click('compare-list');
  await isAt('/caps?page=8');
  expect(await panel.text('row')).toContain('310 clicks');

  const tab = await lantern.openInTab(`sidepanel.html?scan=${live}`);
  await tab.pick('more', 'plan-redirects');
  // The old site's last plan is offered again.
  await expect
    .poll(() => tab.page.$$eval('.plan select', (all) => all.map(({ value }) => value)))
    .toEqual([live, staging]);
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

test('a relaunch on one domain is matched by what its pages say, and checked once it is live', async ({
  lantern,
  site,
}) => {
  const product = (name: string, sku: string): string =>
    `<title>${name}</title><script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name, sku })}</script><h1>${name}</h1><p>In stock.</p>`;
  const article = (title: string, text: string): string =>
    `<title>${title}</title><main><h1>${title}</h1><p>${text}</p></main>`;
  const care = 'Warm the pot before the leaves go in, and never wash it with soap.';
  const moves: Record<string, [target: string, before: string, after: string]> = {
    '/a': ['/pot', product('Iron pot', 'P-1'), product('Tetsubin', 'P-1')],
    '/b': ['/team', article('Who we are', 'Two sisters.'), article('Who we are', 'A family firm.')],
    '/c': ['/care', article('Advice', care), article('Looking after it', care)],
    '/d': ['/whisk', product('Whisk', 'W-1'), product('Chasen', 'W-1')],
  };
  const pairs = Object.entries(moves);
  publish(site, { a: Object.keys(moves) });
  site.serve(Object.fromEntries(pairs.map(([from, [, before]]) => [from, before])));
  await lantern.acceptPrompts();
  const panel = await lantern.scanInPanel(site.url('/'));
  const { id: before = '' } = await panel.reaches('complete', 4);
  await check(panel);

  const moved = (location: string): Reply => ({ status: 301, headers: { location } });
  publish(site, { a: pairs.map(([, [to]]) => to) });
  site.serve(Object.fromEntries(pairs.map(([, [to, , after]]) => [to, after])));
  site.serve({
    '/a': moved('/pot'),
    '/b': moved('/team/'),
    '/team/': moved('/team'),
    '/c': moved('/'),
    '/d': { status: 404 },
  });
  await rescan(panel);
  await check(panel);
  await panel.pick('more', 'plan-redirects');
  await panel.text('old-site');
  await panel.page.select(testId('old-site'), before);
  await panel.click('match-pages');
  expect(await panel.text('empty')).toBe('Nothing is left to review.');

  await check(panel);
  await expect.poll(() => panel.text('page-check')).toContain('Arrives: 1 · Detour: 1 · Wrong page: 1 · Lost: 1');
  await panel.click('arrival-lost');
  await expect.poll(() => panel.texts('row')).toEqual(['/d 404 · → /whisk Lost']);
  await expectAccessible(panel, 'arrivals');
  expect(columns((await exported(lantern, panel, 'redirects')).text, 'new_url', 'match', 'redirect_check')).toEqual([
    [site.url('/pot'), 'sku', 'direct'],
    [site.url('/team'), 'name', 'detour'],
    [site.url('/care'), 'text', 'elsewhere'],
    [site.url('/whisk'), 'sku', 'lost'],
  ]);
});
