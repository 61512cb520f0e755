import { expect, test } from 'vitest';
import type { ScanState } from '@/lib/model/scan';
import { summarize } from '@/lib/model/summary';
import { Harness, page } from './harness';
import { type Reply, type Routes, SITE } from './mock-network';
import { index, shop, unclosed, urlset } from './samples';

const CDN = 'https://cdn.example';

test.each<[string, string, Routes]>([
  ['all files are read', 'complete', shop(2)],
  ['the sitemap is empty', 'complete', { '/sitemap.xml': urlset() }],
  ['a sitemap comes with status 404', 'complete', { '/sitemap.xml': { status: 404, body: urlset('/a') } }],
  ['a child is missing', 'partial', { ...shop(2), '/1.xml': { status: 404 } }],
  ['a child is cut', 'partial', { ...shop(2), '/1.xml': unclosed('/a') }],
  ['a guess meets a server error', 'partial', { '/sitemap.xml': { status: 500 } }],
  ['every path is missing', 'none', {}],
  ['the sitemap is forbidden', 'refused', { '/sitemap.xml': { status: 403 } }],
  ['the sitemap is rate limited', 'refused', { '/sitemap.xml': { status: 429 } }],
  [
    'robots.txt is a challenge',
    'refused',
    { '/robots.txt': { status: 403, headers: { 'cf-mitigated': 'challenge' } } },
  ],
  ['robots.txt fails', 'closed', { ...shop(1), '/robots.txt': { status: 500 } }],
  ['robots.txt forbids everything', 'closed', { '/robots.txt': 'User-agent: *\nDisallow: /' }],
  ['the site is down', 'error', { '/robots.txt': { unreachable: true } }],
  ['robots.txt breaks off', 'error', { '/robots.txt': { body: 'User-agent: *\n', end: 'drop' } }],
])('where %s, the scan is %s', async (_situation, state, routes) => {
  expect((await new Harness(routes).scan()).state).toBe(state);
});

test('sends nothing to a host without access, and goes on after the grant', async () => {
  const site = new Harness({
    ...shop(1),
    '/index.xml': index('/0.xml', `${CDN}/b.xml`),
    [`${CDN}/b.xml`]: urlset('/b'),
  });
  site.network.denied.add(CDN);
  expect((await site.scan()).state).toBe('needs-access');
  expect(site.network.requested).toEqual(['/robots.txt', '/index.xml', '/0.xml']);
  site.network.denied.clear();
  await site.runner.accessGranted();
  expect((await site.settle()).state).toBe('complete');
  expect(await site.list()).toEqual(['/p0', '/b']);
});

test('needs access when the tab leaves the site during the scan', async () => {
  const site = new Harness(shop(3));
  site.network.routes['/1.xml'] = () => {
    site.network.denied.add(SITE);
    return urlset('/p1');
  };
  expect((await site.scan()).state).toBe('needs-access');
});

test('opening a finished scan again leaves nothing queued', async () => {
  const site = new Harness({ '/sitemap.xml': { redirect: `${CDN}/a.xml` }, '/sitemap_index.xml': urlset('/a') });
  site.network.denied.add(CDN);
  await site.scan();
  expect(await site.runner.open(page(), { budget: 'popup' })).toBe(site.id);
  expect((await site.statuses())['/sitemap.xml']).toBe('redirect-needs-access shop.example');
});

test.each(['/robots.txt', '/1.xml'])('pauses when the network goes during %s, and resumes with it', async (path) => {
  const site = new Harness(shop(3));
  site.network.routes[path] = () => {
    site.network.online = false;
    return { body: unclosed('/p1'), end: 'drop' };
  };
  expect(await site.scan()).toMatchObject({ state: 'paused', halt: { kind: 'offline' } });
  Object.assign(site.network.routes, shop(3));
  site.network.online = true;
  expect((await site.resume()).state).toBe('complete');
  expect(await site.list()).toEqual(['/p0', '/p1', '/p2']);
});

test('Stop keeps the rows so far, and Continue finishes', async () => {
  const site = new Harness({ ...shop(1), '/0.xml': { body: unclosed('/p0'), end: 'silence' } });
  site.id = await site.runner.start(page(), { budget: 'full' });
  await site.settle(() => site.network.requested.includes('/0.xml'));
  expect(await site.command({ kind: 'stop' })).toMatchObject({ state: 'paused', halt: { kind: 'user' } });
  expect(await site.list()).toEqual(['/p0']);
  site.network.routes['/0.xml'] = urlset('/p0', '/p1');
  expect((await site.command({ kind: 'continue' })).state).toBe('complete');
  expect(await site.list()).toEqual(['/p0', '/p1']);
});

test('a retry that gets less far keeps the earlier rows, and a better one replaces them', async () => {
  const site = new Harness({ ...shop(1), '/0.xml': unclosed('/a', '/b') });
  await site.scan();
  for (const worse of [unclosed('/a'), { status: 500 }]) {
    site.network.routes['/0.xml'] = worse;
    expect((await site.command({ kind: 'retry', cookies: false })).state).toBe('partial');
    expect(await site.list()).toEqual(['/a', '/b']);
  }
  site.network.routes['/0.xml'] = urlset('/c');
  expect((await site.command({ kind: 'retry', cookies: false })).state).toBe('complete');
  expect(await site.list()).toEqual(['/c']);
  expect(await site.orphans()).toEqual([]);
});

test.each<[string, Reply, ScanState]>([
  ['a sign-in in the query', { redirect: '/index.php?route=account/login' }, 'refused'],
  ['a refresh to a sign-in', { body: '<html><meta http-equiv="refresh" content="0; url=/login">' }, 'refused'],
  ['a SAML form', { body: '<html><form><input type="hidden" name="SAMLRequest">' }, 'refused'],
  ["a firewall's page", { body: '<html><title>Request Rejected</title>' }, 'refused'],
  ['an empty 202', { status: 202 }, 'refused'],
  ["a program's crash", { body: '<br /><b>Fatal error</b>: Allowed memory size exhausted' }, 'partial'],
])('%s in place of the sitemap is no evidence that there is none', async (_, reply, state) => {
  const site = new Harness({ '/sitemap.xml': reply, '/index.php?route=account/login': '<html>Welcome' });
  expect((await site.scan()).state).toBe(state);
});

test.each([
  ['/*.xml$', 'closed', 7],
  ['/*.php', 'none', 1],
])('with %s forbidden and nothing found, the site is %s', async (pattern, state, forbidden) => {
  const site = new Harness({ '/robots.txt': `User-agent: *\nDisallow: ${pattern}` });
  expect((await site.scan()).state).toBe(state);
  expect(summarize(await site.records()).forbidden).toBe(forbidden);
});
