// The pages of the new site among which the user chooses a target.

import { decodeForDisplay } from '@/lib/address/escapes';
import { isSameAddress } from '@/lib/address/same-page';
import { webUrl } from '@/lib/address/url';
import type { Table } from '@/lib/rows/table';
import { hasTitles, titleOf } from '@/lib/rows/titles';

export interface NewPage {
  url: string;
  title: string;
  /** The user typed it, and the new list lacks it. */
  isUnlisted?: boolean;
}

const titleAt = (table: Table, row: number): string =>
  titleOf(table, table.blockOf(row), row - table.blockOf(row).base);

export function describePages(table: Table, urls: string[]): NewPage[] {
  const blocks = hasTitles(table) ? table.blocks : [];
  return urls.map((url) => {
    const id = table.tally.urls.find(url);
    const block = blocks.find(({ ids }) => ids.includes(id));
    return { url, title: block ? titleOf(table, block, block.ids.indexOf(id)) : '' };
  });
}

/**
 * The pages whose path or title has all the words, the shortest address first: a section comes before the pages in it.
 * An address that is typed in full comes last where no page has it.
 */
export function searchPages(table: Table, origin: string, text: string, most: number): NewPage[] {
  const typed = text.trim();
  const words = typed.replace(`${origin}/`, '/').toLowerCase().match(/\S+/g);
  if (!words) return [];
  const found = new Map<string, NewPage>();
  for (let row = 0; row < table.size; row++) {
    if (table.idOf(row) < 0) continue;
    const page = { url: table.urlOf(row), title: titleAt(table, row) };
    // Every page has the site's name in its host.
    const path = page.url.replace(`${origin}/`, '/');
    const readable = `${path} ${decodeForDisplay(path)} ${page.title}`.toLowerCase();
    if (words.every((word) => readable.includes(word))) found.set(page.url, page);
  }
  const pages = [...found.values()].sort((a, b) => a.url.length - b.url.length).slice(0, most);
  const url = /^(?:\/|https?:\/\/)\S*$/.test(typed) && webUrl(typed.startsWith('/') ? origin + typed : typed)?.href;
  if (!url || pages.some((page) => isSameAddress(page.url, url))) return pages;
  return [...pages.slice(0, most - 1), { url, title: '', isUnlisted: true }];
}
