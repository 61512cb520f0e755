import { expect } from 'vitest';
import { publish } from '../support/comparing';
import { downloaded } from '../support/disk';
import { serveFaultySite } from '../support/faulty-site';
import { test } from '../support/fixtures';
import { numbered, urlset } from '../support/sitemaps';
import { testId } from '../support/view';

const FILES = {
  'dead-sitemap': '/dead.xml',
  'cut-file': '/cut.xml',
  'malformed-xml': '/cut.xml',
  'wrong-status': '/status.xml',
  'nested-index': '/inner.xml',
  'stale-index': '/blog/map.xml',
};
const ROWS = {
  'blocked-by-robots': 300,
  'invalid-address': 1,
  'relative-address': 1,
  'sitemap-as-page': 1,
  'other-host': 1,
  'outside-folder': 1,
  duplicate: 1,
  'hreflang-no-return': 1,
  'bad-hreflang': 1,
  'unreadable-date': 1,
  'future-date': 1,
};

test('a site with many faults gets each finding, and a click shows all that it concerns', async ({ lantern, site }) => {
  serveFaultySite(site);
  const panel = await lantern.scanInPanel(site.url('/'));
  const open = async (code: string): Promise<void> => {
    await panel.click('view-findings');
    await panel.page.locator(`[data-code="${code}"]`).click();
  };
  await panel.reaches('partial', 1210);
  await panel.click('row-details');
  await expect
    .poll(() => panel.text('details'))
    .toMatch(
      /2024-03-05T08:00:00.*As written 2024-03-05T10:00:00\+02:00 Listed in \/products.xml.*Allowed.*daily.*0\.8.*de \/products\/item-2.*\/lamp.jpg/,
    );
  await panel.click('view-findings');
  await panel.text('finding');
  const found = await panel.page.$$eval(testId('finding'), (all) =>
    all.map((each) => [each.getAttribute('data-code'), Number(each.getAttribute('data-count'))]),
  );
  expect(found.sort()).toEqual([...Object.keys(FILES).map((code) => [code, 1]), ...Object.entries(ROWS)].sort());
  for (const [code, path] of Object.entries(FILES)) {
    await open(code);
    await expect.poll(() => panel.texts('file')).toEqual([expect.stringContaining(path)]);
  }
  for (const [code, count] of Object.entries(ROWS)) {
    await open(code);
    await panel.reaches('partial', count);
    await panel.click('clear-filters');
    await panel.reaches('partial', 1210);
  }
  await panel.click('view-findings');
  await panel.click('read-listed-sitemaps');
  await panel.reaches('partial', 1212);
  expect(site.hits('/more-sitemap.xml')).toBe(1);
});

test.for([
  ['listed', '/page', 'This page is listed.', 'listed'],
  ['variant', '/page/', 'This page is listed as /page/.', 'listed in another form'],
  ['not-listed', '/other', 'This page is not listed.', 'not listed'],
  ['unknown', '/other', 'This page may be in a file that is not fully read.', ''],
] as const)(
  'popup and panel agree that the open page is %s',
  async ([status, listed, words, brief], { lantern, site }) => {
    site.serve({
      '/page': '<!doctype html><title>Page</title>',
      '/robots.txt': `Sitemap: ${site.url('/a.xml')}\n`,
      '/a.xml': urlset([site.url(listed)]).replace(status === 'unknown' ? '</urlset>' : '', ''),
    });
    const popup = await lantern.clickToolbar(site.url('/page'));
    await popup.reaches(status === 'unknown' ? 'partial' : 'complete');
    await expect.poll(() => popup.texts('this-page')).toEqual([words]);
    expect(await popup.text('copy')).toBe(status === 'unknown' ? 'Copy 1 URL (partial)' : 'Copy 1 URL');
    const panel = await lantern.openPanel(popup);
    await panel.text('row');
    await expect.poll(() => panel.texts('this-page')).toEqual(brief ? [`· this page is ${brief}`] : []);
  },
);

test('a huge, undeclared sitemap with one date is reported, and the date filter warns', async ({ lantern, site }) => {
  const entries = numbered(site.url('/page-'), 50_001).map((loc) => ({ loc, lastmod: '2024-03-05' }));
  site.serve({
    '/robots.txt': 'User-agent: GPTBot\nDisallow: /page-7$\nContent-Signal: ai-train=no\n',
    '/sitemap.xml': `Warning: debug output\n${urlset([...entries, site.url('/secure').replace('http', 'https')])}`,
  });
  const panel = await lantern.scanInPanel(site.url('/'));
  const codes = (): Promise<string[]> =>
    panel.page.$$eval(testId('finding'), (all) =>
      all.map((each) => `${each.getAttribute('data-code')} ${each.getAttribute('data-count')}`),
    );
  await panel.reaches('complete', 50_002);
  await panel.click('view-findings');
  await expect
    .poll(codes)
    .toEqual(['malformed-xml 1', 'too-large 1', 'other-scheme 1', 'undeclared-sitemap 1', 'identical-dates 50001']);
  await panel.click('view-urls');
  await panel.fill('days', '7');
  expect(await panel.text('date-warning')).toContain('the same date (Mar 5, 2024)');
  await panel.click('narrow');
  await panel.click('narrow-robots');
  await panel.clickNamed('GPTBot');
  await panel.click('view-findings');
  await expect.poll(codes).toContain('other-scheme 1');
  expect(await codes()).not.toContain('blocked-by-robots 1');
  await panel.click('view-overview');
  expect(await panel.text('content-signal')).toBe('Content-Signal: ai-train=no');
});

test("the report stands alone, and a site's text stays text in it and in the CSV", async ({ lantern, site }) => {
  const hostile = '</li><script>document.title="run"</script><img src="http://x.test/">';
  publish(site, { a: ['/shop/one', '/shop/two', { loc: '/shop/odd', lastmod: hostile.replaceAll('<', '&lt;') }] });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 3);
  await panel.click('view-findings');
  const report = await downloaded(lantern, () => panel.click('export-report'));
  expect(report.name).toMatch(/-report\.html$/);
  const csv = await downloaded(lantern, () => panel.click('export-findings'));
  expect(csv.bytes.toString()).toContain(`unreadable-date,warning,${site.url('/shop/odd')},`);

  const page = await lantern.browser.newPage();
  await page.setContent(report.bytes.toString());
  expect(await page.$$('script, img, link, a, iframe')).toEqual([]);
  expect(await page.$eval('body', ({ textContent }) => textContent)).toContain(hostile);
  expect(await page.$$('svg')).not.toEqual([]);
});

test('the report and the written sitemap count one faulty date in the singular', async ({ lantern, site }) => {
  publish(site, { a: [{ loc: '/shop/odd', lastmod: 'soon' }] });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 1);
  await panel.click('export');
  const sitemap = await downloaded(lantern, () => panel.click('export-sitemap'));
  expect(sitemap.bytes.toString()).toContain(`<url><loc>${site.url('/shop/odd')}</loc></url>`);
  expect(await panel.text('sitemap-repairs')).toContain('Saved a sitemap of 1 URL. 1 faulty date,');

  await panel.click('view-findings');
  const report = await downloaded(lantern, () => panel.click('export-report'));
  expect(report.bytes.toString()).toMatch(
    /lists? 1 URL\. The audit found no error, but 1 warning\. The first thing to fix: Unreadable date \(1 URL\)\./,
  );
});
