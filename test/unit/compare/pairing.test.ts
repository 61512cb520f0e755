import { expect, test } from 'vitest';
import { eachUrl, LoosePairing } from '@/lib/compare/pairing';
import { EXACT, type Matching } from '@/lib/model/change';
import { listOf, SITE, short } from '../query/source';

const STAGING = 'https://staging.example';
const BLOG = { from: '/blog/', to: '/articles/' };
const LOOSE = { slash: true, case: true, query: true };

/** Each old path with its new one and how they matched, and the gains. */
function migrate(oldPaths: string[], newPaths: string[], fields: Partial<Matching> = {}) {
  const [old, fresh] = [listOf(...oldPaths).table, listOf(...newPaths.map((path) => STAGING + path)).table];
  const matching = { ...EXACT, ...fields };
  const pairing = new LoosePairing(old, fresh, true);
  const partners = pairing.partners(matching);
  const newUrls = new Map<number | undefined, string>();
  eachUrl(fresh, (id, url) => newUrls.set(id, url));
  const pairs: string[] = [];
  eachUrl(old, (id, url) => {
    const to = newUrls.get(partners[id]);
    if (to) pairs.push(`${short(url)} ${to.slice(STAGING.length)} ${pairing.how(url, to, matching)}`);
  });
  return { pairs, gains: pairing.gains(matching) };
}

test.each<[string, string, Partial<Matching>, string | undefined]>([
  ['/a', '/a', {}, 'exact'],
  ['/caf%C3%A9', '/caf%c3%a9', {}, 'exact'],
  ['/a/', '/a', {}, undefined],
  ['/a/', '/a', LOOSE, 'slash'],
  ['/A', '/a', { slash: true, query: true }, undefined],
  ['/A', '/a', LOOSE, 'case'],
  ['/a?x=1', '/a', LOOSE, 'query'],
  ['/A/?x=1', '/a', LOOSE, 'slash+case+query'],
  ['/blog/a', '/articles/a', { rewrites: [BLOG] }, 'rewrite'],
  ['/blog', '/articles', { rewrites: [BLOG] }, 'rewrite'],
  ['/blogger', '/articlesger', { rewrites: [BLOG] }, undefined],
  ['/blog/a', '/blog/a', { rewrites: [BLOG] }, 'exact'],
  ['/Blog/a/', '/articles/a', { ...LOOSE, rewrites: [BLOG] }, 'rewrite+slash+case'],
  ['/en', '/', { rewrites: [{ from: '/en/', to: '/' }] }, 'rewrite'],
])('%s moving to %s with %j matches as %s', (from, to, matching, how) => {
  expect(migrate([from], [to], matching).pairs).toEqual(how ? [`${from} ${to} ${how}`] : []);
});

test('the closest match wins, and then the shortest', () => {
  expect(migrate(['/a', '/B', '/c?x'], ['/A', '/a/', '/b', '/B/', '/c?long', '/c'], LOOSE).pairs).toEqual([
    '/a /a/ slash',
    '/B /B/ slash',
    '/c?x /c query',
  ]);
});

test('of two rewrites the longer prefix counts', () => {
  const rewrites = [BLOG, { from: '/blog/news/', to: '/press/' }];
  expect(migrate(['/blog/news/a'], ['/articles/news/a', '/press/a'], { rewrites }).pairs).toEqual([
    '/blog/news/a /press/a rewrite',
  ]);
});

test('each switch shows what it adds, whether it is on or off, and so does each rewrite', () => {
  const old = ['/same', '/a/', '/b/', '/C', '/blog/x', '/lost'];
  const fresh = ['/same', '/a', '/b', '/c', '/articles/x'];
  const rewrites = [BLOG, { from: '/idle/', to: '/' }];
  const gains = { switches: { slash: 2, case: 1, query: 0 }, rewrites: [1, 0] };
  expect(migrate(old, fresh, { rewrites }).gains).toEqual(gains);
  expect(migrate(old, fresh, { ...LOOSE, rewrites }).gains).toEqual(gains);
});

test("against a user's list the host counts", () => {
  const pairing = new LoosePairing(listOf(`${STAGING}/a`, `${SITE}/a`).table, listOf('/a').table, false);
  expect([...pairing.partners(EXACT)]).toEqual([-1, 0]);
});

test("an entry that is no address does not match the other site's home page", () => {
  const pairing = new LoosePairing(listOf('mailto:shop').table, listOf(`${STAGING}/`).table, true);
  expect([...pairing.partners(EXACT)].filter((partner) => partner >= 0)).toEqual([]);
});
