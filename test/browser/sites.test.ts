import { expect } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { downloaded, dropFiles } from '../support/disk';
import { test } from '../support/fixtures';
import { held } from '../support/site';
import { daysAgo, numbered, urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';
import { watchAlarms } from '../support/watches';

const rowsOf = (view: View): Promise<string[]> =>
  view.page.$$eval(testId('site-row'), (all) =>
    all.map(({ dataset }) => `${new URL(dataset.origin).hostname} ${dataset.state} ${dataset.urls}`),
  );

test('a table of sites outlives its panel and the worker, sorts, exports, watches and opens a scan', async ({
  lantern,
  site,
}) => {
  const at = (name: string, path = ''): string => site.url(path, `${name}.test`);
  const slow = held(urlset([at('slow', '/s')]));
  site.serve({
    'two.test/robots.txt': 'User-agent: GPTBot\nDisallow: /',
    'two.test/sitemap.xml': urlset([{ loc: at('two', '/a'), lastmod: daysAgo(2) }, at('two', '/b')]),
    'slow.test/sitemap.xml': slow.route,
    'walled.test/sitemap.xml': { status: 403 },
  });
  await lantern.acceptPrompts();
  const first = await lantern.scanInPanel(site.url('/'));
  await first.pick('more', 'open-sites');
  await first.fill(
    'sites-text',
    [at('slow'), `${at('two', '/page')}, ${at('www.two')}`, 'Clients', at('bare'), at('walled')].join('\n'),
  );
  expect([await first.text('sites-scan'), await first.text('sites-skipped')]).toEqual([
    'Scan 4 sites',
    '1 line holds no address: Clients',
  ]);
  await expectAccessible(first, 'sites-form');
  await first.click('sites-scan');
  const others = ['two.test complete 2', 'bare.test none 0', 'walled.test refused 0'];
  await expect.poll(() => rowsOf(first)).toEqual(['slow.test running 0', ...others]);
  await expectAccessible(first, 'sites-running');
  await first.close();
  await lantern.killWorker();
  slow.release();

  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.pick('more', 'open-sites');
  await expect.poll(() => rowsOf(panel)).toEqual(['slow.test complete 1', ...others]);
  await expect.poll(() => panel.text('sites-progress')).toMatch(/^4 sites, scanned/);
  await panel.click('sort-urls');
  await expect
    .poll(() => panel.text('site-row'))
    .toMatch(/^two\.test:\d+ Sitemap found \/sitemap\.xml 2 2 days ago not GPTBot$/);
  await expectAccessible(panel, 'sites-wide', 1280);
  const table = await downloaded(lantern, () => panel.click('export-sites'));
  expect(table.bytes.toString()).toContain(`\r\n${at('two')},complete,yes,${at('two', '/sitemap.xml')},2,`);
  const all = await downloaded(lantern, () => panel.click('export-site-urls'));
  expect([all.name.endsWith('-urls-partial.txt'), all.bytes.toString()]).toEqual([
    true,
    `${at('two', '/a')}\n${at('two', '/b')}\n${at('slow', '/s')}\n`,
  ]);
  await panel.click('watch-sites');
  await expect.poll(async () => (await watchAlarms(lantern)).length).toBe(2);

  await panel.click('open-site');
  await panel.reaches('complete', 2);
  await panel.click('back-to-sites');
  await panel.text('site-row');
});

test('a dropped file with too many sites is refused, and its text is kept', async ({ lantern, site }) => {
  const tab = await lantern.openInTab('sidepanel.html?sites');
  await tab.text('sites');
  const text = numbered('site', 201)
    .map((name) => site.url('', `${name}.test`))
    .join('\n');
  await dropFiles(tab, { 'sites.txt': text });
  await expect.poll(() => tab.text('sites-scan')).toBe('Scan 201 sites');
  await tab.click('sites-scan');
  expect(await tab.text('notice')).toBe(
    'That is 201 sites, and a table takes 200 at most. Remove some; your text is kept.',
  );
  expect([await tab.page.$eval('textarea', ({ value }) => value), site.requests]).toEqual([text, []]);
});
