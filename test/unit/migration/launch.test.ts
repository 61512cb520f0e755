import { expect, test } from 'vitest';
import { LOOSE } from '@/lib/compare/request';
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
  const show = () => list.show({}, { comparison: { against, swapped: false, matching: LOOSE } });
  await show();
  return { site, service: list.service, show };
}

test('a page without a candidate is to review, and one that keeps its path is not counted as matched', async () => {
  const { comparison, shown } = await (await relaunch()).show();
  expect([comparison, shown]).toMatchObject([{ plan: { ambiguous: 1, matched: 2, removed: 0, unmoved: 1 } }, 1]);
});

test('the rules hold the moved pages, and a table names the page without a target', async () => {
  const { service } = await relaunch();
  const { text, leftOut } = await service.writeRules('netlify', {
    oldOrigin: OLD,
    newOrigin: SITE,
    changesDomain: false,
  });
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
