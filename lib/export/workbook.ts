// Tables as an Excel workbook. Each batch of rows is compressed as it comes, so memory does not grow with the table.

import { SHEET_ROWS } from '@/lib/model/limits';
import { escapeXml } from '@/lib/read/sitemap/escapes';
import { COLUMN_TYPES, headingsOf } from './column-names';
import { CellWriter, STYLES } from './workbook-cells';
import { ZipWriter } from './zip';

type Row = Partial<Record<string, string>>;

export interface Sheet {
  /** Ours, never a site's: Excel allows 31 characters, and none of `\ / ? * [ ] :`. */
  name: string;
  columns: readonly string[];
  batches: AsyncIterable<Row[]> | Iterable<Row[]>;
}

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const FROZEN_HEADER = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
const SHEET_END = '</sheetData></worksheet>';
const WIDE_COLUMN = /url$|title|image|source|canonical|description|^site|detail/;
const STRINGS_AT_ONCE = 2000;

const TYPES = new Map(Object.entries(COLUMN_TYPES));

/** A, B … Z, AA, AB … */
const lettersOf = (at: number): string =>
  (at < 26 ? '' : lettersOf(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));

function sheetStart(columns: readonly string[], cells: CellWriter): string {
  const widths = columns.map(
    (name, at) => `<col min="${at + 1}" max="${at + 1}" width="${WIDE_COLUMN.test(name) ? 60 : 17}" customWidth="1"/>`,
  );
  const header = headingsOf(columns).map((name, at) => cells.header(`${lettersOf(at)}1`, name));
  const views = `<sheetViews><sheetView workbookViewId="0">${FROZEN_HEADER}</sheetView></sheetViews>`;
  return `${DECLARATION}<worksheet ${MAIN}>${views}<cols>${widths.join('')}</cols><sheetData><row r="1">${header.join('')}</row>`;
}

function rowWriter(names: readonly string[], cells: CellWriter): (row: Row, number: string) => string {
  const columns = names.map((name, at) => ({ name, letters: lettersOf(at), type: TYPES.get(name) ?? 'text' }) as const);
  return (row, number) => {
    let xml = `<row r="${number}">`;
    for (const { name, letters, type } of columns) {
      const value = row[name];
      if (value) xml += cells.cell(letters + number, type, value);
    }
    return `${xml}</row>`;
  };
}

function relationships(parts: { type: string; path: string }[]): string {
  const each = parts.map(
    ({ type, path }, at) => `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${path}"/>`,
  );
  return `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** The files that say what the others are. */
function addIndex(zip: ZipWriter, sheetNames: string[]): void {
  const parts = [
    ...sheetNames.map((_, at) => ({ type: 'worksheet', path: `worksheets/sheet${at + 1}.xml` })),
    ...['styles', 'sharedStrings'].map((type) => ({ type, path: `${type}.xml` })),
  ];
  const sheets = sheetNames.map(
    (name, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...[{ type: 'sheet.main', path: 'workbook.xml' }, ...parts].map(
      ({ type, path }) => `<Override PartName="/xl/${path}" ContentType="${MEDIA_TYPE}.${type}+xml"/>`,
    ),
  ];
  const book = `<bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets>`;
  zip.add('xl/workbook.xml', `${DECLARATION}<workbook ${MAIN} xmlns:r="${RELATION}">${book}</workbook>`);
  zip.add('xl/_rels/workbook.xml.rels', relationships(parts));
  zip.add('_rels/.rels', relationships([{ type: 'officeDocument', path: 'xl/workbook.xml' }]));
  zip.add(
    '[Content_Types].xml',
    `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">${types.join('')}</Types>`,
  );
}

/** A table of more than `sheetRows` rows goes on in further sheets. */
export async function writeWorkbook(sheets: Sheet[], sheetRows = SHEET_ROWS): Promise<Blob> {
  const zip = new ZipWriter();
  const cells = new CellWriter();
  const names: string[] = [];
  for (const { name, columns, batches } of sheets) {
    const startSheet = (title: string): void =>
      zip.add(`xl/worksheets/sheet${names.push(title)}.xml`, sheetStart(columns, cells));
    const rowXml = rowWriter(columns, cells);
    let count = 0;
    startSheet(name);
    for await (const rows of batches) {
      let xml = '';
      for (const row of rows) {
        if (count && count % sheetRows === 0) {
          zip.append(xml + SHEET_END);
          xml = '';
          startSheet(`${name} ${count / sheetRows + 1}`);
        }
        xml += rowXml(row, String((count++ % sheetRows) + 2));
      }
      zip.append(xml);
    }
    zip.append(SHEET_END);
  }
  zip.add('xl/sharedStrings.xml', `${DECLARATION}<sst ${MAIN}>`);
  for (let at = 0; at < cells.sharedStrings.length; at += STRINGS_AT_ONCE)
    zip.append(cells.sharedStrings.slice(at, at + STRINGS_AT_ONCE).join(''));
  zip.append('</sst>');
  zip.add('xl/styles.xml', `${DECLARATION}<styleSheet ${MAIN}>${STYLES}</styleSheet>`);
  addIndex(zip, names);
  return zip.finish(`${MEDIA_TYPE}.sheet`);
}
