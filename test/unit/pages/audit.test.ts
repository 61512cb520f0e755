import { expect, onTestFinished, test, vi } from 'vitest';
import { checkCells } from '@/lib/export/note-cells';
import { DEFAULT_CRAWL } from '@/lib/model/limits';
import { linkId } from '@/lib/pages/links';
import { PageQueue } from '@/lib/pages/queue';
import { listService } from '../app/listing';
import { Harness } from '../scan/harness';
import { SITE, short } from '../scan/mock-network';
import { check } from './checking';

const page = (title, links = [], head = '') => ({
  headers: { 'content-type': 'text/html' },
  body: `<title>${title}</title>${head}<h1>${title}</h1>${links.map((link) => (link[0] === '<' ? link : `<a href="${link}">x</a>`)).join('')}`,
});
const entry = (path, more = '') => `<url><loc>${SITE}${path}</loc>${more}</url>`;

async function audit(listed, routes, owner = {}, hops = {}) {
  const entries = listed.map((each) => (each[0] === '<' ? each : entry(each)));
  const site = new Harness({
    '/sitemap.xml': `<urlset xmlns:x="http://www.w3.org/1999/xhtml">${entries.join('')}</urlset>`,
    ...routes,
  });
  await site.scan();
  await site.store.updateSite(SITE, { own: true });
  site.network.sent = [];
  const paths = entries.map((each) => short(/<loc>([^<]*)/.exec(each)[1]));
  return { site, paths, pages: await check(site, paths, 'start', { kind: 'audit', ...owner }, undefined, hops) };
}

async function found(site) {
  vi.useRealTimers();
  const { service, show } = listService(site);
  await show();
  return Object.fromEntries((await service.findings()).map(({ code, examples }) => [code, examples]));
}
const pathsOf = (examples = []) => examples.map(({ url }) => short(url));

test('finds broken links, orphans and unlisted pages, and asks for each page once', async () => {
  const { site } = await audit(['/', '/a', '/moved-here', '/in-menu', '/orphan', '/thanks'], {
    '/': page('Home', ['/a?utm_source=home', '/old', '/gone', '/new', '<p hidden><a href="/in-menu">x</a></p>']),
    '/a': page('A', ['/gone', '/secret', '/price.pdf']),
    '/old': { redirect: '/target' },
    '/target': page('Target', ['/moved-here', '/target']),
    '/moved-here': page('Moved'),
    '/in-menu': page('In a menu'),
    '/new': page('New'),
    '/secret': page('Secret', [], '<meta name="robots" content="noindex">'),
    '/orphan': page('Orphan', ['/orphan']),
    '/thanks': page('Thanks', [], '<meta name="robots" content="noindex">'),
  });
  const findings = await found(site);
  expect(pathsOf(findings['broken-link'])).toEqual(['/gone', '/price.pdf']);
  expect(findings['broken-link'][0].linked).toEqual({ count: 2, from: [`${SITE}/`, `${SITE}/a`] });
  expect(pathsOf(findings['orphan-page'])).toEqual(['/orphan']);
  expect(pathsOf(findings['not-in-sitemap'])).toEqual(['/new', '/target']);
  expect(site.network.requested).toEqual([...new Set(site.network.requested)]);
});

test('pages that only the further pages of a list link to are no orphans', async () => {
  const { site } = await audit(['/', '/a', '/b'], {
    '/': page('Home', ['/?page=2']),
    '/?page=2': page('Two', ['/a', '/?page=3']),
    '/?page=3': page('Three', ['/b']),
    '/a': page('A'),
    '/b': page('B'),
  });
  const findings = await found(site);
  expect([findings['orphan-page'], findings['not-in-sitemap']]).toEqual([undefined, undefined]);
});

test.each([
  ['refuses us', { status: 403 }],
  ['is down', { status: 500 }],
  [
    'is made by scripts',
    { headers: { 'content-type': 'text/html' }, body: '<div></div><script src="/a.js"></script>' },
  ],
])('no page is called an orphan while one that may link to it %s', async (_, answer) => {
  const { site } = await audit(['/', '/shelf', '/a'], {
    '/': page('Home', ['/shelf']),
    '/shelf': answer,
    '/a': page('A'),
  });
  expect((await found(site))['orphan-page']).toBeUndefined();
});

