import { expect } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { publish, rescan } from '../support/comparing';
import { exported } from '../support/disk';
import { pagePaths } from '../support/exploring';
import { test } from '../support/fixtures';
import type { Lantern } from '../support/lantern';
import { launchWithAllPermissions } from '../support/own-browser';
import { held, type Routes, redirect, type Site } from '../support/site';
import { numbered } from '../support/sitemaps';
import { testId, type View } from '../support/view';

const CHECK_MS = 40_000;
const page = (head = ''): string => `<!doctype html><html><head><title>Page</title>${head}</head><body>Text`;
const alive = (paths: string[]): Routes => Object.fromEntries(paths.map((path) => [path, page()]));
const requested = ({ requests }: Site): string[] => pagePaths(requests);

/** Scans a site that lists these paths, and empties its request log. */
async function scanned(lantern: Lantern, site: Site, paths: string[], routes: Routes): Promise<View> {
  publish(site, { pages: paths }, 'User-agent: *\nDisallow: /private\n');
  site.serve(routes);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete');
  site.requests.length = 0;
  return panel;
}

async function checkReaches(view: View, state: string, checked: number): Promise<void> {
  const read = (): Promise<object[]> =>
    view.page.$$eval(testId('page-check'), (all) => all.map((each) => ({ ...(each as HTMLElement).dataset })));
  await expect.poll(read, { timeout: CHECK_MS }).toMatchObject([{ state, checked: String(checked) }]);
}

/** The live check's columns of each exported row, with the site's origin left out. */
async function results(lantern: Lantern, view: View, site: Site): Promise<string[]> {
  const rows: Record<string, string | null>[] = (await exported(lantern, view, 'jsonl')).text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return rows.map((row) =>
    ['url', 'check', 'status', 'final_url', 'noindex', 'canonical']
      .map((column) => row[column] ?? '')
      .join('|')
      .replaceAll(site.origin, ''),
  );
}

