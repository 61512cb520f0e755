import { expect } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { columns, copyGroup, expectCounts, publish, rescan } from '../support/comparing';
import { exported } from '../support/disk';
import { test } from '../support/fixtures';
import { type Listed, numbered } from '../support/sitemaps';
import { testId } from '../support/view';

const dated = (loc: string, lastmod: string): Listed => ({ loc, lastmod });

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
