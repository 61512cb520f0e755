import { decodeForDisplay } from '@/lib/address/escapes';
import type { Table } from '@/lib/rows/table';

/** The addresses that have all the words, the shortest first: a section comes before the pages in it. */
export function searchPages(table: Table, text: string, most: number): string[] {
  const words = text.toLowerCase().match(/\S+/g);
  if (!words) return [];
  const found = new Set<string>();
  for (let row = 0; row < table.size; row++) {
    if (table.idOf(row) < 0) continue;
    const url = table.urlOf(row);
    const readable = `${url} ${decodeForDisplay(url)}`.toLowerCase();
    if (words.every((word) => readable.includes(word))) found.add(url);
  }
  return [...found].sort((a, b) => a.length - b.length).slice(0, most);
}
