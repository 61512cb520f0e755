import { writeWorkbook } from '@/lib/export/workbook';

/** What the worker for workbooks offers. Its libraries are large, so it is started only when one is needed. */
export const sheetService = { writeWorkbook };
