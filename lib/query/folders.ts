// Folders are paths such as "/docs/en/", on any host. The page "/docs/en" belongs to that folder too.
import { normalizePath } from '@/lib/address/escapes';
import { pathAt } from '@/lib/rows/row-parts';
import type { Table } from '@/lib/rows/table';
import { keepWhere, type Narrower } from './select';

export interface FolderCount {
  path: string;
  count: number;
  hasFolders: boolean;
}

const holds = (folder: string, path: string): boolean =>
  path.slice(0, folder.length) === folder ||
  (path.length === folder.length - 1 && !path.endsWith('/') && `${path}/` === folder);

/** Gives a test for paths. Where no rule holds a path, it passes unless some folder is included on its own. */
export function folderTest(folders: Record<string, boolean>): (path: string) => boolean {
  const rules = Object.entries(folders)
    .map(([folder, included]) => [normalizePath(folder), included] as const)
    .sort(([a], [b]) => b.length - a.length);
  const isException = (folder: string): boolean => rules.some(([other, included]) => !included && holds(other, folder));
  const otherwise = !rules.some(([folder, included]) => included && !isException(folder));
  return (path) => {
    for (const [folder, included] of rules) if (holds(folder, path)) return included;
    return otherwise;
  };
}

export function inFolders(folders: Record<string, boolean>): Narrower[] {
  const test = folderTest(folders);
  return Object.keys(folders).length ? [keepWhere((block, at) => test(normalizePath(pathAt(block, at))))] : [];
}

/** The folders directly in `parent`, the largest first. */
export function countFolders(table: Table, rows: Uint32Array, parent: string): FolderCount[] {
  const folders = new Map<string, FolderCount>();
  const pages: number[] = [];
  for (const row of rows) {
    const block = table.blockOf(row);
    const path = normalizePath(pathAt(block, row - block.base));
    if (path.length === parent.length || path.slice(0, parent.length) !== parent) continue;
    const end = path.indexOf('/', parent.length) + 1;
    if (!end || end === path.length) {
      pages.push(row);
      continue;
    }
    const name = path.slice(parent.length, end - 1);
    const folder = folders.get(name) ?? { path: `${parent}${name}/`, count: 0, hasFolders: false };
    if (folder.count++ === 0) folders.set(name, folder);
    const deeper = path.indexOf('/', end);
    folder.hasFolders ||= deeper >= 0 && deeper < path.length - 1;
  }
  for (const row of folders.size ? pages : []) {
    const block = table.blockOf(row);
    const folder = folders.get(
      normalizePath(pathAt(block, row - block.base))
        .slice(parent.length)
        .replace(/\/$/, ''),
    );
    if (folder) folder.count++;
  }
  return [...folders.values()].sort((a, b) => b.count - a.count || (a.path < b.path ? -1 : 1));
}

/** The folder of a page: "/docs/en/" for "/docs/en/intro", for "/docs/en/intro/" and, at the top, "/docs/" for "/docs". */
export function sectionOf(pageUrl: string): string | undefined {
  const segments = normalizePath(new URL(pageUrl).pathname).split('/').filter(Boolean);
  const folders = segments.length === 1 && !segments[0]?.includes('.') ? segments : segments.slice(0, -1);
  return folders.length ? `/${folders.join('/')}/` : undefined;
}
