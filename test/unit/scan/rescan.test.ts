import { expect, test } from 'vitest';
import { Harness } from './harness';
import { declares, shop, urlset } from './samples';

const BOTH = ['/p0', '/p1'];

/** A shop of two files that has been scanned once, on a server that answers 304 while a file's text is the same. */
async function scannedShop(validator = 'etag', condition = 'if-none-match') {
  const site = new Harness(shop(2));
  const { network } = site;
  const fetchInFull = network.fetch.bind(network);
  const server = { unchanged: 0, before304: async (): Promise<void> => undefined };
  network.fetch = async (url, init) => {
    const body = network.routes[new URL(url).pathname];
    const response = await fetchInFull(url, init);
    if (typeof body !== 'string' || !url.endsWith('.xml')) return response;
    const tag = `"${body.length}"`;
    response.headers.set(validator, tag);
    if (new Headers(init.headers).get(condition) !== tag) return response;
    server.unchanged++;
    await server.before304();
    return Object.defineProperty(new Response(null, { status: 304 }), 'url', { value: url });
  };
  await site.scan();
  return { site, server };
}

const chunkKeys = async ({ store }: Harness): Promise<unknown[]> => (await store.database()).getAllKeys('chunks');
const unchanged = async (site: Harness): Promise<boolean[]> =>
  (await site.records()).files.map((file) => file.unchanged === true);

test.each([
  ['etag', 'if-none-match'],
  ['last-modified', 'if-modified-since'],
])('files with the same %s are shared, and outlive the scan that read them', async (validator, condition) => {
  const { site, server } = await scannedShop(validator, condition);
  const keys = await chunkKeys(site);
  expect((await site.scan()).state).toBe('complete');
  expect([server.unchanged, await unchanged(site)]).toEqual([3, [true, true, true]]);
  expect(await chunkKeys(site)).toEqual(keys);
  await site.runner.remove(1);
  expect(await site.list()).toEqual(BOTH);
  await site.runner.remove(2);
  expect(await chunkKeys(site)).toEqual([]);
});

test('a changed file is read anew, and an unchanged one is judged by the new robots.txt', async () => {
  const { site } = await scannedShop();
  site.network.routes['/1.xml'] = urlset('/p1', '/new');
  site.network.routes['/robots.txt'] = `User-agent: *\nDisallow: /p0\n${declares('/index.xml')}`;
  await site.scan();
  expect(await unchanged(site)).toEqual([true, true, false]);
  expect([await site.list(1), await site.list(2)]).toEqual([BOTH, ['/p1', '/new']]);
});

test('deleting the earlier scan during a rescan costs no URL', async () => {
  const { site, server } = await scannedShop();
  server.before304 = () => site.runner.remove(1);
  expect((await site.scan()).state).toBe('complete');
  expect(await site.list()).toEqual(BOTH);
  expect(await unchanged(site)).toEqual([false, false, false]);
});

test('a worker that dies at any write of a rescan harms neither scan', async () => {
  const { rev: writes } = await (await scannedShop()).site.scan();
  expect(writes).toBeGreaterThan(5);
  for (let last = 0; last < writes; last++) {
    const { site } = await scannedShop();
    const keys = await chunkKeys(site);
    site.store.fault = (_change, { id, rev }) => (id === 2 && rev > last ? 'die' : undefined);
    await site.scan();
    site.newWorker();
    expect((await site.resume()).state).toBe('complete');
    expect([await site.list(1), await site.list(2)]).toEqual([BOTH, BOTH]);
    expect(await chunkKeys(site)).toEqual(keys);
  }
});
