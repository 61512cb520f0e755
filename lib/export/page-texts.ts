// The stored texts of a view's pages, a few at a time.

import type { PageCheck } from '@/lib/model/page-check';
import type { Progress } from '@/lib/model/progress';
import { notesAt } from '@/lib/query/row-values';
import { type RowNotes, type RowRef, rowRefsIn, sizeOf, type View } from '@/lib/query/view';
import type { Store } from '@/lib/store/store';
import { loadText } from '@/lib/store/texts';
import type { Cells } from './column-names';

// Far fewer than a batch of rows, because one text can take megabytes.
const TEXTS_AT_ONCE = 100;

export interface PageText {
  check: PageCheck;
  markdown: string;
}

/** A dropped page may still answer, but its text would put it back into an index. */
const exportedCheck = ({ check, change }: RowNotes = {}): PageCheck | undefined =>
  change?.mode === 'history' && change.kind === 'removed' ? undefined : check;

export function checksWithText({ segments }: View): PageCheck[] {
  const checks: PageCheck[] = [];
  for (const { rows, notes } of segments)
    for (const row of rows) {
      const check = exportedCheck(notes?.(row));
      if (check?.text) checks.push(check);
    }
  return checks;
}

export const textSize = (view: View): number =>
  checksWithText(view).reduce((sum, { text }) => sum + (text?.bytes ?? 0), 0);

export async function textAt(store: Store, row: RowRef): Promise<string | undefined> {
  const text = notesAt(row).check?.text;
  return text && loadText(store, text.id);
}

export async function* textBatches(store: Store, view: View, progress: Progress): AsyncIterable<PageText[]> {
  const checks = checksWithText(view);
  for (let from = 0; from < checks.length; from += TEXTS_AT_ONCE) {
    await progress(from / checks.length);
    const pages = checks
      .slice(from, from + TEXTS_AT_ONCE)
      .map(async (check) => ({ check, markdown: (await loadText(store, check.text?.id ?? '')) ?? '' }));
    yield (await Promise.all(pages)).filter(({ markdown }) => markdown);
  }
}

/** Adds the `markdown` column to batches that hold all of the view's rows, in its order. */
export async function* withMarkdown(
  store: Store,
  view: View,
  batches: AsyncIterable<Cells[]>,
  progress: Progress,
): AsyncIterable<Cells[]> {
  let done = 0;
  for await (const batch of batches)
    for (let from = 0; from < batch.length; from += TEXTS_AT_ONCE) {
      await progress(done / sizeOf(view));
      const cells = batch.slice(from, from + TEXTS_AT_ONCE);
      const texts = await Promise.all(
        rowRefsIn(view, done, done + cells.length).map((row) => exportedCheck(notesAt(row)) && textAt(store, row)),
      );
      done += cells.length;
      yield cells.map((each, at) => ({ ...each, markdown: texts[at] }));
    }
}
