import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { CompareResult } from '@/lib/compare/comparison';
import { previousScan } from '@/lib/compare/coverage';
import { EXACT } from '@/lib/compare/request';
import { compareWithEarlier } from '@/lib/compare/with-earlier';
import { DAY } from '@/lib/model/limits';
import { EMPTY_QUERY, type Query } from '@/lib/model/query';
import { forChanges } from '@/lib/query/build-view';
import { TextNarrower } from '@/lib/query/text-narrower';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import type { Store } from '@/lib/store/store';
import { listService } from '../app/listing';
import { Harness, page } from '../scan/harness';
import { type Routes, SITE } from '../scan/mock-network';
import { declares, index, shop, urlset } from '../scan/samples';

const NONE = { added: 0, removed: 0, changed: 0, unknown: 0, ambiguous: 0, matched: 0, moved: 0 };

/** As the log and the report compare. */
async function countChanges(store: Store, oldId: number, newId: number, filter: Partial<Query> = {}) {
  const comparison = await compareWithEarlier(store, await new LoadedScan(store, newId).whole(), oldId);
  const query = forChanges({ ...EMPTY_QUERY, ...filter });
  return comparison.result(query, new TextNarrower(query.text, false, () => undefined)).counts;
}

/** Compares scans 1 and 2 as the panel does, and checks that a watch counts the same. */
async function compare({ store }: Harness, filter: Partial<Query> = {}): Promise<CompareResult> {
  const { show } = listService({ store, id: 2 } as Harness);
  const comparison = { against: { kind: 'scan', scanId: 1 }, swapped: false, matching: EXACT } as const;
  const result = (await show(filter, { comparison })).comparison as CompareResult;
  expect(await countChanges(store, 1, 2, filter)).toEqual(result.counts);
  return result;
}

