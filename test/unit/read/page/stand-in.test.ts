import { expect, test } from 'vitest';
import { examine, examineMissing } from '@/lib/read/page/examine';

const SITE = 'https://shop.test';
const MENU = Array.from({ length: 30 }, (_, n) => `<a href="/${n}">Shelf</a>`).join('');
const LONG = '<p>Look at the log of your server first, and then at its rules.</p>'.repeat(30);
const PROSE = '<p>We print each poster by hand, on heavy paper from a mill nearby.</p>'.repeat(8);
const page = (title, body) => `<title>${title}</title><body>${MENU}${body}`;
const received = (path, html) => ({
  url: SITE + path,
  finalUrl: SITE + path,
  redirected: false,
  status: 200,
  headers: { 'content-type': 'text/html' },
  bytes: new TextEncoder().encode(html),
});
const outcomeOf = (html, path = '/oars', missing = undefined) =>
  examine({ received: received(path, html), missing }).outcome;

test.each([
  ['soft-404', page('Page not found | Shop', '<h1>404</h1>')],
  ['soft-404', page('Seite nicht gefunden', '<p>Leider.</p>')],
  [undefined, page('How to fix 404 not found', `<h1>404 not found</h1>${LONG}`)],
  ['soft-404', page('Shop', '<h1>Page not found</h1>')],
  ['soft-404', page('Oops | Shop', '<h1>Oops! That page can’t be found.</h1>')],
  ['soft-404', page('Shop', `<h1>404</h1><p>We couldn’t find it.</p>${PROSE}`)],
  [undefined, page('Error 404 | Shop', `<h1>Error 404</h1>${PROSE}`)],
  [undefined, page('Not Found', '<meta property="product:price:amount" content="12"><h1>Not Found</h1>')],
  [undefined, page('How to fix a missing page', '<h1>404 not found</h1>')],
  [undefined, page('What is a 404?', '<h1>What is a 404?</h1>')],
  [undefined, page('Peugeot 404', '<h1>Peugeot 404</h1>')],
  ['crash', '<br /><b>Fatal error</b>: Uncaught Error in /srv/index.php'],
  [undefined, `<h1>Fatal error: what it means</h1>${LONG}`],
  [
    'shell',
    '<div id="root"></div><noscript>You need to enable JavaScript to run this app.</noscript><script src="/a.js"></script>',
  ],
  [undefined, '<h1>Oars</h1><script src="/a.js"></script>'],
  ['sign-in', '<form><input type="password"></form>'],
])('%s: %#', (standIn, html) => expect(outcomeOf(html).standIn).toBe(standIn));

test('the sign-in page is itself at its own address', () => {
  expect(outcomeOf('<form><input type="password"></form>', '/login').standIn).toBeUndefined();
});

test('a page like that of an address that cannot exist is a soft 404, in any language', () => {
  const sorry = (path) => page('Kauppa', `<h1>Hups</h1><p>Sivua ${path} ei löytynyt, yritä uudelleen.</p>`);
  const missing = examineMissing(received('/sitemap-lantern-1', sorry('/sitemap-lantern-1')));
  expect(outcomeOf(sorry('/airot'), '/airot', missing).standIn).toBe('soft-404');
  expect(
    outcomeOf(page('Kauppa', '<h1>Hups</h1><p>Koivusta tehdyt airot.</p>'), '/airot', missing).standIn,
  ).toBeUndefined();
  expect(outcomeOf(sorry('/'), '/', missing).standIn).toBeUndefined();
});

test('a canonical counts in the head only, and noindex also after 600 kB', () => {
  const link = '<link rel="canonical" href="/other">';
  expect(outcomeOf(`<noscript><img src="/pixel"></noscript>${link}`).canonical).toBe(`${SITE}/other`);
  expect(outcomeOf(`<body>${link}`).canonical).toBeUndefined();
  expect(outcomeOf(`<style>${' '.repeat(600_000)}</style><meta name="robots" content="none">`).noindex).toBe(true);
});
