import { expect } from 'vitest';
import { test } from '../support/fixtures';
import type { Lantern } from '../support/lantern';
import type { Site } from '../support/site';
import { urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';

const EN_NEW = '/docs/en/v2/start';
const EN_OLD = '/docs/en/v1/start';
const DE = '/docs/de/v2/start';
const PDF = '/blog/guide.pdf';
const TRACKED = `${PDF}?utm_source=mail`;
const LONG = `/${'a'.repeat(60)}!`;
const ALL = [EN_NEW, EN_OLD, DE, PDF, TRACKED, LONG];

async function openDocs(lantern: Lantern, { url, serve }: Site): Promise<View> {
  serve({
    [EN_NEW]: '<!doctype html><title>Start</title>',
    '/robots.txt': `User-agent: GPTBot\nDisallow: /docs/\n\nSitemap: ${url('/docs.xml')}\nSitemap: ${url('/rest.xml')}\n`,
    '/docs.xml': urlset([
      { loc: url(EN_NEW), lastmod: '2024-03-05' },
      { loc: url(EN_OLD), lastmod: '2024-03-01' },
      { loc: url(DE), lastmod: '2024-03-09', extra: `<xhtml:link rel="alternate" hreflang="de" href="${url(DE)}"/>` },
    ]),
    '/rest.xml': urlset([PDF, TRACKED, LONG].map((path) => url(path))),
  });
  const panel = await lantern.scanInPanel(url(EN_NEW));
  await panel.reaches('complete', ALL.length);
  await panel.page.setViewport({ width: 360, height: 1200 });
  await panel.click('narrow');
  return panel;
}

const paths = (panel: View): Promise<(string | null)[]> =>
  panel.page.$$eval(`${testId('row')} a`, (links) => links.map((link) => link.textContent));
const shows = (panel: View, expected: string[]): Promise<void> => expect.poll(() => paths(panel)).toEqual(expected);
const folder = (panel: View, path: string, action: string): Promise<void> =>
  panel.page.locator(`[data-path="${path}"] ${testId(`folder-${action}`)}`).click();

test('one language and version of the docs is picked in the folder tree and copied as Markdown', async ({
  lantern,
  site,
}) => {
  const panel = await openDocs(lantern, site);
  await folder(panel, '/docs/', 'include');
  await shows(panel, [EN_NEW, EN_OLD, DE]);
  await folder(panel, '/docs/', 'open');
  await folder(panel, '/docs/de/', 'exclude');
  await shows(panel, [EN_NEW, EN_OLD]);
  await folder(panel, '/docs/en/', 'open');
  await folder(panel, '/docs/en/v2/', 'include');
  await shows(panel, [EN_NEW]);
  await panel.pickExport('copy-markdown');
  await expect
    .poll(() => panel.page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`](${site.url(EN_NEW)})`);
  await panel.click('clear-filters');
  await shows(panel, ALL);
  await panel.click('only-section');
  await shows(panel, [EN_NEW]);
});

test('each facet narrows the list, and its chip lifts it', async ({ lantern, site }) => {
  const panel = await openDocs(lantern, site);
  const cases: [string, string, string[]][] = [
    ['files', site.url('/rest.xml'), [PDF, TRACKED, LONG]],
    ['langs', 'de', [DE]],
    ['types', 'pdf', [PDF, TRACKED]],
  ];
  for (const [facet, value, expected] of cases) {
    await panel.click(`narrow-${facet}`);
    await panel.page.locator(`[data-value="${value}"][data-count="${expected.length}"] input`).click();
    await shows(panel, expected);
    await panel.click('chip');
    await shows(panel, ALL);
  }
});

test('globs and patterns filter, and a bad or runaway pattern leaves the panel working', async ({ lantern, site }) => {
  const panel = await openDocs(lantern, site);
  await panel.fill('filter', 'docs/*/v2');
  await shows(panel, [EN_NEW, DE]);
  await panel.fill('filter', '/(/');
  expect(await panel.text('filter-problem')).toContain('/(/ is no regular expression');
  await panel.fill('filter', '/(a+)+$/');
  await expect
    .poll(() => panel.texts('filter-problem'))
    .toEqual(['This pattern takes too long and was stopped. Try a simpler one.']);
  await panel.fill('filter', '/v1|pdf$/');
  await shows(panel, [EN_OLD, PDF]);
  await expect.poll(() => panel.texts('folder')).toEqual(['blog/ 1', 'docs/ 1']);
});

test('the list is sorted, folded and cut to a range of dates', async ({ lantern, site }) => {
  const panel = await openDocs(lantern, site);
  await panel.click('narrow-order');
  await panel.text('sort');
  const sorts = {
    address: [...ALL].sort(),
    newest: [DE, EN_NEW, EN_OLD, PDF, TRACKED, LONG],
    oldest: [EN_OLD, EN_NEW, DE, PDF, TRACKED, LONG],
    sitemap: ALL,
  };
  for (const [sort, expected] of Object.entries(sorts)) {
    await panel.page.select(testId('sort'), sort);
    await shows(panel, expected);
  }
  await panel.click('fold');
  await shows(panel, [EN_NEW, EN_OLD, DE, PDF, LONG]);
  await panel.click('narrow-dates');
  await panel.click('bar');
  await shows(panel, [EN_OLD]);
  await panel.page.locator(testId('date-to')).fill('2024-03-05');
  await shows(panel, [EN_NEW, EN_OLD]);
});

test('verdicts as another agent cost no request, and are remembered until cleared', async ({ lantern, site }) => {
  const panel = await openDocs(lantern, site);
  const requests = site.requests.length;
  await panel.click('narrow-robots');
  await panel.clickNamed('GPTBot');
  await shows(panel, [PDF, TRACKED, LONG]);
  await panel.click('verdict-blocked');
  await shows(panel, [EN_NEW, EN_OLD, DE]);
  expect(await panel.text('row')).toContain('line 2: Disallow: /docs/');
  expect(site.requests).toHaveLength(requests);
  await panel.close();
  const again = await lantern.scanInPanel(site.url('/'));
  await shows(again, [EN_NEW, EN_OLD, DE]);
  expect(await again.texts('chip')).toEqual(['as GPTBot']);
  await again.click('clear-filters');
  await shows(again, ALL);
});

test('the filters of one site do not follow the user to another', async ({ lantern, site }) => {
  const panel = await openDocs(lantern, site);
  await panel.fill('filter', 'v1');
  await shows(panel, [EN_OLD]);
  await panel.close();
  site.serve({ 'other.test/robots.txt': '', 'other.test/sitemap.xml': urlset([site.url('/own', 'other.test')]) });
  await shows(await lantern.scanInPanel(site.url('/', 'other.test')), ['/own']);
});
