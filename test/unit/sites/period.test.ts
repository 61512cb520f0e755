import { expect, test } from 'vitest';
import type { LogEntry, Tally } from '@/lib/sites/log';
import { byPage, comparisonShowsNews, pageHistory, periodView, pricesIn, waitingNews } from '@/lib/sites/period';
import { newSite, type TrackedSite } from '@/lib/sites/site';

const ORIGIN = 'https://shop.test';
const entry = (kind: LogEntry['kind'], path: string, at: number, more?: Partial<LogEntry>): LogEntry => ({
  kind,
  url: ORIGIN + path,
  at,
  ...more,
});
const siteWith = (...tallies: Omit<Tally, 'size'>[]): TrackedSite => ({
  ...newSite(ORIGIN, { kind: 'site', url: ORIGIN, isSitemap: false, links: [] }),
  listed: true,
  seenAt: 10,
  journal: { scanId: 3, stamp: '', page: 3, against: { scanId: 2, page: 2 }, isBaseline: true },
  tallies: tallies.map((tally) => ({ ...tally, size: 1 })),
});

test('a change of stock counts as in stock or not, and never as an edit', () => {
  const stock = (before: string, after: string): LogEntry => entry('stock', '/a', 1, { before, after });
  const entries = [stock('in-stock', 'back-order'), stock('out-of-stock', 'pre-order'), stock('pre-order', 'in-stock')];
  expect(periodView(entries).counts).toEqual({ 'sold-out': 2, 'in-stock': 1 });
});

test('a period has its warnings on top, and keeps other parts of the site under their own chip', () => {
  const [noindex, gone, old, fresh, blog] = [
    entry('noindex', '/a', 1),
    entry('sitemap-gone', '/', 1),
    entry('added', '/b', 2),
    entry('back', '/c', 3),
    entry('added', '/blog', 3, { outside: true }),
  ];
  const all = [noindex, gone, old, fresh, blog];
  expect(periodView(all)).toEqual({
    notes: [gone],
    rows: [noindex, fresh, old],
    counts: { warning: 1, added: 2 },
    outside: 1,
  });
  expect([periodView(all, 'added').rows, periodView(all, 'outside').rows]).toEqual([[fresh, old], [blog]]);
});

test.each([
  ['all of it came with this scan', [{ page: 3, at: 30, counts: { added: 1 } }], true],
  ['the earlier news was seen', [{ page: 2, at: 10, counts: { added: 1 } }], true],
  ['some came with an earlier scan', [{ page: 2, at: 20, counts: { added: 1 } }], false],
  ['it holds a warning', [{ page: 3, at: 30, counts: { warning: 1 } }], false],
])('whether the last comparison shows the news when %s', (_, tallies, shows) => {
  expect(comparisonShowsNews(siteWith(...tallies), 3, 2)).toBe(shows);
});

test('new dates that no watch counts are not waiting', () => {
  expect(waitingNews(siteWith({ page: 3, at: 30, counts: { added: 1, redated: 5 } }))).toEqual({ added: 1 });
});

test('a product that was renamed, and renamed back, keeps its prices', () => {
  const log = [
    entry('price', '/lamp', 1, { before: 30, after: 25, currency: 'EUR' }),
    entry('moved', '/lamp-2', 2, { before: `${ORIGIN}/lamp` }),
    entry('price', '/lamp-2', 3, { before: 25, after: 28, currency: 'EUR' }),
    entry('moved', '/lamp', 4, { before: `${ORIGIN}/lamp-2` }),
  ];
  const history = pageHistory(byPage([...log, entry('added', '/chair', 2)]), `${ORIGIN}/lamp`);
  expect(history).toEqual(log);
  expect(pricesIn(history)).toEqual({ prices: [30, 25, 28], currency: 'EUR' });
});
