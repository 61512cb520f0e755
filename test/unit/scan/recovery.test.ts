import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CHUNK_ENTRIES } from '@/lib/rows/packer';
import type { Command } from '@/lib/scan/command';
import { finish } from '@/lib/store/store';
import { type Fault, Harness } from './harness';
import { type Routes, SITE } from './mock-network';
import { declares, index, shop, urlset } from './samples';

test('a worker that dies at any write loses no finished file and reaches the same list', async () => {
  const file = fc.record({ pages: fc.array(fc.nat(9), { maxLength: 3 }), nested: fc.boolean(), cut: fc.boolean() });
  const property = fc.asyncProperty(
    fc.array(file, { minLength: 1, maxLength: 4 }),
    fc.boolean(),
    async (files, declared) => {
      const paths = (nested: boolean): string[] =>
        files.flatMap((each, at) => (each.nested === nested ? `/${at}.xml` : []));
      const routes: Routes = {
        '/robots.txt': `User-agent: *\nDisallow: /p9\n${declared ? declares('/sitemap_index.xml') : ''}`,
        '/sitemap_index.xml': index('/inner.xml', ...paths(false)),
        '/inner.xml': index('/sitemap_index.xml', ...paths(true)),
      };
      for (const [at, { pages, cut }] of files.entries()) {
        const pieces = pages.map((id) => `<url><loc>${SITE}/p${id}</loc></url>`);
        routes[`/${at}.xml`] = { body: ['<urlset>', ...pieces, cut ? '<url>' : '</urlset>'], gapMs: 500 };
      }
      const whole = new Harness(routes);
      const { state, rev: writes } = await whole.scan();
      const list = await whole.list();
      expect(new Set(list)).toEqual(
        new Set(files.flatMap(({ pages }) => pages.filter((id) => id < 9).map((id) => `/p${id}`))),
      );

      for (let last = 0; last < writes; last++) {
        const site = new Harness(routes);
        site.store.fault = (_change, { rev }) => (rev > last ? 'die' : undefined);
        await site.scan();
        const finished = Object.entries(await site.statuses()).filter(([, status]) => !/queued|reading/.test(status));
        site.newWorker();
        site.network.sent = [];
        expect((await site.resume()).state).toBe(state);
        expect(await site.list()).toEqual(list);
        expect(finished.filter(([url]) => site.network.requested.includes(url))).toEqual([]);
        expect(await site.orphans()).toEqual([]);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
}, 60_000);

test('a file that kills the worker three times is given up', async () => {
  const site = new Harness(shop(1));
  const dieOnRows: Fault = ({ entries }) => (entries ? 'die' : undefined);
  site.store.fault = dieOnRows;
  await site.scan();
  for (let again = 0; again < 3; again++) {
    site.newWorker(dieOnRows);
    await site.resume();
  }
  expect(site.network.requested.filter((url) => url === '/0.xml')).toHaveLength(3);
  expect((await site.statuses())['/0.xml']).toBe('crashed');
  expect((await site.records()).scan.state).toBe('partial');
});

test('a full disk is named, ends all writing, harms no stored scan, and Continue finishes', async () => {
  const site = new Harness(shop(2));
  const earlier = await site.scan();
  site.store.fault = ({ entries }) => (entries ? 'disk-full' : undefined);
  await site.scan();
  // Not even a new worker, or a page that reports its count, writes anything more.
  const writes = vi.fn();
  site.newWorker(writes);
  await expect(site.runner.resume(site.id)).rejects.toThrow('The disk is full');
  await site.runner.command(earlier.id, { kind: 'counted', listed: 2 });
  expect(writes).not.toHaveBeenCalled();
  expect(await site.list(earlier.id)).toEqual(['/p0', '/p1']);
  site.store.fault = undefined;
  expect((await site.command({ kind: 'continue' })).state).toBe('complete');
  expect(await site.list()).toEqual(['/p0', '/p1']);
  expect(await site.orphans()).toEqual([]);
});

test.each<Command>([{ kind: 'continue' }, { kind: 'retry', cookies: false }])(
  'a disk too full to record the failure still reports it, and $kind finishes',
  async (command) => {
    const site = new Harness(shop(1));
    site.store.fault = () => 'disk-full';
    await site.scan();
    await expect(site.runner.resume(site.id)).rejects.toThrow('The disk is full');
    site.store.fault = undefined;
    expect((await site.command(command)).state).toBe('complete');
  },
);

test('rows that do not fit on the disk leave no gap before later rows of their file', async () => {
  const paths = Array.from({ length: 2 * CHUNK_ENTRIES + 10 }, (_, at) => `/p${at}`);
  const site = new Harness({ '/robots.txt': declares('/a.xml'), '/a.xml': urlset(...paths) });
  const sizes: number[] = [];
  site.store.fault = ({ entries }) => void (entries && sizes.push(entries.chunk.dates.length));
  await site.scan();
  site.store.fault = ({ entries }) => (entries?.key[1] === sizes.length - 2 ? 'disk-full' : undefined);
  await site.scan();
  expect(await site.list()).toEqual(
    paths.slice(
      0,
      sizes.slice(0, -2).reduce((sum, size) => sum + size, 0),
    ),
  );
  site.store.fault = undefined;
  await site.command({ kind: 'continue' });
  expect(await site.list()).toEqual(paths);
});

test('a write ends when the browser closes the database and tells its transaction nothing', async () => {
  const db = new EventTarget();
  const writing = finish({ done: new Promise(() => undefined), error: null, db }, []);
  db.dispatchEvent(new Event('close'));
  await expect(writing).rejects.toThrow('The browser closed the database.');
});

test('a write that fails between two that fit loses no file', async () => {
  const site = new Harness({
    ...shop(4),
    '/robots.txt': declares('/a.xml', '/b.xml'),
    '/a.xml': index('/0.xml', '/1.xml'),
    '/b.xml': index('/2.xml', '/3.xml'),
  });
  site.store.fault = ({ children }) => (children?.list[0]?.url.endsWith('/0.xml') ? 'disk-full' : undefined);
  await site.scan();
  site.store.fault = undefined;
  await site.command({ kind: 'continue' });
  expect((await site.list()).sort()).toEqual(['/p0', '/p1', '/p2', '/p3']);
});
