import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unseenNews } from '@/lib/sites/news';
import { entriesSince, listedSites } from '@/lib/sites/records';
import { deleteScan } from '@/lib/store/clean-up';
import { page } from '../scan/harness';
import { SITE, short } from '../scan/mock-network';
import { urlset } from '../scan/samples';
import { Tracking } from './tracking';

const FILES = ['/1.xml', '/2.xml'];
const declaring = (files, rules = '') => `${rules}${files.map((file) => `Sitemap: ${SITE}${file}`).join('\n')}`;
const watched = (routes = {}, choices = {}) =>
  new Tracking({
    '/robots.txt': declaring(FILES),
    '/1.xml': urlset('/a', '/b'),
    '/2.xml': urlset('/c'),
    ...routes,
  }).watch(choices);
const dated = (dates) =>
  `<urlset>${Object.entries(dates)
    .map(([path, day]) => `<url><loc>${SITE}${path}</loc><lastmod>${day}</lastmod></url>`)
    .join('')}</urlset>`;

test('a page that came and went stays news until it is seen, and outlives its scans', async () => {
  const shop = await watched();
  await shop.nextDay({ '/2.xml': urlset('/c', '/flash') });
  await shop.nextDay({ '/2.xml': urlset('/c') });
  await shop.nextDay({ '/2.xml': urlset('/c', '/flash') });
  for (const id of [1, 2, 3]) await deleteScan(shop.site.store, id);
  await shop.nextDay();
  expect(await shop.log()).toEqual(['added /flash', 'removed /flash', 'back /flash']);
  expect(shop.notified).toEqual([{ added: 1 }, { removed: 1 }, { added: 1 }]);
  const record = await shop.record();
  expect(unseenNews(record)).toEqual({ added: 2, removed: 1 });
  await shop.command({ kind: 'seen', upTo: { [SITE]: record.tallies[1].at } });
  expect(unseenNews(await shop.record())).toEqual({ added: 1 });
});

test('while a file fails, what came is logged, and what went waits for it', async () => {
  const shop = await watched();
  await shop.nextDay({ '/1.xml': urlset('/a', '/new'), '/2.xml': { status: 500 } });
  expect([await shop.log(), (await shop.record()).gap]).toMatchObject([['added /new'], { seen: false }]);
  await shop.nextDay({ '/2.xml': urlset('/c') });
  expect([await shop.log(), (await shop.record()).gap]).toEqual([['added /new', 'removed /b'], undefined]);
});

test('a file that is missing twice running is named and left out, and its pages are not called dropped', async () => {
  const shop = await watched();
  await shop.nextDay({ '/1.xml': urlset('/a'), '/2.xml': { status: 404 } });
  await shop.nextDay();
  await shop.nextDay({ '/1.xml': urlset('/a', '/new') });
  expect(await shop.log()).toEqual(['left-out /2.xml', 'removed /b', 'added /new']);
});

test('going on without a file keeps the changes in the others', async () => {
  const shop = await watched();
  await shop.nextDay({ '/1.xml': urlset('/a'), '/2.xml': { status: 404 } });
  await shop.command({ kind: 'accept', origins: [SITE] });
  expect(await shop.log()).toEqual(['left-out /2.xml', 'removed /b']);
});

test.each([
  ['with other pages', ['/d', '/e']],
  ['empty', []],
])('a file that was left out and comes back %s is news, once', async (_, paths) => {
  const shop = await watched();
  await shop.nextDay({ '/2.xml': { status: 404 } });
  await shop.command({ kind: 'accept', origins: [SITE] });
  await shop.nextDay({ '/2.xml': urlset(...paths) });
  await shop.nextDay();
  const { entries } = await entriesSince(shop.site.store, await shop.record(), 0);
  expect(entries.map(({ kind, url, after }) => [kind, short(url), after])).toEqual([
    ['left-out', '/2.xml', undefined],
    ['left-out', '/2.xml', paths.length],
  ]);
});

const FRESH = 'https://fresh.example';
const freshList = (...paths) => urlset(...paths).replaceAll(SITE, FRESH);
const redirecting = (...paths) => Object.fromEntries(paths.map((path) => [path, { redirect: FRESH + path }]));

test.each([
  ['its robots.txt', { [`${FRESH}/robots.txt`]: `Sitemap: ${FRESH}/sitemap.xml` }],
  ['no robots.txt', {}],
])('a site that redirects every path to a new host with %s has moved, and has dropped nothing', async (_, robots) => {
  const shop = await new Tracking({ '/sitemap.xml': urlset('/a', '/b', '/c') }).watch();
  await shop.nextDay({
    ...redirecting('/robots.txt', '/sitemap.xml'),
    ...robots,
    [`${FRESH}/sitemap.xml`]: freshList('/a', '/b', '/c'),
  });
  await shop.nextDay();
  expect(await shop.log()).toEqual([]);
  expect(await shop.record()).toMatchObject({
    gap: { acceptable: false },
    figures: { cause: { kind: 'moved', url: `${FRESH}/` } },
  });
});

