// Sites that answer every request with one other page, and typed addresses that lead nowhere.

import { expect, test } from 'vitest';
import type { Landing } from '@/lib/model/landing';
import { summarize } from '@/lib/model/summary';
import { Harness } from './harness';
import { type Reply, type Routes, SITE } from './mock-network';
import { declares, shop, urlset } from './samples';

const NEW = 'https://new.example';
const MENU = '<a href="/">Shelf</a>'.repeat(20);
const PASSWORD = '<form><input type="password"></form>';
const html = (title: string, more = ''): string => `<!doctype html><html><title>${title}</title>${MENU}${more}</html>`;
const ROBOTS = { '/robots.txt': 'User-agent: *\nDisallow: /cart' };
const HOME = { '/': html('Shop') };

/** Redirects all but `routes` to `target`, where `reply` answers. "{path}" stands for what was asked. */
function leadingTo(target: string, reply: string | Reply, routes: Routes = {}): Routes {
  const redirect = (path: string): Reply => ({ redirect: target.replace('{path}', encodeURIComponent(path)) });
  return new Proxy(routes, {
    get: (_, path: string) => routes[path] ?? (path.split('?')[0] === target.split('?')[0] ? reply : redirect(path)),
  });
}

test.each<[string, Routes, Landing['kind'], string]>([
  ['a bare sign-in', leadingTo('/login', `<html>${PASSWORD}`), 'sign-in', '/login'],
  [
    'a sign-in with a menu',
    leadingTo('/mein-konto/?ziel={path}', html('Konto', PASSWORD), HOME),
    'sign-in',
    '/mein-konto/',
  ],
  [
    'a sign-in that spares robots.txt',
    leadingTo('/me/', html('Me', PASSWORD), { ...ROBOTS, ...HOME }),
    'sign-in',
    '/me/',
  ],
  ['a welcome without a password field', leadingTo('/welcome', html('Hello'), HOME), 'page', '/welcome'],
  ['a page that keeps the way back', leadingTo('/hi?to={path}', html('Hi'), { ...ROBOTS, ...HOME }), 'page', '/hi'],
  ['maintenance', leadingTo('/pause.html', html('Back soon')), 'page', '/pause.html'],
  ['maintenance that spares robots.txt', leadingTo('/pause.html', html('Back soon'), ROBOTS), 'page', '/pause.html'],
  ['a new domain', leadingTo(`${NEW}/`, html('Shop')), 'elsewhere', `${NEW}/`],
  ['a new domain, with robots.txt left behind', leadingTo(`${NEW}/`, html('Shop'), ROBOTS), 'elsewhere', `${NEW}/`],
  [
    'a sign-in behind "Disallow: /"',
    leadingTo('/welcome', html('Hello'), { '/robots.txt': `User-agent: *\nDisallow: /\n${declares('/map.xml')}` }),
    'page',
    '/welcome',
  ],
])('names %s', async (_what, routes, kind, page) => {
  const site = new Harness(routes);
  expect((await site.scan()).state).toBe('refused');
  expect(summarize(await site.records()).landing).toEqual({ kind, url: new URL(page, SITE).href });
});

test.each<[string, Routes]>([
  ['its home page', leadingTo('/', html('Shop', PASSWORD))],
  ["a language's home page", leadingTo('/de-at/index.html', html('Laden'))],
  ["its twin's home page", leadingTo('https://www.shop.example/', html('Shop'), ROBOTS)],
  ['a page that answers 404', leadingTo('/oops', { status: 404, body: html('Oops') })],
  ['a page that says "not found"', leadingTo('/fehler', html('Seite nicht gefunden', PASSWORD))],
  ['/404.html', leadingTo('/404.html?from={path}', html('Shop'))],
  ['any page, while robots.txt and the home page answer', leadingTo('/oops', html('Oops'), { ...ROBOTS, ...HOME })],
])('a site that sends unknown addresses to %s has no sitemap', async (_where, routes) => {
  const site = new Harness(routes);
  expect((await site.scan()).state).toBe('none');
  expect(summarize(await site.records()).attempts).toBe(11);
});

test('Retry finds the sitemap once the maintenance is over', async () => {
  const routes: Routes = {};
  const site = new Harness(leadingTo('/pause.html', html('Back soon'), routes));
  await site.scan();
  Object.assign(routes, { '/robots.txt': declares('/map.xml'), '/map.xml': urlset('/a') });
  expect((await site.command({ kind: 'retry', cookies: false })).state).toBe('complete');
  expect(await site.list()).toEqual(['/a']);
});

test.each<[string, Reply, string | undefined]>([
  ['/news', { status: 404 }, 'http-error'],
  ['/sitemap-news', { body: html('Shop') }, 'not-sitemap'],
  ['/about', { body: html('About') }, undefined],
])('a typed %s gives way to the whole site, and says why unless it is a page', async (path, reply, miss) => {
  const site = new Harness({ ...shop(1), [path]: reply });
  await site.scan({ kind: 'site', url: SITE + path, isSitemap: true, links: [], typed: true });
  expect([await site.list(), summarize(await site.records()).typedMiss?.kind]).toEqual([['/p0'], miss]);
});