test('a refusal, silence and a redirect that cannot be followed are named, but are no fault of the site', async () => {
  const { site, pages } = await audit(['/', '/a', '/b', '/c'], {
    '/': page('Home', ['/a', '/b', '/c']),
    '/a': { status: 403 },
    '/b': { delayMs: 60_000 },
    '/c': { redirect: '/c' },
  });
  const findings = await found(site);
  expect([findings['page-failed'], findings['broken-link']]).toEqual([undefined, undefined]);
  expect(findings['page-unchecked'].map(({ url, detail }) => `${short(url)} ${detail}`)).toEqual([
    '/a 403',
    '/b timeout',
  ]);
  expect(findings['page-redirected']).toMatchObject([{ detail: 'redirect-failed' }]);
  expect(['/a', '/b', '/c'].map((path) => checkCells(pages.get(SITE + path)).check)).toEqual([
    'refused',
    'timeout',
    'redirect-failed',
  ]);
});

test('a paused audit goes on in a new worker without asking for any page again', async () => {
  const busy = { status: 429 };
  const { site, paths, pages } = await audit(['/'], {
    '/': page('Home', ['/a', '/b', '/c', '/d']),
    '/a': page('A', ['/e']),
    '/b': busy,
    '/c': busy,
    '/d': busy,
  });
  expect(pages.run.state).toBe('paused');
  for (const path of ['/b', '/c', '/d', '/e']) site.network.routes[path] = page(path);
  site.network.sent = [];
  expect((await check(site, paths, 'continue')).run).toMatchObject({ state: 'done', done: 6, audited: true });
  expect(site.network.requested.filter((path) => path.length < 3)).toEqual(['/b', '/c', '/d', '/e']);
});

test('pages that contradict their entries, or share a title, are named with both values', async () => {
  const dated = (day) => `<meta property="article:modified_time" content="${day}T10:00:00Z">`;
  const { site } = await audit(
    [
      entry('/', `<lastmod>2026-03-02</lastmod><x:link rel="alternate" hreflang="de" href="${SITE}/de"/>`),
      entry('/a', '<lastmod>2026-06-01</lastmod>'),
      '/b',
    ],
    {
      '/': page('Home', ['/a', '/b'], `${dated('2026-03-01')}<link rel="alternate" hreflang="de" href="/deutsch">`),
      '/a': page('Shop', [], dated('2024-01-05')),
      '/b': page('Shop'),
    },
  );
  expect(await found(site)).toMatchObject({
    'lastmod-mismatch': [{ url: `${SITE}/a`, versus: { sitemap: '2026-06-01', page: '2024-01-05' } }],
    'hreflang-mismatch': [{ detail: 'de', versus: { sitemap: `${SITE}/de`, page: `${SITE}/deutsch` } }],
    'duplicate-title': [{ url: `${SITE}/a` }, { url: `${SITE}/b` }],
  });
});

test('a page that is closed to Googlebot alone is not indexable', async () => {
  const { pages } = await audit(['/', '/a'], {
    '/robots.txt': 'User-agent: Googlebot\nDisallow: /a',
    '/': page('Home'),
    '/a': page('A'),
  });
  expect(pages.summary()).toMatchObject({ checked: 2, indexable: 1 });
});

test('stored links keep their numbers', () => {
  expect(linkId('https://shop.example/a')).toMatchInlineSnapshot(`-3118933198777581`);
});

const refresh = (to) => page('Moved', [], `<meta http-equiv="refresh" content="0; url=${to}">`);
const html = (body) => ({ headers: { 'content-type': 'text/html' }, body });

test.each([
  [
    'a redirect to a copy of it',
    {
      '/': page('Home', ['/old']),
      '/old': { redirect: '/copy' },
      '/copy': page('A', [], '<link rel="canonical" href="/a">'),
    },
  ],
  ['two meta refreshes', { '/': page('Home', ['/one']), '/one': refresh('/two'), '/two': refresh('/a') }],
  ['a link with www. and a final slash', { '/': page('Home', [`${SITE.replace('//', '//www.')}/a/`]) }],
  ['an image map', { '/': page('Home', ['<map><area href="/a"></map>']) }],
  ['a home page that wants a cookie', { '/': { redirect: '/' } }],
  [
    'a page that has crashed',
    {
      '/': page('Home', ['/shelf']),
      '/shelf': html('<b>Fatal error</b>: Uncaught Error: no database in /var/www/index.php on line 3'),
    },
  ],
])('a page behind %s is no orphan', async (_, routes) => {
  const { site } = await audit(['/', '/a'], { '/a': page('A'), ...routes });
  expect((await found(site))['orphan-page']).toBeUndefined();
});

