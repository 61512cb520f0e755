import { expect, test } from 'vitest';
import { checkCells } from '@/lib/export/note-cells';
import { listService } from '../app/listing';
import { Harness } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { shop, urlset } from '../scan/samples';
import { check } from './checking';

const html = (body: string) => ({ body, headers: { 'content-type': 'text/html; charset=utf8mb4' } });
const PATHS = ['/a', '/b', '/c', '/d'];

test('tells what became of each page, and requests none that robots.txt forbids', async () => {
  const site = new Harness({
    '/robots.txt': 'User-agent: *\nDisallow: /private',
    '/ok': html('<head></head>'),
    '/moved': { redirect: '/ok' },
    '/hidden': html('<meta name="robots" content="noindex">'),
    '/copy': html('<link rel="canonical" href="/größe">'),
    '/broken': { status: 500 },
  });
  await site.scan();
  const paths = ['/ok', '/moved', '/gone', '/hidden', '/copy', '/broken', '/private'];
  const checks = await check(site, paths);
  expect(paths.map((path) => checkCells(checks.get(SITE + path)))).toMatchObject([
    { check: 'ok', noindex: 'no' },
    { check: 'redirected', final_url: `${SITE}/ok` },
    { check: 'gone' },
    { noindex: 'yes' },
    { canonical: `${SITE}/gr%C3%B6%C3%9Fe` },
    { check: 'failed' },
    { check: 'disallowed' },
  ]);
  expect(site.network.requested).not.toContain('/private');
});

test.each([429, 503])('pauses after three answers of %i, and asks for those pages again', async (status) => {
  const site = new Harness({ ...shop(1), ...Object.fromEntries(PATHS.map((path) => [path, { status }])) });
  await site.scan();
  expect((await check(site, PATHS)).run).toMatchObject({
    state: 'paused',
    halt: { kind: 'refusals', status },
    done: 0,
  });
  expect(site.network.requested).not.toContain('/d');
  for (const path of PATHS) site.network.routes[path] = html('');
  const checks = await check(site, PATHS, 'continue');
  expect(PATHS.map((path) => checkCells(checks.get(SITE + path)).check)).toEqual(['ok', 'ok', 'ok', 'ok']);
});

test('pauses after three answers of 403, and goes on behind them', async () => {
  const site = new Harness({ ...shop(1), ...Object.fromEntries(PATHS.map((path) => [path, { status: 403 }])) });
  await site.scan();
  expect((await check(site, PATHS)).run).toMatchObject({ state: 'paused', done: 3 });
});

test('only a page without any redirect, noindex or other canonical is indexable, and its words serve the list', async () => {
  const pages = {
    '/ok': html(
      '<title>Oak &amp; Elm</title><meta name="description" content="Fine wood"><noscript><meta http-equiv="refresh" content="0;url=/x"></noscript><svg><title>Icon</title></svg>',
    ),
    '/refresh': html('<meta http-equiv="Refresh" content="0; URL=\'/ok\'">'),
    '/late': html('<head></head><body><p>Text</p><meta name="robots" content="noindex">'),
    '/second': { headers: { 'x-robots-tag': 'bingbot: nofollow, noindex' } },
    '/other': { headers: { 'x-robots-tag': 'bingbot: noindex, nofollow' } },
  };
  const site = new Harness({ ...pages, '/sitemap.xml': urlset(...Object.keys(pages), '/unchecked') });
  await site.scan();
  expect(checkCells((await check(site, Object.keys(pages))).get(`${SITE}/refresh`))).toMatchObject({
    check: 'redirected',
    status: '200 > refresh',
    final_url: `${SITE}/ok`,
  });
  const { show, lines, text } = listService(site);
  await show({ indexable: true });
  expect(await lines()).toEqual(['/ok', '/other']);
  await show({ text: 'title:elm description:wood' });
  expect(JSON.parse(await text('jsonl'))).toMatchObject({ url: '/ok', title: 'Oak & Elm', description: 'Fine wood' });
});

test('a browser check pauses the run, and is no answer about the page', async () => {
  const site = new Harness({
    ...shop(1),
    '/a': { status: 202, headers: { 'sg-captcha': 'challenge', 'x-robots-tag': 'noindex' } },
  });
  await site.scan();
  expect((await check(site, PATHS)).summary()).toMatchObject({
    checked: 0,
    counts: { 'page-noindex': 0 },
    run: { done: 0, halt: { kind: 'challenge' } },
  });
  site.network.routes['/a'] = html('');
  expect((await check(site, PATHS, 'continue')).summary()).toMatchObject({ checked: 4, indexable: 1 });
});

test.each([
  [false, { check: 'disallowed' }],
  [true, { check: 'ok', checked_as: 'cookies+despite-robots' }],
])("an owner's choices count only on their own site: %s", async (own, cells) => {
  const site = new Harness({ '/robots.txt': 'User-agent: *\nDisallow: /', '/a': html('') });
  await site.scan();
  await site.store.updateSite(SITE, { own });
  expect(
    checkCells((await check(site, ['/a'], 'start', { cookies: true, despiteRobots: true })).get(`${SITE}/a`)),
  ).toMatchObject(cells);
  expect(site.network.sent.some(({ cookies }) => cookies)).toBe(own);
});
