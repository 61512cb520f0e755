import { expect, test } from 'vitest';
import { Harness } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { shop } from '../scan/samples';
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
  expect(paths.map((path) => checks.cells(SITE + path))).toMatchObject([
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
  expect(PATHS.map((path) => checks.cells(SITE + path).check)).toEqual(['ok', 'ok', 'ok', 'ok']);
});

test('pauses after three answers of 403, and goes on behind them', async () => {
  const site = new Harness({ ...shop(1), ...Object.fromEntries(PATHS.map((path) => [path, { status: 403 }])) });
  await site.scan();
  expect((await check(site, PATHS)).run).toMatchObject({ state: 'paused', done: 3 });
});
