// Links under a heading for each section, as llmstxt.org describes it.

import { sectionAt } from '@/lib/query/row-values';
import { type RowRef, sizeOf, type View } from '@/lib/query/view';
import { BATCH_ROWS, batchesOf, type Progress } from './batches';
import { linkCells } from './columns';
import { markdownItem, plainMarkdown } from './formats';
import type { Written } from './write-table';

async function bySection(view: View, progress: Progress): Promise<Map<string, RowRef[]>> {
  const sections = new Map<string, RowRef[]>();
  for await (const rows of batchesOf(view, progress)) {
    for (const row of rows) {
      const name = sectionAt(row);
      const section = sections.get(name);
      if (section) section.push(row);
      else sections.set(name, [row]);
    }
  }
  return sections;
}

export async function writeLlms(view: View, site: string, progress: Progress): Promise<Written> {
  const count = sizeOf(view);
  // A Blob is slow to make, so there is one for each batch of rows, however many sections it holds.
  const parts: Blob[] = [];
  let text = `# ${plainMarkdown(site)}\n`;
  let done = 0;
  for (const [name, rows] of await bySection(view, (share) => progress(share / 2))) {
    text += `\n## ${plainMarkdown(name || site)}\n\n`;
    for (const row of rows) {
      text += `${markdownItem(linkCells(row))}\n`;
      if (++done % BATCH_ROWS) continue;
      parts.push(new Blob([text]));
      text = '';
      await progress((1 + done / count) / 2);
    }
  }
  return { text: new Blob([...parts, text], { type: 'text/plain' }), count, extension: 'txt' };
}
