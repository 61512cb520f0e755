import { expect, test } from 'vitest';
import { displayHost, shortAddress } from '@/lib/address/display';

test.each(['bücher.example', 'www.bücher.example:8080', 'пример.рф', '日本語のshop.jp', 'shop.example', '[::1]:3000'])(
  'shows %s as its owner writes it',
  (host) => expect(displayHost(new URL(`https://${host}/`).host)).toBe(host),
);

test.each([
  ['has a Cyrillic letter among Latin ones', new URL('https://sh\u043ep.example/').host],
  ['has a sign that looks like a slash', new URL('https://shop\u2044a.example/').host],
  ['decodes to a plain name', 'xn--shop-.example'],
  ['cannot be decoded', 'xn--99999999999999.example'],
])('keeps a host encoded that %s', (_, host) => expect(displayHost(host)).toBe(host));

test('shows the host of an address on another site in Unicode, and leaves its path alone', () => {
  expect(shortAddress('https://xn--bcher-kva.example/xn--bcher-kva', 'https://shop.example')).toBe(
    'https://bücher.example/xn--bcher-kva',
  );
});
