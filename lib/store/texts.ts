// Pages' texts, once for each distinct content. A text is written with a record that names it, and goes with the last.
import type { IDBPTransaction, StoreNames } from 'idb';
import type { PageCheck } from '@/lib/model/page-check';
import type { TextRef } from '@/lib/model/page-facts';
import { type Schema, under } from './schema';
import type { Store } from './store';

type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

export interface StoredText extends Pick<TextRef, 'id' | 'bytes'> {
  markdown: string;
}

const ID_BYTES = 16;

export async function storedText(markdown: string): Promise<StoredText> {
  const bytes = new TextEncoder().encode(markdown);
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, ID_BYTES);
  return { id: Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join(''), bytes: bytes.length, markdown };
}

export const loadText = async (store: Store, id: string): Promise<string | undefined> =>
  (await store.database()).get('texts', under(id));

export async function bytesOfTexts(store: Store): Promise<number> {
  return (await (await store.database()).getAllKeys('texts')).reduce((sum, [, bytes]) => sum + bytes, 0);
}

export const textIdsOf = (checks: (PageCheck | undefined)[]): string[] => [
  ...new Set(checks.flatMap((check) => check?.text?.id ?? [])),
];

const isNamed = async (transaction: Writing, id: string): Promise<boolean> =>
  (await transaction.objectStore('checks').index('text').getKey(id)) !== undefined;

/** Call it after the records are put. */
export async function putText(transaction: Writing, { id, bytes, markdown }: StoredText): Promise<void> {
  if (await isNamed(transaction, id)) await transaction.objectStore('texts').put(markdown, [id, bytes]);
}

/** Call it after the records are deleted or replaced. */
export async function dropUnusedText(transaction: Writing, id: string): Promise<void> {
  if (!(await isNamed(transaction, id))) await transaction.objectStore('texts').delete(under(id));
}
