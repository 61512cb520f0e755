import { expect, test } from 'vitest';
import { Harness, page } from '../scan/harness';
import { index, shop, urlset } from '../scan/samples';

test('cookies go only where the user asked: to the scanned origin, for one scan', async () => {
  const site = new Harness({
    ...shop(1),
    '/index.xml': ({ cookies }) =>
      cookies ? index('/0.xml', 'https://cdn.example/a.xml', '/moved.xml') : { status: 403 },
    '/moved.xml': { redirect: 'https://cdn.example/b.xml' },
  });
  const withCookies = (): string[] => site.network.sent.splice(0).flatMap(({ url, cookies }) => (cookies ? url : []));
  expect((await site.scan()).state).toBe('refused');
  expect(withCookies()).toEqual([]);
  await site.command({ kind: 'retry', cookies: true });
  expect(site.network.requested).toContain('https://cdn.example/b.xml');
  expect(withCookies().filter((url) => !url.startsWith('/'))).toEqual([]);
  expect(await site.list()).toEqual(['/p0']);
  await site.scan();
  expect(withCookies()).toEqual([]);
});

test.each(['localhost:3000', '127.0.0.1', '192.168.1.1', '[::1]', '[fe80::1]'])(
  'a public index never leads to %s',
  async (host) => {
    const url = `http://${host}/a.xml`;
    const site = new Harness({ ...shop(0), '/index.xml': index(url) });
    await site.scan();

    expect(site.network.requested).toEqual([
      '/robots.txt',
      '/index.xml',
      '/a.xml',
      '/sitemap.xml',
      '/sitemap_index.xml',
    ]);
  },
);

test('the answer behind a redirect to a local address is not read', async () => {
  const url = 'http://localhost:3000/a.xml';
  const site = new Harness({ ...shop(1), '/0.xml': { redirect: url }, [url]: urlset('/secret') });
  await site.scan();
  expect((await site.statuses())['/0.xml']).toBe('local-address');
  expect(await site.list()).toEqual([]);
});

test('a development server can be scanned directly', async () => {
  const site = new Harness({ 'http://localhost:3000/sitemap.xml': urlset('/a') });
  expect((await site.scan(page('http://localhost:3000/'))).state).toBe('complete');
});