test('a page on a subdomain is no orphan where the main host links to it, or its home page was not read', async () => {
  const [blog, help] = ['//blog.', '//help.'].map((start) => SITE.replace('//', start));
  const others = [`${blog}/`, `${blog}/post`, `${blog}/lone`, `${help}/faq`];
  const { site } = await audit(['/', ...others.map((url) => `<url><loc>${url}</loc></url>`)], {
    [`${blog}/`]: page('Blog'),
    [`${help}/faq`]: page('FAQ'),
    '/': page('Home', [`${blog}/post`]),
    [`${blog}/post`]: page('Post'),
    [`${blog}/lone`]: page('Lone'),
  });
  expect((await found(site))['orphan-page']).toEqual([{ url: `${blog}/lone` }]);
});

test('an address that Cloudflare hides is no broken link, and neither is a link on an error page', async () => {
  const { site } = await audit(['/', '/gone/'], {
    '/': page('Home', ['/cdn-cgi/l/email-protection#a1b2']),
    '/gone/': { ...page('Not found', ['contact']), status: 404 },
  });
  expect((await found(site))['broken-link']).toBeUndefined();
});

test('an app whose frame is the same at every address has no soft 404s', async () => {
  const random = vi.spyOn(crypto, 'randomUUID').mockReturnValue('0-0-0-0-1');
  onTestFinished(() => random.mockRestore());
  const frame = html(
    '<title>Lamps</title><h1>Lamps</h1><p>Free delivery on every order</p><a href="/">Home</a><div id="root"></div><script src="/app.js"></script>',
  );
  const { site, pages } = await audit(['/', '/a'], { '/': frame, '/a': frame, '/sitemap-lantern-00001': frame });
  expect(site.network.requested).toContain('/sitemap-lantern-00001');
  expect(pages.summary()).toMatchObject({ counts: { 'soft-404': 0 }, sawAllLinks: false });
});

test('an unlisted page is missing once, however links and redirects spell it', async () => {
  const { site } = await audit(['/'], {
    '/': page('Home', ['/offer', '/new', '/new/']),
    '/offer': { redirect: '/new?utm_source=offer' },
    '/new?utm_source=offer': page('New'),
    '/new': page('New'),
    '/new/': page('New'),
  });
  expect(pathsOf((await found(site))['not-in-sitemap'])).toEqual(['/new']);
});

test('a link that is gone from a page when it is read again no longer counts', async () => {
  const { site, pages } = await audit(['/'], { '/': page('Home', ['/gone']) });
  expect((await pages.inbound()).get(linkId(`${SITE}/gone`)).count).toBe(1);
  site.network.routes['/'] = page('Home');
  await check(site, ['/']);
  await pages.load();
  expect((await pages.inbound()).size).toBe(0);
});

const withCookies = (site) =>
  site.network.sent.filter(({ cookies, url }) => cookies && !url.includes('lantern')).map(({ url }) => url);
const ACTIONS = ['/admin/post/7/delete', '/?add-to-cart=5', '/logout', '/extra'];

test.each([
  ['a sign-in', { redirect: '/login' }],
  ['a refusal', { status: 403 }],
  ['a maintenance page', { status: 503 }],
  ['a browser check', { status: 403, headers: { 'cf-mitigated': 'challenge' } }],
])('an audit sends cookies only to listed pages, and %s behind a link is unknown', async (_, wall) => {
  const guarded =
    (reply) =>
    ({ cookies }) =>
      cookies ? reply : wall;
  const { site, pages } = await audit(
    ['/', '/a'],
    {
      '/': guarded(page('Home', ACTIONS)),
      '/a': guarded(page('A')),
      '/login': page('Log in'),
      ...Object.fromEntries(ACTIONS.map((path) => [path, guarded(page('Done', ['/a']))])),
    },
    { cookies: true },
  );
  expect(withCookies(site)).toEqual(['/', '/a']);
  expect(pages.summary()).toMatchObject({ run: { state: 'done' }, unread: { url: SITE + ACTIONS[0] } });
  const findings = await found(site);
  expect(pathsOf(findings['link-unchecked']).sort()).toEqual(ACTIONS.toSorted());
  expect(['broken-link', 'orphan-page', 'not-in-sitemap'].filter((code) => findings[code])).toEqual([]);
});

test('Follow links sends no cookies after a retry with them, and neither does a check of what it found', async () => {
  const site = new Harness({
    '/sitemap.xml': ({ cookies }) => (cookies ? `<urlset>${entry('/a')}</urlset>` : { status: 403 }),
    '/a': page('A', ['/logout']),
    '/logout': page('Goodbye'),
  });
  await site.scan();
  await site.command({ kind: 'retry', cookies: true });
  await site.store.updateSite(SITE, { own: true });
  site.network.sent = [];
  await site.command({ kind: 'explore', wanted: { source: 'crawl', pageUrl: `${SITE}/a`, limits: DEFAULT_CRAWL } });
  expect(site.network.requested).toContain('/logout');
  expect(withCookies(site)).toEqual([]);
  await check(site, ['/a', '/logout'], 'start', { cookies: true });
  expect(withCookies(site)).toEqual(['/a']);
});

