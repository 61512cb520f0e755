import { expect, test } from 'vitest';
import { Comparer } from '@/lib/compare/comparer';
import { EXACT } from '@/lib/compare/request';
import { noteCells } from '@/lib/export/note-cells';
import { EMPTY_QUERY } from '@/lib/model/query';
import { buildView, forChanges } from '@/lib/query/build-view';
import { OWN_AGENT } from '@/lib/read/robots/robots-file';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import { saveCheck } from '@/lib/store/page-checks';
import { SITE } from '../scan/mock-network';
import { urlset } from '../scan/samples';
import { Tracking } from './tracking';

const ROBOTS = `Sitemap: ${SITE}/1.xml\nSitemap: ${SITE}/2.xml`;
const watched = (routes, choices = {}) =>
  new Tracking({ '/robots.txt': ROBOTS, '/2.xml': urlset(), ...routes }).watch(choices);
/** Each row is "path image name". */
const pictured = (rows) =>
  `<urlset>${rows
    .map((row) => row.split(' '))
    .map(
      ([path, image, name = '']) =>
        `<url><loc>${SITE}${path}</loc><image:image><image:loc>${SITE}/${image}.jpg</image:loc><image:title>${name}</image:title></image:image></url>`,
    )
    .join('')}</urlset>`;
const product = (sku, price = 10) => ({
  headers: { 'content-type': 'text/html' },
  body: `<h1>Oar</h1><script type="application/ld+json">{"@type":"Product","name":"Oar","sku":"${sku}","offers":{"price":${price},"priceCurrency":"EUR"}}</script>`,
});

async function comparing({ site: { store, id } }: Tracking) {
  const [comparer, listing] = [new Comparer(store), await new LoadedScan(store, id).whole()];
  const request = { against: { kind: 'scan', scanId: id - 1 }, swapped: false, matching: EXACT } as const;
  return () => comparer.compare(listing, 1, request, OWN_AGENT);
}

test.each([
  ['its image', ['/a 1 Oar'], ['/b 1 Paddle'], ['moved /b']],
  ['its name', ['/a 1 Oar'], ['/b 2 Oar'], ['moved /b']],
  ['only a like address', ['/phone-15 1'], ['/phone-16 2'], ['added /phone-16', 'removed /phone-15']],
  ['an image that another page has', ['/a 1', '/c 1'], ['/b 1', '/c 1'], ['added /b', 'removed /a']],
  ['a name that two new pages have', ['/a 1 Oar'], ['/b 2 Oar', '/c 3 Oar'], ['added /b', 'added /c', 'removed /a']],
])('a new page that shares with a dropped one %s', async (_, before, after, log) => {
  const shop = await watched({ '/1.xml': pictured(before) });
  await shop.nextDay({ '/1.xml': pictured(after) });
  expect(await shop.log()).toEqual(log);
});

test('a renamed product is known by its SKU, with its new price, and its successor is not by its picture', async () => {
  const shop = await watched(
    { '/1.xml': pictured(['/a 1', '/v1 2']), '/a': product('A'), '/v1': product('V1') },
    { pages: 9 },
  );
  await shop.nextDay();
  await shop.nextDay({ '/1.xml': pictured(['/b 3', '/v2 2']), '/b': product('A', 8), '/v2': product('V2') });
  expect(await shop.log()).toEqual(['price /b', 'moved /b', 'added /v2', 'removed /v1']);
});

test('a redirect that a later check finds turns an open comparison into a move', async () => {
  const shop = await watched({ '/1.xml': urlset('/a') });
  await shop.nextDay({ '/1.xml': urlset('/b') });
  const compare = await comparing(shop);
  expect((await compare()).result(EMPTY_QUERY).counts).toMatchObject({ added: 1, removed: 1, moved: 0 });
  const { store, id: scanId } = shop.site;
  const outcome = { kind: 'answered', status: 200, finalUrl: `${SITE}/b`, redirected: true, noindex: false } as const;
  await saveCheck(store, { scanId, rev: 0, total: 1, done: 1, gapMs: 0, state: 'done' }, [
    { scanId, rev: 0, url: `${SITE}/a`, outcome },
  ]);
  const comparison = await compare();
  expect(comparison.result(EMPTY_QUERY).counts).toMatchObject({ added: 0, removed: 0, moved: 1 });
  const [{ rows, notes }] = buildView(comparison.pieces(['moved']), forChanges(EMPTY_QUERY), undefined, []).view
    .segments;
  expect(noteCells(notes(rows[0]), '')).toMatchObject({ change: 'moved', previous_url: `${SITE}/a` });
  await shop.settle();
  expect(await shop.log()).toEqual(['moved /b']);
});

test('session ids make no page new, and a page finds its earlier price across them', async () => {
  const visit = (id, price) => {
    const paths = [`/a;jsessionid=${id}`, `/b?PHPSESSID=${id}`, `/b?PHPSESSID=${id}x`, '/c', `/c?PHPSESSID=${id}`];
    return { '/1.xml': urlset(...paths), [paths[0]]: product('A', price) };
  };
  const shop = await watched(visit(1, 10), { pages: 9 });
  await shop.nextDay(visit(2, 10));
  await shop.nextDay(visit(3, 8));
  expect(await shop.log()).toEqual(['price /a;jsessionid=3']);
});

test.each([
  [403, 403, { added: 1, removed: 1, unknown: 0 }, [`${SITE}/2.xml`]],
  [401, 403, { added: 0, removed: 0, unknown: 2 }, []],
  [500, 500, { added: 0, removed: 0, unknown: 2 }, []],
])('beside a file that answers %i and then %i, the changes are %j', async (first, second, counts, ignored) => {
  const shop = await watched({ '/1.xml': urlset('/a'), '/2.xml': { status: first } });
  await shop.nextDay({ '/1.xml': urlset('/b'), '/2.xml': { status: second } });
  expect((await (await comparing(shop))()).result(EMPTY_QUERY)).toMatchObject({ counts, ignored });
});
