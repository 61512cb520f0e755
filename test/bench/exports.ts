// The whole list saved as CSV and as a workbook, from the press in the menu until the file is on the disk.
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { testId, type View } from '../support/view';
import { waitUntil } from '../support/wait';
import { digest } from './digest.mjs';
import { check, type Figure, timed } from './figures';
import { residentBytes, watchMemory, watchPeak } from './memory';
import type { Bench, Step } from './panel-steps';
import { PATIENCE_MS } from './scan';

// A larger file cannot be read into one buffer to be checked.
const MOST_ENTRIES = 2_000_000;

/** Every text that stands between an `opening` and the next `closing`. */
function* between(bytes: Uint8Array, opening: string, closing: string): Iterable<string> {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1))
    yield text.toString('utf8', at + opening.length, text.indexOf(closing, at + opening.length));
}

/** The first column. The shop's addresses need no quotes and no escapes. */
const URLS_IN = {
  *csv(file: Uint8Array): Iterable<string> {
    for (const rest of between(file, '\r\nhttp', ',')) yield `http${rest}`;
  },
  *xlsx(file: Uint8Array): Iterable<string> {
    for (const sheet of Object.values(unzipSync(file, { filter: ({ name }) => name.includes('worksheets/') })))
      for (const cell of between(sheet, '<c r="A', '</t>')) if (!cell.endsWith('>url')) yield cell.replace(/.*>/, '');
  },
};

async function save(bench: Bench, name: string, format: keyof typeof URLS_IN): Promise<Figure[]> {
  const { lantern, panel, shop, scanMs } = bench;
  const downloadPath = await mkdtemp(join(tmpdir(), 'lantern-'));
  const browser = await lantern.browser.target().createCDPSession();
  const page = await panel.page.createCDPSession();
  try {
    await browser.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
    const saved = async (): Promise<string> =>
      (await readdir(downloadPath)).find((file) => file.endsWith(format)) ?? '';
    await panel.pick('export', 'export-more');
    const heapPeak = watchMemory(() => [page, ...panel.page.workers().map(({ client }) => client)]);
    const rendererPeak = watchPeak(() => residentBytes(browser, 'renderer'));
    // The main process keeps the Blobs. It also still holds the clipboard and the files of the steps before.
    const mainBefore = await residentBytes(browser, 'browser');
    const mainPeak = watchPeak(() => residentBytes(browser, 'browser'));
    const ms = await timed(async () => {
      await panel.click(`export-${format}`);
      await waitUntil(name, saved, Boolean, PATIENCE_MS);
    });
    const figures = [
      { name, ms },
      { name: '  against the scan', note: `${(ms / scanMs).toFixed(2).padStart(8)} ×` },
      { name: '  panel and its worker, peak', bytes: await heapPeak() },
      { name: '  largest renderer, peak RSS', bytes: await rendererPeak() },
      { name: '  main process, growth in RSS', bytes: (await mainPeak()) - mainBefore },
    ];
    const file = await readFile(join(downloadPath, await saved()));
    check(name, digest(URLS_IN[format](file)), digest(shop.listed()));
    return [...figures, { name: '  file', bytes: file.length }];
  } finally {
    await rm(downloadPath, { recursive: true, force: true });
  }
}

async function sortByNewest(panel: View): Promise<void> {
  await panel.click('narrow');
  await panel.click('narrow-order');
  await panel.text('sort');
  await panel.page.select(testId('sort'), 'newest');
  await panel.click('narrow');
}

export const saveFiles: Step = async (bench) => {
  if (bench.shop.options.size > MOST_ENTRIES) return [{ name: 'Save as a file', note: 'not measured' }];
  const inOrder = [...(await save(bench, 'Save as CSV', 'csv')), ...(await save(bench, 'Save as a workbook', 'xlsx'))];
  // Sorted, every batch of rows draws on all stored blocks, which takes the most memory.
  await sortByNewest(bench.panel);
  const sorted = await save(bench, 'Save as a workbook, sorted', 'xlsx');
  await bench.panel.click('clear-filters');
  return [...inOrder, ...sorted];
};
