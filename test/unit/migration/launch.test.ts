import { expect, test } from 'vitest';
import { LOOSE } from '@/lib/compare/request';
import { loadPlan, savePlan } from '@/lib/migration/stored-plan';
import { listService } from '../app/listing';
import { check } from '../pages/checking';
import { Harness, page } from '../scan/harness';
import { SITE } from '../scan/mock-network';

const PAGE = { headers: { 'content-type': 'text/html' }, body: '<title>Oars</title><h1>Oars</h1><p>Made of ash.</p>' };
const OLD = 'https://old.example';
const sitemap = (origin: string, ...paths: string[]): string =>
  `<urlset>${paths.map((path) => `<url><loc>${origin}${path}</loc></url>`).join('')}</urlset>`;

async function relaunch() {
  const site = new Harness({
    [`${OLD}/sitemap.xml`]: sitemap(OLD, '/same', '/Oars', '/Boats', '/thanks'),
    [`${OLD}/same`]: PAGE,
    [`${OLD}/Oars`]: { redirect: `${SITE}/oars` },
    '/sitemap.xml': sitemap(SITE, '/same', '/oars', '/boats'),
    '/oars': PAGE,
  });
  await site.scan(page(`${OLD}/`));
  const against = { kind: 'scan', scanId: site.id } as const;
  await site.scan();
  const list = listService(site);
  const show = (movesTo?: string) =>
    list.show({}, { comparison: { against, swapped: false, matching: { ...LOOSE, movesTo } } });
  await show();
  return { site, service: list.service, show };
}

test('a page without a candidate is to review, and one that keeps its path is not counted as matched', async () => {
  const { comparison, shown } = await (await relaunch()).show();
  expect([comparison, shown]).toMatchObject([{ plan: { ambiguous: 1, matched: 2, removed: 0, unmoved: 1 } }, 1]);
});

test('the rules hold the moved pages, and a table names the page without a target', async () => {
  const { service } = await relaunch();
  const { text, leftOut } = await service.writeRules('netlify');
  expect(await text.text()).toBe('/Oars /oars 301\n/Boats /boats 301\n');
  expect((await leftOut.table.text.text()).trim().split(/\r?\n/)).toEqual([
    'old_url,new_url,reason',
    `${OLD}/thanks,,no-target`,
  ]);
});

test('after the launch, the sums and the last column of the map say which addresses arrive', async () => {
  const { site, service, show } = await relaunch();
  await service.queueCheck({ kind: 'old' });
  await check(site, undefined);
  expect((await show()).comparison).toMatchObject({ arrivals: { unmoved: 1, arrived: 1, lost: 1 } });
  const lines = (await (await service.writeRedirects()).text.text()).trim().split(/\r?\n/);
  expect(lines.map((line) => line.split(',').at(-1))).toEqual(['redirect_check', 'unmoved', 'arrived', 'lost', '']);
});

test.each([
  ['keeps its domain', '', { unmoved: 1, elsewhere: 1, lost: 1 }],
  ['changes its domain', SITE, { arrived: 1, lost: 2 }],
])('a site that %s must have its pages there', async (_, movesTo, arrivals) => {
  const { site, service, show } = await relaunch();
  await service.queueCheck({ kind: 'old' });
  await check(site, undefined);
  expect((await show(movesTo)).comparison).toHaveProperty('arrivals', arrivals);
});

test('the choices against a preview hold for the launched site and for a list, but not for a rival', async () => {
  const { store } = new Harness({});
  const preview = 'https://preview.example';
  const choices = { [`${OLD}/a`]: `${preview}/b`, [`${OLD}/c`]: '' };
  await savePlan(store, [OLD, preview], { choices });
  expect((await loadPlan(store, [OLD, OLD])).choices).toEqual({ [`${OLD}/a`]: `${OLD}/b`, [`${OLD}/c`]: '' });
  expect((await loadPlan(store, ['', preview])).choices).toEqual(choices);
  expect((await loadPlan(store, [OLD, 'https://rival.example'])).choices).toEqual({});
});
