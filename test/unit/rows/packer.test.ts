import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unpackLines, unpackMarkup, unpackRawDates, unpackUrlText } from '@/lib/model/chunk';
import { parseDate } from '@/lib/model/date';
import { Packer } from '@/lib/rows/packer';

const time = fc
  .date({ min: new Date('1985-01-01'), max: new Date('2400-12-31'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 19));
const ending = fc.constantFrom('', 'Z', '.25Z', '+00:00', '-05:30', ' +0100 CET', ' nonsense');
const odd = fc.constantFrom(
  '',
  '2026',
  '2026-03-31',
  '2026-03-31T24:00:00Z',
  '2016-12-31T23:59:60Z',
  '2026-3-1   T1:00:00',
  '2026-03-31t12:00:00Z',
  'Wed, 01 May 2019 10:00:00 GMT',
);
const entry = fc.record({
  kind: fc.constant('page'),
  url: fc.constantFrom('', 'https://shop.example/a', 'https://shop.example/größe'),
  rawDate: fc.oneof(
    odd,
    fc.tuple(time, ending).map((parts) => parts.join('')),
  ),
  priority: fc.constantFrom('', '0.5'),
  changefreq: fc.constant('daily'),
  title: fc.constant(''),
  markup: fc.constantFrom('', '<image:image>\n</image:image>', '<x:link/>'),
});

test('gives back every column as the site wrote it', () => {
  const check = (entries) => {
    // A packer that has served before, and takes its entries in two parts.
    const packer = new Packer();
    packer.add(entries.slice(1));
    packer.take();
    packer.add(entries.slice(0, 2));
    packer.add(entries.slice(2));
    const { chunk, extras } = packer.take();
    const rawDate = unpackRawDates(extras.rawDates, chunk.dates);
    expect(unpackUrlText(chunk)).toBe(entries.map(({ url }) => `${url}\n`).join(''));
    expect(entries.map((_, at) => rawDate(at))).toEqual(entries.map((each) => each.rawDate));
    expect(unpackMarkup(extras, entries.length)).toEqual(entries.map(({ markup }) => markup));
    expect(unpackLines(extras.priorities, entries.length)).toEqual(entries.map(({ priority }) => priority));
  };
  fc.assert(fc.property(fc.array(entry, { minLength: 1, maxLength: 6 }), check), { seed: 7, numRuns: 500 });
});

test('counts days as the calendar does', () => {
  const check = (text) => void expect(parseDate(text)).toBe(text < '1990' ? 0 : Date.parse(`${text}Z`));
  fc.assert(fc.property(time, check), { seed: 7, numRuns: 2000 });
});
