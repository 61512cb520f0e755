import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { COLUMNS } from '@/lib/export/column-names';
import { writeWorkbook } from '@/lib/export/workbook';
import { writeTable } from '@/lib/export/write-table';
import { CELL_CHARS } from '@/lib/model/limits';
import { RUNS } from '../query/source';

/** Every file of it has to be well-formed. */
async function open(workbook: Blob) {
  const files = Object.values(unzipSync(new Uint8Array(await workbook.arrayBuffer()))).map((bytes) => strFromU8(bytes));
  for (const xml of files) new SaxesParser({ xmlns: true }).write(xml).close();
  return { sheets: await readXlsxFile(workbook, { trim: false }), xml: files.join('') };
}

async function readBack(column: string, values: string[]): Promise<unknown[]> {
  const batches = [values.map((value) => ({ [column]: value }))];
  const { sheets } = await open(await writeWorkbook([{ name: 'Test', columns: [column], batches }]));
  return sheets.flatMap(({ data }) => data.slice(1).flat());
}

test.each([
  'photo_x0041_crop',
  '_x0041_x0042_',
  '_x005F_x0041_',
  '_x0041\u0001',
  'a\0b\u001b\uffff',
  '  two  spaces ',
  'a\r\nb\rc\td',
  '<b>&amp;"]]>',
  '=1+1',
  '007',
  '🏮',
])('a title stays %j', async (title) => {
  expect(await readBack('title', [title])).toEqual([title]);
});

test('any text of troublesome signs stays as it is', async () => {
  const unit = fc.constantFrom('_', '_x', '0041', '005F', '9', '\u0001', '\r', '\n', ' ', '&', '<', '🏮');
  const titles = fc.sample(fc.string({ unit, minLength: 1 }), RUNS);
  expect(await readBack('title', titles)).toEqual(titles);
});

test('half a character becomes the replacement character, as in every other export', async () => {
  expect(await readBack('title', ['a\ud83cb', '\udfee'])).toEqual(['a\ufffdb', '\ufffd']);
});

test('a text too long for a cell is cut between characters, and ends in an ellipsis', async () => {
  const [fits, start] = ['&'.repeat(CELL_CHARS), 'a'.repeat(CELL_CHARS - 2)];
  expect(await readBack('title', [fits, `${fits}&`, `${start}🏮b`])).toEqual([fits, `${fits.slice(1)}…`, `${start}…`]);
});

test('a value is a number or a date only where that loses nothing', async () => {
  const texts = ['high', '007', '0,5', '1e3', '1234567890123456'];
  expect(await readBack('priority', ['0.8', '0', '-1', ...texts])).toEqual([0.8, 0, -1, ...texts]);
  expect(await readBack('lastmod', ['2026-03-01T06:00:00Z', '2026-03-01', '2026-03', '2026'])).toEqual([
    new Date('2026-03-01T06:00:00Z'),
    new Date('2026-03-01'),
    '2026-03',
    '2026',
  ]);
});

test.each([
  [0, [[]]],
  [
    4,
    [
      ['0', '1'],
      ['2', '3'],
    ],
  ],
  [5, [['0', '1'], ['2', '3'], ['4']]],
])('%i rows fill their sheets, each under a frozen header', async (count, expected) => {
  const rows = Array.from({ length: count }, (_, at) => ({ url: String(at) }));
  const batches = [rows.slice(0, 3), rows.slice(3)];
  const { sheets, xml } = await open(await writeWorkbook([{ name: 'URLs', columns: ['url'], batches }], 2));
  expect(sheets.map(({ sheet, data }) => [sheet, ...data.flat()])).toEqual(
    expected.map((urls, at) => [at ? `URLs ${at + 1}` : 'URLs', 'url', ...urls]),
  );
  expect(xml.match(/state="frozen"/g)).toHaveLength(expected.length);
});

test('columns past Z keep their places', async () => {
  const columns = Array.from({ length: 54 }, (_, at) => `c${at}`);
  const { sheets } = await open(await writeWorkbook([{ name: 'Wide', columns, batches: [[{ c52: 'x' }]] }]));
  expect(sheets[0]?.data).toEqual([columns, columns.map((name) => (name === 'c52' ? 'x' : null))]);
});

test('another table, such as the findings, can be a workbook too', async () => {
  const columns = COLUMNS.findings.slice(0, 5);
  const batches = [[{ finding: 'duplicate', line: '12' }]];
  const { text } = await writeTable('xlsx', { name: 'Findings', columns, batches });
  expect((await open(text)).sheets).toEqual([
    { sheet: 'Findings', data: [columns, ['duplicate', null, null, null, 12]] },
  ]);
});