const TWIN = SITE.replace('//', '//www.');

test.each([
  ['blocked', '/?page=2', `${SITE}/?page=2`],
  ['twin', `${TWIN}/hub`, `${TWIN}/hub`],
  ['nofollow', '<a rel="nofollow" href="/hub">x</a>', `${SITE}/hub`],
  ['limit', '/x/x/x/hub', `${SITE}/x/x/x/hub`],
])('a linked page that is not read (%s) is named, and leaves orphans unknown', async (reason, link, url) => {
  const { site, pages } = await audit(['/', '/a'], {
    '/robots.txt': 'User-agent: *\nDisallow: /*?page=',
    '/': page('Home', [link]),
    '/a': page('A'),
  });
  expect(site.network.requested).not.toContain(short(url));
  expect(pages.summary().unread).toEqual({ url, reason });
  expect((await found(site))['orphan-page']).toBeUndefined();
});

test('a page that is read by another link or spelling hides no orphan', async () => {
  const { site } = await audit(['/', '/a', '/lone'], {
    '/': page('Home', [`${TWIN}/a/`, '<a rel="nofollow" href="/hub">x</a>', '/photo.jpg']),
    '/a': page('A', ['/hub']),
    '/hub': page('Hub'),
    '/lone': page('Lone'),
  });
  expect(pathsOf((await found(site))['orphan-page'])).toEqual(['/lone']);
});

test('a page that failed in the audit stays named after a check, which follows none of its links', async () => {
  const { site, pages } = await audit(['/', '/shelf', '/a'], {
    '/': page('Home', ['/shelf']),
    '/shelf': { status: 500 },
    '/a': page('A'),
  });
  expect(pages.summary().unread).toMatchObject({ url: `${SITE}/shelf`, check: { outcome: { status: 500 } } });
  site.network.routes['/shelf'] = page('Shelf', ['/hub']);
  expect((await check(site, ['/shelf'])).summary()).toMatchObject({
    sawAllLinks: false,
    unread: { url: `${SITE}/shelf` },
  });
});

const SHOP = {
  '/robots.txt': 'User-agent: *\nDisallow: /cart\nDisallow: /*?page=',
  '/': page('Home', ['/a', '/b', '/cart']),
  '/a': page('A', ['/cart']),
  '/b': page('B'),
  '/lone': page('Lone'),
  '/thanks': page('Thanks', [], '<meta name="robots" content="noindex">'),
};
const auditShop = (routes = {}, options = {}) =>
  audit(['/', '/a', '/b', '/lone', '/thanks'], { ...SHOP, ...routes }, options);
const numbered = (start, length) => Array.from({ length }, (_, at) => `${start}${at}`);

async function unlinked(site) {
  vi.useRealTimers();
  const { service, show } = listService(site);
  await show();
  return (await service.findings())
    .filter(({ code }) => code === 'orphan-page' || code === 'no-link-found')
    .map(({ code, examples, unreadPages }) => [code, pathsOf(examples), unreadPages]);
}

test.each([
  ['a blocked cart', {}, 1],
  ['a blocked cart and a page that is down', { '/b': { status: 500 } }, 2],
  ['a blocked cart and a home page that redirects', { '/': { redirect: '/start' }, '/start': SHOP['/'] }, 1],
])('a shop with %s names the pages without a known link, and counts the unread', async (_, routes, unread) => {
  const { site } = await auditShop(routes);
  expect(await unlinked(site)).toEqual([['no-link-found', ['/lone'], unread]]);
});

test('pages without a known link stay named after they are checked', async () => {
  const { site } = await auditShop();
  await check(site, ['/', '/a', '/lone']);
  expect(await unlinked(site)).toEqual([['no-link-found', ['/lone'], 1]]);
});

test('an orphan is named once where every page was read', async () => {
  const { site } = await auditShop({ '/robots.txt': '', '/cart': page('Cart') });
  expect(await unlinked(site)).toEqual([['orphan-page', ['/lone'], 0]]);
});

