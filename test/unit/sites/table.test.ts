import { expect, test } from 'vitest';
import { DAY } from '@/lib/model/limits';
import { readSites } from '@/lib/read/own-list/sites';
import { newSite, type TrackedSite } from '@/lib/sites/site';
import { sortSites } from '@/lib/sites/sort-sites';
import { planPaste, rowOf } from '@/lib/sites/table';
import { writeSiteTable } from '@/lib/sites/write-sites';

const site = (origin: string, fields: Partial<TrackedSite> = {}): TrackedSite => ({
  ...newSite(origin, { kind: 'site', url: `${origin}/`, isSitemap: false, links: [] }),
  listed: true,
  ...fields,
});

const ago = (days: number): number => Date.now() - days * DAY;
const rival = site('https://rival.test', {
  seenAt: ago(2),
  tallies: [40, 20, 5, 1].map((days, page) => ({ page, at: ago(days), size: 3, counts: { added: 2, removed: 1 } })),
});

test.each([
  ['unseen', 1],
  ['week', 2],
  ['month', 3],
  ['all', 4],
] as const)('a row sums the period "%s"', (period, runs) => {
  expect(rowOf(rival, period).news).toEqual({ added: 2 * runs, removed: runs });
});

test('a site that was scanned once does not claim that nothing happened', () => {
  expect(rowOf(site('https://new.test'), 'all').news).toBeUndefined();
});

test('sites with news come first, and the others by name', () => {
  const rows = [site('https://b.test'), rival, site('https://www.a.test')].map((each) => rowOf(each, 'unseen'));
  expect(sortSites(rows, undefined).map(({ origin }) => origin)).toEqual([
    'https://rival.test',
    'https://www.a.test',
    'https://b.test',
  ]);
});

test('pasting a site again, in any spelling, makes no second row', () => {
  const sites = [site('http://www.a.test'), site('https://b.test')];
  const { add, rescan, size } = planPaste(sites, readSites('a.test b.test/maps/sitemap.xml c.test').targets);
  expect([add.map(({ url }) => url), rescan, size]).toEqual([
    ['https://b.test/maps/sitemap.xml', 'https://c.test/'],
    ['http://www.a.test'],
    3,
  ]);
});

test('the saved table has the sums of the period, and tells a moved site from one that refuses', async () => {
  const figures = { scanId: 1, at: 0, state: 'refused', isWhole: false } as const;
  const rows = [
    rival,
    site('https://old.test', { figures: { ...figures, cause: { kind: 'moved', url: 'https://fresh.test/' } } }),
    site('https://walled.test', { figures: { ...figures, cause: { kind: 'refused', status: 403 } } }),
  ].map((each) => rowOf(each, 'week'));
  const lines = (await writeSiteTable(rows).text()).trim().split('\r\n');
  expect(lines.map((line) => line.split(',').slice(10).join())).toEqual([
    'added,removed,unknown,cause,cause_status,leads_to,gap,watch',
    '4,2,0,,,,,',
    ',,,moved,,https://fresh.test/,,',
    ',,,refused,403,,,',
  ]);
});
