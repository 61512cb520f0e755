import { writeWorkbook } from '@/lib/export/workbook';
import { decode } from '@/lib/read/bytes/text';
import { readPackedList, sheetsIn } from '@/lib/read/own-list/packed';
import { isOldWorkbook, isZip, type ListChoice, type OwnList } from '@/lib/read/own-list/read-list';

const bytesIn = async (file: File): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await file.arrayBuffer());

/** What the worker for workbooks offers. Its libraries are large, so it is started only when one is needed. */
export const sheetService = {
  writeWorkbook,
  readList: async (file: File, origin: string, choice: ListChoice): Promise<OwnList> =>
    readPackedList(await bytesIn(file), origin, choice),
  /** All cells, a row a line. Undefined where the file cannot be read. */
  async textOf(file: File): Promise<string | undefined> {
    const bytes = await bytesIn(file);
    if (!isZip(bytes)) return isOldWorkbook(bytes) ? undefined : decode(bytes);
    const sheets = await sheetsIn(bytes);
    return typeof sheets === 'string'
      ? undefined
      : sheets.flatMap(({ rows }) => rows.map((row) => row.join('\t'))).join('\n');
  },
};
