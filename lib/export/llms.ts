// A summary, and links under a heading for each section, as llmstxt.org describes it.

import { isHomePage, isWebAddress } from '@/lib/address/url';
import { linkTarget } from '@/lib/model/markdown';
import type { Progress } from '@/lib/model/progress';
import { factsIn } from '@/lib/pages/said';
import { notesAt, sectionAt } from '@/lib/query/row-values';
import type { RowRef, View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';
import { BATCH_ROWS, batchesOf } from './batches';
import { linkCells } from './columns';
import { plainMarkdown } from './formats';
import type { Written } from './write-table';

/** The reference parser ends a title at any "]", escaped or not. */
const linkTitle = (title: string): string =>
  plainMarkdown(title).replace(/\\(.)/g, (escaped, sign) =>
    '[]'.includes(sign) ? `&#${sign.charCodeAt(0)};` : escaped,
  );

function descriptionOf(row: RowRef): string {
  const { check } = notesAt(row);
  const { title, description = '' } = factsIn(check);
  const mark = check?.cookies && (title || description) ? '(read with cookies)' : '';
  return `${plainMarkdown(description)} ${mark}`.trim();
}

/** What most titles end in, such as " | Acme Docs". It names the site, and says nothing about a page. */
function sharedEnding(rows: RowRef[]): string {
  const titles = rows.flatMap((row) => factsIn(notesAt(row).check).title ?? []);
  const counts = new Map<string, number>();
  for (const title of titles) {
    const [, ending] = /^.+( [|·•»–—-] .+)$/.exec(title) ?? [];
    if (ending) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  }
  return [...counts].find(([, count]) => count > Math.max(1, titles.length / 2))?.[0] ?? '';
}

function item(row: RowRef, ending: string): string {
  const { url = '', title: whole = '' } = linkCells(row);
  const title = ending && whole.endsWith(ending) ? whole.slice(0, -ending.length) : whole;
  const path = url.replace(/^https?:\/\/[^/?#]+/i, '');
  const description = descriptionOf(row);
  const link = `[${linkTitle(title || (path.length > 1 ? path : url))}](${linkTarget(url)})`;
  return `- ${link}${description && `: ${description}`}\n`;
}

/** The home page's description where the list has it, for a summary is never made up. */
function summaryOf(rows: RowRef[], site: string): string {
  const home = rows.find((row) => factsIn(notesAt(row).check).description && isHomePage(urlAt(row.block, row.at)));
  return home ? descriptionOf(home) : `Pages of ${plainMarkdown(site)}.`;
}

/** Every line of a section must be a link, so rows that are no address are left out. */
async function bySection(view: View, progress: Progress): Promise<Map<string, RowRef[]>> {
  const sections = new Map<string, RowRef[]>();
  for await (const rows of batchesOf(view, progress)) {
    for (const row of rows) {
      if (!isWebAddress(urlAt(row.block, row.at))) continue;
      const name = sectionAt(row);
      const section = sections.get(name);
      if (section) section.push(row);
      else sections.set(name, [row]);
    }
  }
  return sections;
}

export async function writeLlms(view: View, site: string, progress: Progress): Promise<Written> {
  const sections = await bySection(view, (share) => progress(share / 2));
  const all = [...sections.values()].flat();
  const count = all.length;
  const ending = sharedEnding(all);
  // A Blob is slow to make, so there is one for each batch of rows, however many sections it holds.
  const parts: Blob[] = [];
  // The reference parser sees a summary only if a paragraph follows it.
  let text = `# ${plainMarkdown(site)}\n\n> ${summaryOf(all, site)}\n\nPages listed: ${count}\n`;
  let done = 0;
  for (const [name, rows] of sections) {
    text += `\n## ${plainMarkdown(name || site)}\n\n`;
    for (const row of rows) {
      text += item(row, ending);
      if (++done % BATCH_ROWS) continue;
      parts.push(new Blob([text]));
      text = '';
      await progress((1 + done / count) / 2);
    }
  }
  return { text: new Blob([...parts, text], { type: 'text/plain' }), count, extension: 'txt' };
}
