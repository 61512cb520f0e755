import { expect } from 'vitest';
import type { ScanState } from '../../lib/model/scan';
import { test } from '../support/fixtures';
import type { Routes } from '../support/site';
import { serveParts, urlset } from '../support/sitemaps';

interface Situation {
  name: string;
  routes: Routes;
  state: ScanState;
  title: string;
  /** With the buttons that follow it. HOST stands for the site. */
  notice: string;
}

const SITUATIONS: Situation[] = [
  {
    name: 'has no sitemap',
    routes: {},
    state: 'none',
    title: 'No sitemap found',
    notice: 'Neither robots.txt nor the page leads to a sitemap, and 11 usual addresses have none.',
  },
  {
    name: 'declares a sitemap that is gone',
    routes: { '/robots.txt': 'Sitemap: /map.xml' },
    state: 'none',
    title: 'No sitemap found',
    notice:
      'robots.txt names a sitemap, but there is none. /map.xml: Not found (404). 11 usual addresses have no sitemap either.',
  },
  {
    name: 'refuses its sitemap',
    routes: { '/sitemap.xml': { status: 403 } },
    state: 'refused',
    title: 'The site refused',
    notice:
      'The server answered 403, so it may have a sitemap that it does not show us. If it opens in a tab, your cookies may get us in. Open in a tab Retry with my cookies',
  },
  {
    name: 'asks for a browser check',
    routes: { '/robots.txt': { status: 403, headers: { 'cf-mitigated': 'challenge' } } },
    state: 'refused',
    title: 'The site refused',
    notice:
      'The server asks for a browser check (403). Pass it in a tab, then retry with your cookies. Open in a tab Retry with my cookies',
  },
  {
    name: 'has a failing robots.txt',
    routes: { '/robots.txt': { status: 500 } },
    state: 'closed',
    title: 'The site is down (500)',
    notice:
      'Even robots.txt answered 500, and until it can be read, crawlers must stay out. Try again later, or open a sitemap by its address. Retry',
  },
  {
    name: 'forbids everything',
    routes: { '/robots.txt': 'User-agent: *\nDisallow: /\n' },
    state: 'closed',
    title: 'Closed by robots.txt',
    notice:
      'robots.txt names no sitemap that works, and forbids /sitemap.xml. You can still open a sitemap by its address. Retry',
  },
  {
    name: 'drops the connection',
    routes: { '/robots.txt': (request) => void request.socket.destroy() },
    state: 'error',
    title: 'The site does not answer',
    notice: 'HOST could not be read. No connection to the server. Retry',
  },
];

test.for(SITUATIONS)('popup and panel explain a site that $name', async (situation, { lantern, site }) => {
  const { routes, state, title } = situation;
  const notice = situation.notice.replace('HOST', new URL(site.origin).host);
  site.serve(routes);
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches(state, 0);
  expect(await popup.text()).toContain(`${title} ${notice}`);
  await expect.poll(() => lantern.badge()).toBe(state === 'none' ? '0' : '!');
  const panel = await lantern.openPanel(popup);
  await panel.reaches(state, 0);
  expect(await panel.text()).toContain(`${title} ${notice}`);
});

test('URLs that are all blocked are counted, and one click shows them', async ({ lantern, site }) => {
  const urls = [site.url('/a'), site.url('/b')];
  site.serve({ '/robots.txt': 'User-agent: *\nDisallow: /\nSitemap: /map.xml', '/map.xml': urlset(urls) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 0);
  expect(await panel.text('empty')).toContain('robots.txt blocks all 2 listed URLs.');
  await panel.click('show-them');
  await panel.reaches('complete', 2);
  expect(await panel.copy()).toEqual(urls);
});

test('an empty sitemap is called empty, not missing', async ({ lantern, site }) => {
  site.serve({ '/sitemap.xml': urlset([]) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 0);
  await panel.text('try-links');
  expect(await panel.text('empty')).toMatch(/^The sitemap is empty: it lists no pages\. Other ways to find URLs /);
});

test('a failed file makes the list partial, and Retry requests that file alone', async ({ lantern, site }) => {
  const { urls, body } = serveParts(site, 2, 2);
  site.serve({ '/part-2.xml': { status: 500 } });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('partial', 2);
  expect(await panel.text('status')).toBe('2 URLs · 1 of 3 files failed · Retry');
  expect(await panel.text('copy')).toBe('Copy 2 URLs (partial)');
  site.serve({ '/part-2.xml': body(2) });
  site.requests.length = 0;
  await panel.click('retry');
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual(urls);
  expect(site.requests.map(({ path }) => path)).toEqual(['/part-2.xml']);
});
