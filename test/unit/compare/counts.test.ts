import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type CompareResult, Comparison } from '@/lib/compare/comparison';
import { countChanges } from '@/lib/compare/count-changes';
import { previousScan } from '@/lib/compare/coverage';
import { EXACT } from '@/lib/model/change';
import type { Listing } from '@/lib/query/view';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import { Harness, page } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { index, shop, urlset } from '../scan/samples';

const NONE = { added: 0, removed: 0, changed: 0, unknown: 0, matched: 0 };

/** Compares scans 1 and 2 as the panel does, and checks that a watch counts the same. */
async function compare({ store }: Harness): Promise<CompareResult> {
  const load = async (id: number): Promise<Listing> => {
    const loaded = new LoadedScan(store, id);
    const records = await loaded.load(Number.POSITIVE_INFINITY);
    if (!records) throw new Error(`Scan ${id} is not stored`);
    return { records, table: loaded.table };
  };
  const { result } = new Comparison(await load(1), await load(2), 'history', EXACT);
  expect(await countChanges(store, 1, 2)).toEqual(result.counts);
  return result;
}

test('the panel, a watch and a naive count agree on any two scans', async () => {
  // In ascending order. Some differ only in precision, and some are far off.
  const dates = ['', '2026-03-01T00:00:00Z', '2026-03-01', '2026-03-01T00:00:01Z', '2200-01-01', '2300-01-01'];
  const momentOf = (at = 0): number => Date.parse(dates[at] ?? '') || 0;
  const entries = fc.array(fc.tuple(fc.nat(5), fc.nat(dates.length - 1)), { maxLength: 5 });
  // Null is a file that fails.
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
    for (const id of new Set([...was.keys(), ...is.keys()])) {
      if (!is.has(id)) expected[after.includes(null) ? 'unknown' : 'removed']++;
      else if (!was.has(id)) expected[before.includes(null) ? 'unknown' : 'added']++;
      else expected[momentOf(was.get(id)) === momentOf(is.get(id)) ? 'matched' : 'changed']++;
    }
    expect((await compare(site)).counts).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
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
