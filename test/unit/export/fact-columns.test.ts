import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { factCells, factColumnsOf } from '@/lib/export/fact-columns';
import { type TableFormat, writeTable } from '@/lib/export/write-table';
import type { Answered, PageCheck } from '@/lib/model/page-check';
import type { Listing } from '@/lib/query/view';

const url = 'https://shop.test/products/oar';
const page = (facts: Partial<Answered>, own?: PageCheck['own']): PageCheck => ({
  scanId: 1,
  rev: 1,
  url,
  readAt: Date.UTC(2026, 2, 31, 12),
  own,
  outcome: { kind: 'answered', status: 200, finalUrl: url, redirected: false, noindex: false, ...facts },
});

async function written(format: TableFormat, checks: PageCheck[]): Promise<Blob> {
  const rows = Uint32Array.from(checks.keys());
  const segments = [{ listing: {} as Listing, rows, notes: (row: number) => ({ check: checks[row] }) }];
  const columns = factColumnsOf({ segments, noteGroups: ['check'] });
  return (await writeTable(format, { name: 'URLs', columns, batches: [checks.map(factCells)] })).text;
}

const SHOP = [page({ gtin: '4006381333931', price: 12.05 }, { Wood: '=ash' }), page({ price: 0, regularPrice: 5 })];

test('JSON Lines has the facts that some row has, prices as numbers, and own columns last', async () => {
  expect(await (await written('jsonl', SHOP)).text()).toBe(
    '{"price":12.05,"regular_price":null,"gtin":"4006381333931","read_on":"2026-03-31","Wood":"=ash"}\n' +
      '{"price":0,"regular_price":5,"gtin":null,"read_on":"2026-03-31","Wood":null}\n',
  );
});

test('the CSV for a German Excel has a decimal comma', async () => {
  const [, first] = (await (await written('csv-semicolon', SHOP)).text()).split('\r\n');
  expect(first).toBe(`"12,05";;4006381333931;2026-03-31;"'=ash"`);
});

test('in a workbook a price is a number and a GTIN is text', async () => {
  const files = unzipSync(new Uint8Array(await (await written('xlsx', SHOP)).arrayBuffer()));
  const sheet = strFromU8(files['xl/worksheets/sheet1.xml'] as Uint8Array);
  expect(sheet).toContain('<c r="A2"><v>12.05</v></c><c r="C2" t="inlineStr"><is><t>4006381333931</t>');
});

test('an own column named like one of ours replaces none', async () => {
  const text = await (await written('jsonl', [page({ price: 5 }, { price: '5 €' })])).text();
  expect(JSON.parse(text)).toEqual({ price: 5, read_on: '2026-03-31', own_price: '5 €' });
});

test.each([
  ['https://shop.test/en/products/oar/', '5'],
  ['https://shop.test/products/oar-2', undefined],
])('a product that redirects to %s has the price %s', (finalUrl, price) => {
  expect(factCells(page({ price: 5, redirected: true, finalUrl })).price).toBe(price);
});