test('a site that redirected before it was watched still has its changes logged', async () => {
  const shop = await watched({
    ...redirecting('/robots.txt', '/sitemap.xml'),
    [`${FRESH}/sitemap.xml`]: freshList('/a'),
  });
  await shop.nextDay({ [`${FRESH}/sitemap.xml`]: freshList('/a', '/b') });
  expect(await shop.log()).toEqual([`added ${FRESH}/b`]);
});

test('a site that only lists another host has not moved', async () => {
  const shop = await watched({ '/1.xml': freshList('/a'), '/2.xml': freshList('/b') });
  expect((await shop.record()).figures).toMatchObject({ cause: undefined, list: { isElsewhere: true } });
});

test('after a partial baseline, new pages count in files of another kind than the missing one', async () => {
  const shop = await watched({
    '/robots.txt': declaring(['/posts.xml', '/goods.xml']),
    '/posts.xml': urlset('/a'),
    '/goods.xml': { status: 500 },
  });
  await shop.nextDay({ '/posts.xml': urlset('/a', '/new'), '/goods.xml': urlset('/oar') });
  expect(await shop.log()).toEqual(['left-out /goods.xml', 'added /new']);
});

test('a watch tells what an owner fears, each once', async () => {
  const shop = await watched({ '/1.xml': urlset('/a', '/b', '/d', '/e') });
  await shop.nextDay({
    '/1.xml': urlset('/a'),
    '/robots.txt': declaring(FILES, 'User-agent: Googlebot\nDisallow: /\n'),
  });
  await shop.nextDay({ '/1.xml': { status: 404 }, '/2.xml': { status: 404 } });
  await shop.nextDay();
  expect((await shop.log()).filter((line) => !line.startsWith('removed'))).toEqual([
    'shrunk /',
    'googlebot-blocked /robots.txt',
    'sitemap-gone /',
  ]);
});

test('only the watched part counts, and a rebuild never', async () => {
  const paths = Array.from({ length: 12 }, (_, n) => `/shop/${n}`);
  const on = (day) => dated(Object.fromEntries(paths.map((path) => [path, day])));
  const shop = await watched(
    { '/1.xml': on('2026-01-01') },
    { filter: { text: 'shop/' }, kinds: ['added', 'redated'] },
  );
  await shop.nextDay({ '/1.xml': on('2026-06-15'), '/2.xml': urlset('/c', '/blog', '/shop/new') });
  expect([await shop.log(), shop.notified]).toEqual([['added /shop/new', 'added /blog', 'rebuilt /'], [{ added: 1 }]]);
});

test('a watch reads pages within its limit, and carries the rest over', async () => {
  const costs = (price) => ({
    headers: { 'content-type': 'text/html' },
    body: `<h1>Oar</h1><script type="application/ld+json">{"@type":"Product","name":"Oar","offers":{"price":${price},"priceCurrency":"EUR"}}</script>`,
  });
  const paths = ['/a', '/b', '/c'];
  const shopAt = (day, price) => ({
    '/1.xml': dated(Object.fromEntries(paths.map((path) => [path, day]))),
    '/2.xml': urlset(),
    ...Object.fromEntries(paths.map((path) => [path, costs(price)])),
  });
  const shop = await watched(shopAt('2026-01-01', 10), { pages: 2 });
  await shop.nextDay();
  await shop.nextDay();
  shop.site.network.sent = [];
  await shop.nextDay(shopAt('2026-06-18', 8));
  expect(shop.site.network.requested.filter((url) => paths.includes(url))).toHaveLength(2);
  await shop.nextDay();
  expect(shop.notified).toEqual([{ cheaper: 2 }, { cheaper: 1 }]);
});

test('a pasted site that answers only with www. takes that address', async () => {
  const www = 'https://www.shop.example';
  const sites = new Tracking({
    '/robots.txt': { unreachable: true },
    [`${www}/sitemap.xml`]: `<urlset><url><loc>${www}/a</loc></url></urlset>`,
  });
  await sites.command({ kind: 'add', targets: [page()] });
  await sites.settle();
  expect(await listedSites(sites.site.store)).toMatchObject([{ origin: www, figures: { list: { urls: 1 } } }]);
});

test('a page that came and went while a file began to refuse is logged as gone', async () => {
  const shop = await watched();
  await shop.nextDay({ '/1.xml': urlset('/a', '/b', '/flash'), '/2.xml': { status: 403 } });
  await shop.nextDay({ '/1.xml': urlset('/a', '/b') });
  expect(await shop.log()).toEqual(['added /flash', 'left-out /2.xml', 'removed /flash']);
});

