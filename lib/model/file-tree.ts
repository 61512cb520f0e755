import type { FileRecord } from './file';

/** Each index followed by its children, as the site lists them: the same order however the downloads raced. */
export function inTreeOrder(files: FileRecord[]): FileRecord[] {
  const byParent = new Map<number | undefined, FileRecord[]>();
  for (const file of files) {
    const siblings = byParent.get(file.parent) ?? [];
    siblings.push(file);
    byParent.set(file.parent, siblings);
  }
  const ordered: FileRecord[] = [];
  const stack = (byParent.get(undefined) ?? []).reverse();
  for (let file = stack.pop(); file; file = stack.pop()) {
    ordered.push(file);
    for (const child of byParent.get(file.id)?.reverse() ?? []) stack.push(child);
  }
  return ordered;
}
