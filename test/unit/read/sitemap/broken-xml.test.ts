import { describe, expect, test } from 'vitest';
import { A, B, read, SITE, url, urlset } from './read';

describe('addresses', () => {
  test.each([
    [`\n <![CDATA[${A}?x&amp;y]]>\n`, `${A}?x&amp;y`],
    [`${A}?x=1&#38;y=&#x32;&amp;lt;`, `${A}?x=1&y=2&lt;`],
    [`${A}?x=1&copy=2`, `${A}?x=1&copy=2`],
    [`${A}?x<2`, `${A}?x<2`],
    [`${SITE}/<!-- c -->\u0001<?pi x?>a`, A],
    [`${SITE}/\n    a`, A],
    ['HTTPS://Shop.Example:443/Ä b', 'HTTPS://Shop.Example:443/Ä b'],
    ['/a', A],
    ['../a', A],
    ['//cdn.example/a', 'https://cdn.example/a'],
  ])('reads %j as %s', async (loc, page) => {
    expect((await read(urlset(url(loc)))).pages).toEqual([page]);
  });

  test.each(['', 'None', 'javascript:void(0)', 'ftp://shop.example/a', 'https://', 'https://a b/'])(
    'counts %j as invalid',
    async (loc) => {
      expect((await read(urlset(url(loc)))).entries).toMatchObject([{ kind: 'invalid', url: loc }]);
    },
  );

  test('never expands a declared entity', async () => {
    const xml = `<!DOCTYPE urlset [<!ENTITY x "y">]>${urlset(url(`${A}&x;`))}`;
    expect(await read(xml)).toMatchObject({ pages: [`${A}&x;`], reading: { flaws: [] } });
  });
});

describe('one bad entry costs no other', () => {
  test.each([
    ['a misspelt closing tag', url(A, '<lastmod>2026-01-01</lastmd>')],
    ['no closing tag', `<url><loc>${A}</loc>`],
    ['no opening tag', `<loc>${A}</loc></url>`],
    ['no <loc>', `<url>${A}</url>`],
    ['no </loc>', `<url><loc>${A}<lastmod>2026</lastmod></url>`],
    ['a </loc> without its slash', `<url><loc>${A}<loc><lastmod>2026</lastmod></url>`],
    ['upper-case tags', `<URL><LOC>${A}</LOC></URL>`],
    ['another prefix and no closing tag', `<s:url><s:loc>${A}</s:loc>`],
    ['an unclosed script', url(A, '<caption><script>x</caption>')],
    ['an unclosed style', url(A, '<style>')],
    ['an unclosed comment', url(A, '<!-- x')],
    ['an unclosed CDATA section', url(`<![CDATA[${A}`)],
    ['an unclosed attribute', url(A, '<xhtml:link href="x/>')],
    ['a field named url', url(A, `<image><url>${A}.jpg</url></image>`)],
    ['an image address outside it', `${url(A)}<image:url>${A}.jpg</image:url><image:loc>${A}.png</image:loc>`],
    ['a neighbour in a comment', `${url(A)}<!-- ${url(`${SITE}/gone`)} -->`],
  ])('reads an entry with %s', async (_, entry) => {
    const { entries, reading } = await read(urlset(entry, url(B)));
    expect([entries.map((each) => each.url), reading.cut]).toEqual([[A, B], undefined]);
  });

  test('keeps the pages after an unclosed <sitemap>', async () => {
    expect((await read(urlset(`<sitemap><loc>${A}.xml</loc>`, url(A), url(B)))).pages).toEqual([A, B]);
  });
});

describe('roots', () => {
  test.each([
    ['a prefix', `<s:urlset><s:url><s:loc>${A}</s:loc></s:url><s:url><s:loc>${B}</s:loc></s:url></s:urlset>`, []],
    ['a PHP warning first', `<br /><b>Warning</b>: oops${urlset(url(A), url(B))}`, ['junk-before-root']],
    ['no root', url(A) + url(B), ['no-root']],
    ['two roots', urlset(url(A)) + urlset(url(B)), ['malformed']],
  ])('reads a file with %s', async (_, xml, flaws) => {
    expect(await read(xml)).toMatchObject({ pages: [A, B], reading: { flaws, cut: undefined } });
  });

  test.each(['<urlset/>', '<urlset></urlset>'])('takes %s for a whole, empty sitemap', async (xml) => {
    expect(await read(xml)).toMatchObject({ entries: [], reading: { format: 'urlset', cut: undefined } });
  });
});

describe('half a URL is never kept', () => {
  test('keeps the whole entries of a file cut anywhere, and says that it is cut', async () => {
    const xml = `<urlset xmlns="x">${url(A)}${url(B)}</urlset>`;
    for (let length = '<urlset '.length; length < xml.length; length++) {
      const part = xml.slice(0, length);
      const pages = [A, B].slice(0, part.split('</url>').length - 1);
      expect(await read(part), part).toMatchObject({ pages, reading: { cut: 'unclosed' } });
    }
  });

  test.each([
    ['goes on with the next entry', urlset(`<url><loc>${SITE}/ha`, url(B))],
    ['closes the root', urlset(url(B), `<url><loc>${SITE}/ha`)],
    ['starts again', `<urlset><url><loc>${SITE}/ha<?xml version="1.0"?>${urlset(url(B))}`],
  ])('drops the address where a generator breaks off and %s', async (_, xml) => {
    expect(await read(xml)).toMatchObject({ pages: [B], reading: { flaws: ['malformed'] } });
  });
});