test('deleting the newest scan loses no change, and repeats none', async () => {
  const shop = await watched();
  await shop.nextDay({ '/1.xml': urlset('/new') });
  await deleteScan(shop.site.store, shop.site.id);
  await shop.nextDay({ '/1.xml': urlset('/a', '/new', '/newer') });
  expect(await shop.log()).toEqual(['added /new', 'removed /a', 'removed /b', 'added /newer', 'back /a']);
});

test('over random histories no change is lost, logged twice or invented', async () => {
  const NAMES = ['/a', '/b', '/c', '/d', '/e', '/f'];
  const day = fc.record({
    pages: fc.subarray(NAMES),
    renamed: fc.subarray(NAMES, { maxLength: 2 }),
    split: fc.nat(6),
    fails: fc.constantFrom(undefined, undefined, undefined, ...FILES),
    isLocked: fc.boolean(),
    hasSession: fc.boolean(),
    diesAt: fc.option(fc.nat(8)),
    restarts: fc.boolean(),
    deletes: fc.constantFrom(undefined, undefined, 'newest', 'older'),
  });
  // A page keeps its picture when it is renamed.
  const pictured = (paths, session = '') =>
    `<urlset>${paths.map((path) => `<url><loc>${SITE}${path}${session}</loc><image:image><image:loc>${SITE}${path.slice(0, 2)}.jpg</image:loc></image:image></url>`).join('')}</urlset>`;
  const pathOf = (url) => short(url).replace(/;.*/, '');
  await fc.assert(
    fc.asyncProperty(fc.array(day, { minLength: 3, maxLength: 6 }), async (days) => {
      const shop = await watched({
        '/robots.txt': declaring([...FILES, '/members.xml']),
        '/1.xml': pictured(['/a', '/b']),
        '/2.xml': pictured(['/c']),
        '/members.xml': urlset('/member'),
      });
      const known = new Set(['/a', '/b', '/c']);
      let [read, wasLocked, wasPlain] = [0, false, true];
      for (const [number, today] of days.entries()) {
        const { pages, renamed, split, fails, isLocked, hasSession, diesAt, restarts, deletes } = today;
        const listed = pages.map((name) => (renamed.includes(name) ? `${name}-2` : name));
        const files = [listed.slice(0, split), listed.slice(split)];
        const session = hasSession ? `;jsessionid=${number}` : '';
        let commits = 0;
        if (restarts || diesAt !== null) shop.newWorker(() => (commits++ === diesAt ? 'die' : undefined));
        await shop.nextDay({
          ...Object.fromEntries(
            FILES.map((file, at) => [file, file === fails ? { status: 500 } : pictured(files[at], session)]),
          ),
          '/members.xml': isLocked ? { status: 403 } : urlset('/member'),
        });
        shop.newWorker();
        await shop.site.resume();
        await shop.settle();
        const { store } = shop.site;
        const record = await shop.record();
        const { entries } = await entriesSince(store, record, 0);
        const news = entries.slice(read).filter(({ kind }) => kind !== 'shrunk' && kind !== 'left-out');
        read = entries.length;
        const isPlain = !fails && !isLocked;
        const renames = listed.filter((path) => !known.has(path) && [...known].some((each) => each[1] === path[1]));
        if (isPlain && wasPlain)
          expect(news.filter(({ kind }) => kind === 'moved').map(({ url }) => pathOf(url))).toEqual(renames);
        // Each entry is true today, and changes what the log knows.
        for (const { kind, url, before } of news) {
          const [came, went] = kind === 'removed' ? [undefined, url] : [url, kind === 'moved' ? before : undefined];
          if (went) expect([listed.includes(pathOf(went)), known.delete(pathOf(went))]).toEqual([false, true]);
          if (came) expect([listed.includes(pathOf(came)), known.has(pathOf(came))]).toEqual([true, false]);
          if (came) known.add(pathOf(came));
        }
        if (!fails && (!isLocked || wasLocked)) expect([...known].sort()).toEqual(listed);
        else expect([...known]).toEqual(expect.arrayContaining(files.filter((_, at) => FILES[at] !== fails).flat()));

        const { scanId, isBaseline, against } = record.journal;
        const hasFallback = (await store.scan(against.scanId)) !== undefined;
        if (deletes === 'newest' && hasFallback) await deleteScan(store, scanId);
        for (const { id } of deletes === 'older' ? await store.scans() : [])
          if (id < (isBaseline ? scanId : against.scanId)) await deleteScan(store, id);
        [wasLocked, wasPlain] = [isLocked && deletes !== 'newest', isPlain && deletes !== 'newest'];
      }
    }),
    { seed: 7, numRuns: 12 },
  );
});

test('Scan all now finds what changed after a run that has not ended yet', async () => {
  const shop = await watched();
  await shop.tracker.command({ kind: 'scan' });
  await shop.site.settle();
  shop.site.network.routes['/2.xml'] = urlset('/c', '/new');
  await shop.command({ kind: 'scan' });
  expect(await shop.log()).toEqual(['added /new']);
});
