import { expect, test, vi } from 'vitest';
import { listService } from '../app/listing';
import { SITE } from '../read/sitemap/read';
import { Harness } from '../scan/harness';
import { declares } from '../scan/samples';

async function statusOf(
  open: string,
  listed: string,
  more: { canonical?: string; extra?: string; broken?: boolean } = {},
) {
  const entry = `<url><loc>${listed.replace(/^\//, `${SITE}/`).replaceAll('&', '&amp;')}</loc>${more.extra ?? ''}</url>`;
  const site = new Harness({
    '/robots.txt': `User-agent: *\nDisallow: /cart\n${declares('/sitemap.xml')}`,
    '/sitemap.xml': `<urlset>${entry}${more.broken ? '' : '</urlset>'}`,
  });
  await site.scan();
  const { service, show } = listService(site);
  await show();
  vi.useRealTimers();
  return service.pageStatus({ url: new URL(open, SITE).href, hints: { feeds: [], canonical: more.canonical } });
}

test.each([
  ['/a#top', '/a', 'listed'],
  ['/', SITE, 'listed'],
  ['/möbel/stühle', '/m%c3%b6bel/stühle', 'listed'],
  ['/möbel', '/mo\u0308bel', 'listed'],
  ['/~me/a b?x=1&y=2', '/%7Eme/a%20b?x=1&y=2', 'listed'],
  ['https://bücher.example/a', 'https://BÜCHER.example/a', 'listed'],
  ['/Sale/2026', '/%53a%6ce/2%3026', 'listed'],
  ['/%73ale', '/sale', 'listed'],
  ['/a/b', '/./a/./b', 'listed'],
  ['/a/b', '/a/x/y/../../b', 'listed'],
  ['/a/', '/a/b/..', 'listed'],
  ['/a/b', '/a\\b', 'listed'],
  ['/a/b', '//a//b//', 'variant'],
  ['/', '//', 'variant'],
  ['/a/b', '/a//////b', 'variant'],
  ['/a/', '/a/%69ndex%2Ehtml', 'variant'],
  ['/a/b/', '/a/b/.', 'listed'],
  ['/a/b', '/a/x/%2e%2E/b', 'listed'],
  ['/a/b', '/a/x\\..\\b', 'listed'],
  ['/a/b', '/a/b/../c', 'not-listed'],
  ['/a/b', '/a%2Fb', 'not-listed'],
  ['/a', '/a/', 'variant'],
  ['/a/?utm_source=x', 'http://www.shop.example/a', 'variant'],
  ['/blog/', '/blog/index.html', 'variant'],
  ['/index.php', '/', 'variant'],
  ['/a', '/b/a', 'not-listed'],
  ['/a', '/A', 'not-listed'],
  ['/a?page=2', '/a', 'not-listed'],
  ['/', '/a', 'not-listed'],
  ['/café', '/thé', 'not-listed'],
  ['/café', '/caf\uFFFD', 'unknown'],
  ['/shoes', '/caf\uFFFD', 'not-listed'],
  ['/a', 'https://other.example/a', 'not-listed'],
])('the page %s, where %s is listed, is %s', async (open, listed, kind) => {
  expect((await statusOf(open, listed)).kind).toBe(kind);
});

test('finds a page whose path is very long, and tells it from one that only ends alike', async () => {
  const ending = 'long-'.repeat(8000);
  expect((await statusOf(`/a/${ending}`, `/a/${ending}`)).kind).toBe('listed');
  expect((await statusOf(`/a/${ending}`, `/b/${ending}`)).kind).toBe('not-listed');
});

test('finds an alternate whose path holds the word of its scheme', async () => {
  const extra = `<xhtml:link hreflang="de" href="${SITE}/http/a//b/./c"/>`;
  expect((await statusOf('/http/a/b/c', '/en', { extra })).kind).toBe('alternate');
});

test('finds an alternate with escaped signs, and takes no address in a caption for one', async () => {
  const extra = `<xhtml:link hreflang='de' href='${SITE}/b&amp;b/l&apos;eau'/>
    <image:image><image:caption>See "${SITE}/quoted"</image:caption></image:image>`;
  expect((await statusOf("/b&b/l'eau", '/en', { extra })).kind).toBe('alternate');
  expect((await statusOf('/quoted', '/en', { extra })).kind).toBe('not-listed');
});

test('tells a canonical, an alternate, a blocked page and a list that is not whole', async () => {
  expect(await statusOf('/sale/a', '/a', { canonical: `${SITE}/a` })).toMatchObject({
    kind: 'canonical',
    url: `${SITE}/a`,
  });
  const extra = `<xhtml:link rel="alternate" hreflang="de" href="${SITE}/de/a"/>`;
  expect((await statusOf('/de/a', '/a', { extra })).kind).toBe('alternate');
  expect((await statusOf('/fr/a', '/a', { extra })).kind).toBe('not-listed');
  expect(await statusOf('/cart', '/cart')).toMatchObject({
    kind: 'listed',
    blocked: true,
    file: `${SITE}/sitemap.xml`,
  });
  expect((await statusOf('/b', '/a', { broken: true })).kind).toBe('unknown');
});

test.each(['/de/a', 'de/a', './de/a', '//shop.example/de/a', 'shop.example/de/a'])(
  'finds the page that an alternate names as %s',
  async (href) => {
    const extra = `<xhtml:link rel="alternate" hreflang="de" href="${href}"/>`;
    expect(await statusOf('/de/a', '/a', { extra })).toMatchObject({ kind: 'alternate', url: `${SITE}/de/a` });
    expect((await statusOf('/fr/de/a', '/a', { extra })).kind).toBe('not-listed');
  },
);
