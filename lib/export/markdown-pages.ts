// Pages as Markdown: all in one file, or a zip with a file for each.

import { linkTarget } from '@/lib/model/markdown';
import type { PageCheck } from '@/lib/model/page-check';
import type { Progress } from '@/lib/model/progress';
import { factsIn } from '@/lib/pages/said';
import type { View } from '@/lib/query/view';
import type { Store } from '@/lib/store/store';
import { factCells } from './fact-columns';
import { plainMarkdown } from './formats';
import { checkCells } from './note-cells';
import { pageFileNamer } from './page-file-names';
import { type PageText, textBatches } from './page-texts';
import type { Written } from './write-table';
import { MAX_ZIP_FILES, ZipWriter } from './zip';

const OVERFLOW_FILE = '_more-pages.md';

/** Most titles have a bar, which means something only in a table. */
const heading = (check: PageCheck): string =>
  `# ${plainMarkdown(factsIn(check).title || check.url).replaceAll('\\|', '|')}`;

function chapter({ check, markdown }: PageText): string {
  const source = `Source: <${linkTarget(check.url)}>${check.cookies ? ' (read with cookies)' : ''}`;
  return `${heading(check)}\n\n${source}\n\n${markdown}\n\n`;
}

/** A JSON string is a YAML string too, once these characters are escaped. */
const yamlString = (value: string): string =>
  JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufffe\uffff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function withFrontMatter({ check, markdown }: PageText): string {
  const { title, description, author, published, modified } = factsIn(check);
  const { read_on } = factCells(check);
  const { checked_as } = checkCells(check);
  const lines = Object.entries({ url: check.url, title, description, author, published, modified, read_on, checked_as })
    .flatMap(([name, value]) => (value ? `${name}: ${yamlString(value)}\n` : []))
    .join('');
  return `---\n${lines}---\n\n${heading(check)}\n\n${markdown}\n`;
}

export async function writePages(store: Store, view: View, progress: Progress): Promise<Written> {
  const parts: Blob[] = [];
  let count = 0;
  for await (const pages of textBatches(store, view, progress)) {
    parts.push(new Blob([pages.map(chapter).join('')]));
    count += pages.length;
  }
  return { text: new Blob(parts, { type: 'text/markdown' }), count, extension: 'md' };
}

export async function writePagesZip(store: Store, view: View, origin: string, progress: Progress): Promise<Written> {
  const zip = new ZipWriter();
  const nameFor = pageFileNamer(origin, [OVERFLOW_FILE]);
  let count = 0;
  for await (const pages of textBatches(store, view, progress))
    for (const page of pages) {
      if (++count < MAX_ZIP_FILES) zip.add(nameFor(page.check.url), withFrontMatter(page));
      else if (count === MAX_ZIP_FILES) zip.add(OVERFLOW_FILE, chapter(page));
      else zip.append(chapter(page));
    }
  return { text: zip.finish('application/zip'), count, extension: 'zip' };
}