test('each kind of page is told apart, at one request a second and without cookies', async ({ lantern, site }) => {
  const routes: Routes = {
    // Its own address, with an escape that changes nothing.
    '/ok': page('<link rel="canonical" href="/%6fk">'),
    '/moved': redirect('/target'),
    '/retired': redirect('/'),
    '/sold': redirect('/'),
    '/ended': redirect('/'),
    '/away': redirect(site.url('/elsewhere', 'elsewhere.test')),
    '/missing': { status: 404 },
    '/removed': { status: 410 },
    '/header': { headers: { 'x-robots-tag': 'noindex' }, body: page() },
    // This body never ends, so only a check that stops at its cap has an answer.
    '/endless': (_, response) =>
      void response
        .writeHead(200, { 'content-type': 'text/html' })
        .write(page('<meta name=robots content=noindex>') + ' '.repeat(5_500_000)),
    '/copy': page('<link rel="canonical" href="/ok">'),
  };
  const paths = Object.keys(routes);
  const home = { headers: { 'set-cookie': 'session=1' }, body: page() };
  const panel = await scanned(lantern, site, paths, { ...routes, '/target': page(), '/': home });
  expect(await lantern.tab.evaluate(() => document.cookie)).toBe('session=1');
  await panel.click('check-pages');
  await checkReaches(panel, 'done', 11);

  const firsts = paths.map((path) => site.requests.find((request) => request.path === path)?.at ?? 0);
  expect(Math.min(...firsts.slice(1).map((at, index) => at - (firsts[index] ?? 0)))).toBeGreaterThan(950);
  expect(site.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
  expect(await results(lantern, panel, site)).toEqual([
    '/ok|ok|200|/ok|no|',
    '/moved|redirected|redirected > 200|/target|no|',
    '/retired|redirected|redirected > 200|/|no|',
    '/sold|redirected|redirected > 200|/|no|',
    '/ended|redirected|redirected > 200|/|no|',
    '/away|redirect-failed||||',
    '/missing|gone|404|/missing|no|',
    '/removed|gone|410|/removed|no|',
    '/header|ok|200|/header|yes|',
    '/endless|ok|200|/endless|yes|',
    '/copy|ok|200|/copy|no|/ok',
  ]);
  await expectAccessible(panel, 'check-done');
  for (const [code, shown] of Object.entries({
    gone: ['/missing', '/removed'],
    redirected: ['/moved', '/retired', '/sold', '/ended', '/away'],
    noindex: ['/header', '/endless'],
    canonical: ['/copy'],
  })) {
    await panel.click(`show-page-${code}`);
    await panel.reaches('complete', shown.length);
    expect(await panel.copy()).toEqual(shown.map((path) => site.url(path)));
  }
  await panel.click('hide-gone');
  await panel.reaches('complete', 9);
  expect(await panel.copy()).toEqual(paths.filter((path) => !/missing|removed/.test(path)).map((at) => site.url(at)));
  await panel.click('view-findings');
  await expect.poll(() => panel.texts('finding')).toContainEqual(expect.stringMatching(/home page/));
  await expectAccessible(panel, 'check-findings');
  await panel.pick('more', 'open-full-tab');
  const tab = await lantern.newView('sidepanel.html?');
  await checkReaches(tab, 'done', 11);
  await expectAccessible(tab, 'check-tab', 1280);
});

test('a page that robots.txt blocks is not requested, even when it is selected', async ({ lantern, site }) => {
  const panel = await scanned(lantern, site, ['/a', '/private'], alive(['/a', '/private']));
  await panel.click('show-blocked');
  await panel.reaches('complete', 1);
  await expect.poll(() => panel.text('row')).toContain('/private');
  await panel.click('row-select');
  await panel.click('check-pages');
  await checkReaches(panel, 'done', 0);
  expect(await results(lantern, panel, site)).toEqual(['/private|disallowed||||']);
  expect(requested(site)).toEqual([]);
});

test('above 100 URLs it asks first, and a selection or a filter is enough', async ({ lantern, site }) => {
  const paths = [...numbered('/shop/', 100), '/blog/only'];
  const panel = await scanned(lantern, site, paths, alive(paths));
  await panel.click('check-pages');
  await panel.text('check-sample');
  expect(await panel.text()).toMatch(/Checking 101 pages takes about 2 min/);
  await expectAccessible(panel, 'check-question');
  await panel.click('check-cancel');
  expect(requested(site)).toEqual([]);
  await panel.fill('filter', '/shop/10');
  await panel.reaches('complete', 2);
  await panel.click('check-pages');
  await checkReaches(panel, 'done', 2);
  await panel.fill('filter', '/shop/5');
  await panel.reaches('complete', 11);
  await expect.poll(() => panel.text('row')).toContain('/shop/5');
  await panel.click('row-select');
  await panel.click('check-pages');
  await checkReaches(panel, 'done', 3);
  expect(requested(site)).toEqual(['/shop/10', '/shop/100', '/shop/5']);
});

test('a comparison checks the URLs that are no longer listed', async ({ lantern, site }) => {
  const panel = await scanned(lantern, site, ['/kept', '/old', '/lost'], {
    '/old': redirect('/new'),
    '/new': page(),
  });
  publish(site, { pages: ['/kept', '/new'] });
  await rescan(panel);
  site.requests.length = 0;
  await panel.click('view-changes');
  await panel.click('group-removed');
  await panel.click('check-pages');
  await checkReaches(panel, 'done', 2);
  // With the click alone, the tab repeats a request that was redirected.
  expect(requested(site)).toEqual(['/old', '/new', '/lost']);
  // The redirect proves that the page has moved.
  await expect.poll(() => panel.texts('group-moved')).toEqual(['1 moved']);
  expect(await results(lantern, panel, site)).toEqual(['/lost|gone|404|/lost|no|']);
  await expectAccessible(panel, 'check-old');
  expect(await panel.texts('hide-gone')).toEqual([]);
  // The scan's own list has neither page, so it offers no filter that would show nothing.
  await panel.click('view-urls');
  await panel.reaches('complete', 2);
  await checkReaches(panel, 'done', 0);
  expect(await panel.texts('show-page-gone')).toEqual([]);
});

test.for([403, 429])('three answers of %i pause it until the user goes on', async (status, { lantern, site }) => {
  const paths = numbered('/p', 4);
  const refusal = { status, headers: { 'retry-after': '0' } };
  const panel = await scanned(lantern, site, paths, Object.fromEntries(paths.map((path) => [path, refusal])));
  await panel.click('check-pages');
  await checkReaches(panel, 'paused', 0);
  expect([...new Set(requested(site))]).toEqual(paths.slice(0, 3));
  expect(await panel.text()).toContain(`keeps answering ${status}, so the check has paused`);
  await expectAccessible(panel, `check-${status}`);
  site.serve(alive(paths));
  site.requests.length = 0;
  await panel.click('continue');
  await checkReaches(panel, 'done', status === 429 ? 4 : 1);
  expect(requested(site)).toEqual(status === 429 ? paths : ['/p4']);
});

test('a pause and a killed worker each repeat only the page that was under way', async ({ lantern, site }) => {
  const paths = numbered('/p', 3);
  const [second, third] = [held(page()), held(page())];
  const panel = await scanned(lantern, site, paths, { '/p1': page(), '/p2': second.route, '/p3': third.route });
  await panel.click('check-pages');
  await expect.poll(() => site.hits('/p2')).toBe(1);
  await panel.click('check-pause');
  await checkReaches(panel, 'paused', 1);
  second.release();
  await panel.click('continue');
  await expect.poll(() => site.hits('/p3')).toBe(1);
  site.serve({ '/p3': page() });
  await lantern.killWorker();
  await checkReaches(panel, 'done', 3);
  expect(requested(site)).toEqual(['/p1', '/p2', '/p2', '/p3', '/p3']);
});

test('an audit above 100 pages asks first, and its sample is at most 100 pages', async ({ lantern, site }) => {
  const paths = [...numbered('/shop/', 150), ...numbered('/blog/', 5)];
  const panel = await scanned(lantern, site, paths, alive(paths));
  await panel.click('view-findings');
  await panel.click('run-audit');
  const offered = Number(/\d+/.exec(await panel.text('check-sample')));
  expect(offered).toBeLessThanOrEqual(100);
  await expectAccessible(panel, 'audit-question');
  expect(requested(site)).toEqual([]);
  await panel.click('check-sample');
  await expect.poll(() => panel.text('audit')).toContain(`of ${offered}`);
});

test('an audit survives a pause and a killed worker, and names who links to a broken page', async ({
  lantern,
  site,
}) => {
  const linking = (title: string, ...paths: string[]): string =>
    `<title>${title}</title>${paths.map((path) => `<a href="${path}">Link</a>`).join('')}`;
  const [a, unlisted] = [held(linking('A', '/gone')), held(linking('New'))];
  const panel = await scanned(lantern, site, ['/', '/a', '/orphan'], {
    '/': linking('Home', '/a', '/new', '/gone'),
    '/a': a.route,
    '/orphan': linking('Orphan'),
    '/new': unlisted.route,
  });
  const state = (): Promise<unknown> => panel.page.$eval(testId('audit'), (bar) => bar.getAttribute('data-state'));
  await panel.click('view-findings');
  await expectAccessible(panel, 'audit-before');
  await panel.click('run-audit');
  await expect.poll(() => site.hits('/a'), { timeout: CHECK_MS }).toBe(1);
  await panel.click('check-pause');
  await expect.poll(state).toBe('paused');
  expect(await panel.texts('no-findings')).toEqual([]);
  await expectAccessible(panel, 'audit-paused');
  a.release();
  await panel.click('continue');
  await expect.poll(() => site.hits('/new'), { timeout: CHECK_MS }).toBe(1);
  await lantern.killWorker();
  unlisted.release();
  await expect.poll(state, { timeout: CHECK_MS }).toBe('done');
  expect(requested(site)).toEqual(['/', '/a', '/a', '/orphan', '/new', '/new', '/gone']);
  await panel.page.locator(`${testId('finding')}[data-code="broken-link"]`).click();
  await expect.poll(() => panel.texts('linked-page')).toEqual([expect.stringMatching(/^\/gone 404.* \/, \/a$/)]);
  await expectAccessible(panel, 'audit-done');
});

test('a user who allowed webRequest sees the real redirects', async ({ site }) => {
  const lantern = await launchWithAllPermissions();
  await lantern.acceptPrompts();
  const panel = await scanned(lantern, site, ['/first'], {
    '/first': { status: 301, headers: { location: '/second' } },
    '/second': { status: 307, headers: { location: '/third#part' } },
    '/third': page(),
  });
  await panel.click('check-pages');
  await panel.click('trace-redirects');
  await expect.poll(() => panel.text('row')).toContain('301 → 307 → 200');
  expect(await results(lantern, panel, site)).toEqual(['/first|redirected|301 > 307 > 200|/third|no|']);
});

test('Only indexable keeps the good pages, with their titles, and a sitemap of them reads back clean', async ({
  lantern,
  site,
}) => {
  const routes = {
    '/good': page(),
    '/refresh': page('<meta http-equiv="refresh" content="0; url=/good">'),
    '/late': `${page()}<meta name="robots" content="noindex">`,
    '/torn': page('<link rel="canonical" href="/torn"><link rel="canonical" href="/good">'),
  };
  const panel = await scanned(lantern, site, Object.keys(routes), routes);
  await panel.click('check-pages');
  await checkReaches(panel, 'done', 4);
  await panel.click('only-indexable');
  await panel.reaches('complete', 1);
  await expect.poll(() => panel.text('row')).toMatch(/^Page \/good/);

  site.serve({ '/pages.xml': (await exported(lantern, panel, 'sitemap')).text });
  await rescan(panel);
  expect([await panel.copy(), await panel.texts('chip')]).toEqual([[site.url('/good')], []]);
  await panel.click('view-findings');
  expect(await panel.text('no-findings')).toContain('Nothing looks wrong');
});
