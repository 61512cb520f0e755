import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatIso, isOlderThan, NO_DATE, parseDate } from '@/lib/model/date';

test.each([
  ['2026', '2026'],
  ['2026-03', '2026-03'],
  ['2024-02-29', '2024-02-29'],
  ['2026-03-05+09:00', '2026-03-05'],
  ['5 March 2026', '2026-03-05'],
])('keeps the precision of %s', (text, iso) => {
  expect(formatIso(parseDate(text))).toBe(iso);
});

test.each([
  '2026-03-05T15:00Z',
  '2026-03-05T16:00:00+01:00',
  '2026-03-05T10:00:00.999-05:00',
  '2026-03-05T20:30:00+0530',
  '2026-03-05 15:00:00',
  '2026-03-05 15:00:00 UTC',
  '2026-03-05 16:00:00 +0100 CET',
  '2026-03-05 18:00:00 +0300 +03',
  'Thu, 05 Mar 2026 15:00:00 GMT',
  'Thu, 5 Mar 26 10:00 EST',
  'Fri, 06 Mar 2026 00:00:00 JST',
  '05 Mar 2026 16:00:00 +0100 (CET)',
])('reads %s as 15:00 UTC', (text) => {
  expect(parseDate(text)).toBe(Date.UTC(2026, 2, 5, 15));
});

test.each([
  '',
  'page 1',
  '2026-02-30',
  '2100-02-29',
  '2026-13',
  '2026-03-05T25:00:00Z',
  '2026-03-05T10:00:00+25:00',
  '0000-00-00',
  '1970-01-01T00:00:00Z',
  '1989-12-31',
  '01/02/2026',
  '1772722800',
  '05 Foo 2026',
  '2026-03-05 03:00 PM',
])('leaves %j unknown', (text) => {
  expect(parseDate(text)).toBe(NO_DATE);
});

test.each([
  ['2026', false],
  ['2026-03', false],
  ['2026-03-10', false],
  ['2026-03-09', true],
  ['2026-03-10T11:59Z', true],
  ['', false],
])('is %j surely more than ten days before noon on 20 March: %s', (text, older) => {
  expect(isOlderThan(parseDate(text), 10, Date.UTC(2026, 2, 20, 12))).toBe(older);
});

test('reads the usual form as it reads any other', () => {
  const two = (max: number) => fc.nat(max).map((value) => `${value}`.padStart(2, '0'));
  const zone = fc.oneof(fc.constant('Z'), fc.stringMatching(/^[+-][01]\d:[0-5]\d$/));
  const usual = fc
    .tuple(
      fc.integer({ min: 1985, max: 2101 }),
      two(13),
      two(32),
      two(25),
      two(61),
      two(61),
      fc.constantFrom('', '.25'),
      zone,
    )
    .map(([y, mo, d, h, mi, s, fraction, z]) => `${y}-${mo}-${d}T${h}:${mi}:${s}${fraction}${z}`);
  fc.assert(
    fc.property(usual, (text) => {
      expect(parseDate(text)).toBe(parseDate(text.replace('T', ' ')));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
