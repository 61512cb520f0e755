import { expect, test, vi } from 'vitest';
import { DAY } from '@/lib/model/limits';
import { listService } from '../app/listing';
import { Harness } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { check } from './checking';

const PATHS = Array.from({ length: 9 }, (_, n) => `/p${n + 1}`);
const PAGE = { headers: { 'content-type': 'text/html' }, body: '<h1>Oar</h1>' };
const entries = PATHS.map((path, n) => `<url><loc>${SITE}${path}</loc><lastmod>2026-01-0${n + 1}</lastmod></url>`);

async function rescanNextWeek(site: Harness) {
  vi.setSystemTime(Date.now() + 7 * DAY);
  await site.scan();
  const list = listService(site);
  await list.show();
  return list;
}

/** Gives the time at which its last page was read. */
async function checkedShop() {
  const site = new Harness({
    '/sitemap.xml': `<urlset>${entries.join('')}</urlset>`,
    ...Object.fromEntries(PATHS.map((path) => [path, PAGE])),
  });
  await site.scan();
  return { site, readAt: (await check(site, PATHS)).get(`${SITE}/p9`)?.readAt };
}

test('after rescans, the list knows when pages were last read, until it has all that pass the filter', async () => {
  const { site, readAt } = await checkedShop();
  await rescanNextWeek(site);
  const { service, show } = await rescanNextWeek(site);
  const timeWith = (text: string) => show({ text }).then(() => service.lastReadAt());
  expect(await timeWith('')).toBe(readAt);
  await check(site, ['/p1']);
  expect([await timeWith(''), await timeWith('p1')]).toEqual([readAt, undefined]);
  await check(site, PATHS);
  expect(await timeWith('')).toBeUndefined();
});

test('checking what changed from the plain list tells the pages that were read from those that were kept', async () => {
  const { site } = await checkedShop();
  const { service, show } = await rescanNextWeek(site);
  const plan = await service.queueCheck({ kind: 'changed' });
  const checks = await check(site, undefined, 'start', { kind: 'changed', plan });
  expect((await show()).check).toMatchObject({ checked: 9, carriedOver: 6 });
  await check(site, ['/p9']);
  expect((await show()).check).toMatchObject({ checked: 9, carriedOver: 5 });
  expect(checks.get(`${SITE}/p9`)?.kept).toBe(true);
});

test('records that a scan took over do not date its reading', async () => {
  const { site } = await checkedShop();
  const plan = await (await rescanNextWeek(site)).service.queueCheck({ kind: 'changed' });
  const checks = await check(site, undefined, 'start', { kind: 'changed', plan });
  const newest = Math.max(...checks.all().map(({ readAt = 0 }) => readAt));
  expect(await (await rescanNextWeek(site)).service.lastReadAt()).toBe(newest);
});