test('the panel, a watch and a naive count agree on any two scans', async () => {
  // In ascending order. Some differ only in precision, and some are far off.
  const dates = ['', '2026-03-01T00:00:00Z', '2026-03-01', '2026-03-01T00:00:01Z', '2200-01-01', '2300-01-01'];
  const momentOf = (at = 0): number => Date.parse(dates[at] ?? '') || 0;
  const entries = fc.array(fc.tuple(fc.nat(5), fc.nat(dates.length - 1)), { maxLength: 5 });
  // Null is a file that is missing, which hides nothing where it is missing in both.
  const files = fc.array(fc.option(entries, { freq: 8 }), { minLength: 2, maxLength: 2 });
  const property = fc.asyncProperty(files, files, async (before, after) => {
    const site = new Harness(shop(2));
    const scan = async (state: typeof before): Promise<Map<number, number>> => {
      for (const [at, rows] of state.entries())
        site.network.routes[`/${at}.xml`] = rows
          ? urlset(...rows.map(([id, date]) => `/p${id} ${dates[date]}`))
          : { status: 404 };
      await site.scan();
      return new Map(state.flatMap((rows) => rows ?? []).sort((a, b) => a[1] - b[1]));
    };
    const [was, is] = [await scan(before), await scan(after)];
    const expected = { ...NONE };
    const lacks = (own: typeof before, other: typeof before): boolean => own.some((file, at) => !file && other[at]);
    for (const id of new Set([...was.keys(), ...is.keys()])) {
      if (!is.has(id)) expected[lacks(after, before) ? 'unknown' : 'removed']++;
      else if (!was.has(id)) expected[lacks(before, after) ? 'unknown' : 'added']++;
      else expected[momentOf(was.get(id)) === momentOf(is.get(id)) ? 'matched' : 'changed']++;
    }
    expect((await compare(site)).counts).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
}, 60_000);

test('the pages of a file that the index no longer lists are removed', async () => {
  const site = new Harness(shop(2));
  await site.scan();
  site.network.routes['/index.xml'] = index('/0.xml');
  await site.scan();
  expect((await compare(site)).counts).toEqual({ ...NONE, removed: 1, matched: 1 });
});

test('the pages of a file that the day limit skipped are unknown', async () => {
  const site = new Harness({ ...shop(2), '/index.xml': index('/0.xml', '/1.xml 2020-01-01') });
  await site.scan();
  await site.scan(page(), { days: 7 });
  vi.setSystemTime(Date.now() + 2 * DAY);
  expect((await compare(site)).counts).toEqual({ ...NONE, unknown: 1, matched: 1 });
});

test('the pages of a sitemap that only the open tab gave away are unknown', async () => {
  const site = new Harness({ ...shop(1), '/extra.xml': urlset('/extra') });
  await site.scan(page('/extra.xml', { isSitemap: true }));
  await site.scan();
  expect((await compare(site)).counts).toMatchObject({ removed: 0, unknown: 1 });
});

test.each([
  [17, false],
  [18, true],
])('with %i of 20 dates changed, "rebuilt" is %s', async (changed, rebuilt) => {
  const pages = (fresh: number): string =>
    urlset(...Array.from({ length: 20 }, (_, at) => `/p${at} 2026-0${at < fresh ? 2 : 1}-01`));
  const site = new Harness({ ...shop(1), '/0.xml': pages(0) });
  await site.scan();
  site.network.routes['/0.xml'] = pages(changed);
  await site.scan();
  expect(await compare(site)).toMatchObject({ counts: { changed }, rebuilt });
});

test('the previous scan is neither a failed one nor one of a single file', async () => {
  const site = new Harness(shop(1));
  await site.scan();
  await site.scan({ kind: 'sitemap', url: `${SITE}/0.xml` });
  site.network.routes['/index.xml'] = { status: 404 };
  await site.scan();
  const last = await site.scan();
  expect(previousScan(await site.store.scans(), last)?.id).toBe(1);
});

const BOTH = {
  '/robots.txt': declares('/sitemap.xml', '/goods.xml'),
  '/sitemap.xml': urlset('/a'),
  '/goods.xml': urlset('/b', '/c'),
};

test.each<[string, Routes[string]]>([
  ['is refused', { status: 403 }],
  ['is gone', { status: 404 }],
  ['is a page', '<!doctype html><html>Back soon'],
  ['names no sitemap', 'User-agent: *\nAllow: /'],
])('when robots.txt %s, the file that it named is unknown, and later not new', async (_, reply) => {
  const unlearnt = { kind: 'unlearnt', url: `${SITE}/goods.xml` };
  const site = new Harness({ ...BOTH });
  await site.scan();
  site.network.routes['/robots.txt'] = reply;
  await site.scan();
  expect(await compare(site)).toMatchObject({
    counts: { ...NONE, unknown: 2, matched: 1 },
    fresh: { blindSpot: unlearnt },
  });
  expect(await countChanges(site.store, 2, 1)).toEqual({ ...NONE, unknown: 2, matched: 1 });
});

test('a file that robots.txt no longer names is dropped, and a newly declared guess is no change', async () => {
  const site = new Harness({ ...BOTH });
  await site.scan();
  site.network.routes['/robots.txt'] = declares('/sitemap.xml');
  await site.scan();
  expect((await compare(site)).counts).toEqual({ ...NONE, removed: 2, matched: 1 });
  site.network.routes['/robots.txt'] = '';
  site.network.routes['/sitemap.xml'] = urlset('/z');
  await site.scan();
  expect(await countChanges(site.store, 2, 3)).toEqual({ ...NONE, added: 1, removed: 1 });
});

test('a file that is down in both scans may still hide a page', async () => {
  const site = new Harness({ ...shop(2), '/1.xml': { status: 500 } });
  await site.scan();
  site.network.routes['/0.xml'] = urlset('/other');
  await site.scan();
  expect((await compare(site)).counts).toEqual({ ...NONE, unknown: 2 });
});

test('a URL that has left the sitemap is dropped although a feed has it, and a feed adds nothing', async () => {
  const feed = `<rss>${['/b', '/news'].map((path) => `<item><link>${SITE}${path}</link></item>`).join('')}</rss>`;
  const site = new Harness({ '/sitemap.xml': urlset('/a', '/b 2026-01-01'), '/feed/': feed });
  await site.scan();
  site.network.routes['/sitemap.xml'] = urlset('/a');
  await site.scan();
  await site.command({ kind: 'explore', wanted: { source: 'feed', pageUrl: SITE, feeds: [] } });
  expect((await compare(site)).counts).toEqual({ ...NONE, removed: 1, matched: 1 });
});

test('the counts follow the text, the section and the language', async () => {
  const pages = (...names: string[]): string =>
    urlset(
      ...['', '/de'].flatMap((folder) => ['/goods/a', '/goods/b', '/goods/c', ...names].map((name) => folder + name)),
    );
  const site = new Harness({ '/sitemap.xml': pages('/goods/old', '/blog/old') });
  await site.scan();
  site.network.routes['/sitemap.xml'] = pages('/goods/new', '/goods/newer', '/blog/new');
  await site.scan();
  const counted = async (filter: Partial<Query>): Promise<number[]> => {
    const { added, removed } = (await compare(site, filter)).counts;
    return [added, removed];
  };
  expect(await counted({})).toEqual([6, 4]);
  expect(await counted({ text: 'newer' })).toEqual([2, 0]);
  expect(await counted({ section: 'blog' })).toEqual([2, 2]);
  expect(await counted({ section: 'goods', language: 'de' })).toEqual([2, 1]);
});

test.each(['/index.xml', '/0.xml'])('a child that has begun to redirect to %s drops nothing', async (redirect) => {
  const site = new Harness(shop(2));
  await site.scan();
  site.network.routes['/1.xml'] = { redirect };
  await site.scan();
  expect((await compare(site)).counts).toEqual({ ...NONE, unknown: 1, matched: 1 });
});

test('other escapes are no change, and a day limit hides no dropped page', async () => {
  const list = (...paths: string[]): string =>
    `<urlset>${paths.map((path) => `<url><loc>${SITE}${path}</loc><lastmod>2020-01-01</lastmod></url>`).join('')}</urlset>`;
  const site = new Harness({ '/sitemap.xml': list('/b%c3%bccher', '/grün', '/a%2Fb') });
  await site.scan();
  site.network.routes['/sitemap.xml'] = list('/b%C3%BCcher', '/gr%C3%BCn', '/a/b');
  await site.scan();
  expect((await compare(site)).counts).toEqual({ ...NONE, added: 1, removed: 1, matched: 2 });
  expect((await compare(site, { days: 7 })).counts).toEqual({ ...NONE, removed: 1 });
});

test('a comparison that is stopped at any step gives the plain list, and the right result afterwards', async () => {
  const site = new Harness({ ...shop(1), '/0.xml': urlset('/a', '/b', '/c') });
  await site.scan();
  const comparison = {
    against: { kind: 'list', number: 1 },
    swapped: false,
    matching: { ...EXACT, slash: true },
  } as const;
  const start = (stopAt?: number) => {
    const shares: number[] = [];
    const list = listService(site, (share) => {
      if (shares.push(share) === stopAt) list.service.stopComparing();
    });
    list.service.setOwnList({ number: 1, name: 'mine', urls: [`${SITE}/a`, `${SITE}/b/`, `${SITE}/mine`] });
    return { ...list, shares };
  };
  const { show: showAll, shares } = start();
  await showAll({}, { comparison });
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  for (const at of shares.keys()) {
    const { show, lines } = start(at + 1);
    expect(await show({}, { comparison })).toMatchObject({ comparison: undefined, compared: undefined, shown: 3 });
    expect(await show({}, { comparison })).toMatchObject({
      compared: comparison,
      comparison: { counts: { ...NONE, added: 1, removed: 1, matched: 2 } },
    });
    expect(await lines()).toEqual(['/c', '/mine']);
  }
});