test.each([
  ['the home page is down', { '/': { status: 500 }, '/a': page('A', ['/b']), '/b': page('B', ['/a']) }],
  ['the home page is gone', { '/': { status: 404 }, '/a': page('A', ['/b', '/cart']), '/b': page('B', ['/a']) }],
  ['scripts make a page', { '/b': html('<div></div><script src="/a.js"></script>') }],
  ['many linked pages are blocked', { '/b': page('B', numbered('/cart/', 10)) }],
  ['most pages refuse us', { '/a': { status: 403 }, '/b': { status: 500 }, '/thanks': { status: 500 } }],
  ['most pages lie behind a blocked second page', { '/': page('Home', ['/?page=2']) }],
])('no page is said to lack a link where %s', async (_, routes) => {
  const { site } = await auditShop(routes);
  expect(await unlinked(site)).toEqual([]);
});

test('a sample names no page without a link', async () => {
  const { site } = await auditShop({ '/b': { status: 500 } }, { kind: 'sample' });
  expect(await unlinked(site)).toEqual([]);
});

test('an audit that meets a limit does not know how many pages are unread', () => {
  const queueOf = (pages) => new PageQueue([`${SITE}/`], { id: 'audit', isAudit: true, levels: 9, pages });
  const [whole, cut, flooded] = [queueOf(3), queueOf(2), queueOf(3)];
  for (const queue of [whole, cut]) queue.follow(queue.pages[0], [`${SITE}/a`, `${SITE}/b`]);
  for (const url of numbered(`${SITE}/cart/`, 2000)) flooded.noteUnread({ url, reason: 'blocked' });
  expect([whole, cut, flooded].map(({ unreadCount }) => unreadCount)).toEqual([0, undefined, undefined]);
});

test('a redirect is broken where its chain shows a circle, and unknown where the chain is hidden', async () => {
  const circle = (path) => [1, 2].map(() => ({ status: 302, to: SITE + path }));
  const paths = ['/listed', '/linked', '/hidden'];
  const { site } = await audit(
    ['/', '/listed'],
    { '/': page('Home', paths), ...Object.fromEntries(paths.map((path) => [path, { redirect: path }])) },
    {},
    { [`${SITE}/listed`]: circle('/listed'), [`${SITE}/linked`]: circle('/linked') },
  );
  const findings = await found(site);
  expect(pathsOf(findings['broken-link']).sort()).toEqual(['/linked', '/listed']);
  expect(['page-failed', 'page-redirected', 'link-unchecked'].map((code) => pathsOf(findings[code]))).toEqual([
    ['/listed'],
    [],
    ['/hidden'],
  ]);
});

test('an address with a query is missing from the sitemap only where the query names a page', async () => {
  const pages = ['/show?id=2', '/view?item=2'];
  const links = ['/a?add-to-cart=5', '/a?variant_id=3', '/search?q=oak', '/login?next=/account', '/login', ...pages];
  const { site } = await audit(['/', '/a', '/view?item=1'], {
    '/': page('Home', links),
    ...Object.fromEntries(['/a', '/view?item=1', ...links].map((path) => [path, page(path)])),
  });
  expect(pathsOf((await found(site))['not-in-sitemap']).sort()).toEqual(pages);
});

test('pages for two regions may share a title, but not two pages for one', async () => {
  const regional = (title, code, path) => page(title, [], `<link rel="alternate" hreflang="${code}" href="${path}">`);
  const { site } = await audit(['/gb/chair', '/us/chair', '/stool', '/seat'], {
    '/gb/chair': regional('Chair', 'en-GB', '/gb/chair'),
    '/us/chair': regional('Chair', 'en-US', '/us/chair'),
    '/stool': regional('Stool', 'en-GB', '/stool'),
    '/seat': regional('Stool', 'en-GB', '/seat'),
  });
  expect(pathsOf((await found(site))['duplicate-title'])).toEqual(['/stool', '/seat']);
});

test('a refused page stays in the written sitemap, and the CSV says where it names only some links', async () => {
  const shelves = [1, 2, 3, 4, 5, 6].map((at) => `/shelf-${at}`);
  const { site } = await audit(['/busy', '/private', ...shelves], {
    '/robots.txt': 'User-agent: *\nDisallow: /private',
    '/': page('Home'),
    '/busy': { status: 403 },
    ...Object.fromEntries(shelves.map((path) => [path, page(path, ['/gone'])])),
  });
  vi.useRealTimers();
  const { service, show, text } = listService(site);
  expect(await show()).toMatchObject({ counts: { listed: 7 }, check: { checked: 6, skipped: 2, tried: 7 } });
  expect(await text('sitemap')).toContain('<loc>/busy</loc>');
  const csv = await (await service.writeFindings({})).text.text();
  expect(csv).toContain(`page-unchecked,note,${SITE}/busy,403,`);
  expect(csv).toContain('404 (linked_from names 5 of 6)');
});
