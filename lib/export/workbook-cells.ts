// A value as a cell of a worksheet. None is ever a formula.

import { CELL_CHARS, DAY } from '@/lib/model/limits';
import { escapeXml } from '@/lib/read/sitemap/escapes';

export type CellType = 'text' | 'number' | 'date';

/** Positions among the `cellXfs` of `STYLES`. */
const STYLE = { header: 1, day: 2, time: 3 } as const;

export const STYLES = [
  '<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/>',
  '<numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm"/></numFmts>',
  '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>',
  '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>',
  '<fills count="2"><fill><patternFill patternType="none"/></fill>',
  '<fill><patternFill patternType="gray125"/></fill></fills>',
  '<borders count="1"><border/></borders>',
  '<cellStyleXfs count="1"><xf/></cellStyleXfs>',
  '<cellXfs count="4"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/>',
  '<xf xfId="0" numFmtId="164" applyNumberFormat="1"/><xf xfId="0" numFmtId="165" applyNumberFormat="1"/></cellXfs>',
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
].join('');

const SERIAL_OF_1970 = 25_569;
// A bare year or month stays text, since a date would add a day.
const FULL_DATE = /^\d{4}-\d\d-\d\d(?:T[\d:]{8}Z)?$/;
// A spreadsheet keeps 15 digits, and would drop the zeros of "007".
const PLAIN_NUMBER = /^-?(?=.{1,15}$)(?:0|[1-9]\d*)(?:\.\d+)?$/;

const NOT_XML = '\\0-\\x08\\v\\f\\x0e-\\x1f\\ufffe\\uffff';
// A spreadsheet reads "_x0041_" as "A", and LibreOffice "_x9_" as a tab, so the underscore of such a text is escaped too.
const NEEDS_CODE = new RegExp(`[${NOT_XML}]|_(?=x[\\da-fA-F]{1,4}[_${NOT_XML}])`, 'g');
const MAY_CHANGE = new RegExp(`[${NOT_XML}&<>"\\t\\n\\r]|_x|^ | $|  `);

const code = (sign: string): string => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

/** Excel refuses a workbook with a longer text. The cut is marked, and splits no character. */
const shortened = (text: string): string =>
  text.length > CELL_CHARS ? `${text.slice(0, CELL_CHARS - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

export class CellWriter {
  /** Only the texts with a code, because openpyxl, and so pandas, decodes none that stands in the cell itself. */
  readonly sharedStrings: string[] = [];

  header(reference: string, name: string): string {
    return this.text(`r="${reference}" s="${STYLE.header}"`, name);
  }

  /** A value that is not of its column's type is written as text. */
  cell(reference: string, type: CellType, value: string): string {
    if (type === 'number' && PLAIN_NUMBER.test(value)) return `<c r="${reference}"><v>${value}</v></c>`;
    const time = type === 'date' && FULL_DATE.test(value) ? Date.parse(value) : Number.NaN;
    if (Number.isNaN(time)) return this.text(`r="${reference}"`, value);
    const style = value.endsWith('Z') ? STYLE.time : STYLE.day;
    return `<c r="${reference}" s="${style}"><v>${time / DAY + SERIAL_OF_1970}</v></c>`;
  }

  private text(attributes: string, value: string): string {
    const text = shortened(value);
    if (!MAY_CHANGE.test(text)) return `<c ${attributes} t="inlineStr"><is><t>${text}</t></is></c>`;
    const coded = text.replace(NEEDS_CODE, code);
    // An XML parser turns a bare carriage return into a line feed.
    const element = `<t xml:space="preserve">${escapeXml(coded).replaceAll('\r', '&#13;')}</t>`;
    return coded === text
      ? `<c ${attributes} t="inlineStr"><is>${element}</is></c>`
      : `<c ${attributes} t="s"><v>${this.sharedStrings.push(`<si>${element}</si>`) - 1}</v></c>`;
  }
}
