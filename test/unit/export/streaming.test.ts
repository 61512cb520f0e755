import { expect, test, vi } from 'vitest';
import { BATCH_ROWS } from '@/lib/export/batches';
import { type ExportFormat, writeExport } from '@/lib/export/documents';
import type { Progress } from '@/lib/model/progress';
import { Judge } from '@/lib/read/robots/judge';
import { listingOf, SITE } from '../query/source';

const SIZE = 3 * BATCH_ROWS;
const BLOCKS = 12;
const inOrder = Uint32Array.from({ length: SIZE }, (_, at) => at);

function shop() {
  const image = (at: number): string => `<image:image><image:loc>${SITE}/${at}.jpg</image:loc></image:image>`;
  const entries = Array.from(inOrder, (at) => ({ url: `/private/${at}`, markup: image(at) }));
  const listing = listingOf({ '/s.xml': entries }, SIZE / BLOCKS);
  const write = (format: ExportFormat, progress?: Progress, rows = inOrder) =>
    writeExport(listing.store, { segments: [{ listing, rows }], noteGroups: [] }, format, listing.records.scan, {
      progress,
    });
  const objects = async (progress?: Progress, rows = inOrder): Promise<Record<string, string>[]> =>
    (await (await write('jsonl', progress, rows)).text.text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { ...listing, write, objects };
}

test.each<ExportFormat>(['txt', 'csv', 'jsonl', 'xlsx', 'llms', 'sitemap', 'images'])(
  'a long %s export says how far it is, and ends where it is cancelled',
  async (format) => {
    const { write } = shop();
    const shares: number[] = [];
    await write(format, (share) => void shares.push(share));
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect([new Set(shares).size > 2, shares.every((share) => share >= 0 && share <= 1)]).toEqual([true, true]);

    const cancel = vi.fn<Progress>().mockResolvedValueOnce().mockRejectedValue(new Error('Cancelled'));
    await expect(write(format, cancel)).rejects.toThrow('Cancelled');
    expect(cancel).toHaveBeenCalledTimes(2);
  },
);

test('a sorted list reads each stored block once, and every row keeps its own image', async () => {
  const { store, objects } = shop();
  const reads = vi.spyOn(store, 'extras');
  const shuffled = inOrder.map((at) => (at * 7) % SIZE);
  expect((await objects(undefined, shuffled)).map(({ url, image }) => [url, image])).toEqual(
    Array.from(shuffled, (at) => [`${SITE}/private/${at}`, `${SITE}/${at}.jpg`]),
  );
  expect(reads).toHaveBeenCalledTimes(BLOCKS);
});

test('choosing another crawler does not change a file that is being written', async () => {
  const { table, objects } = shop();
  const rows = await objects(() => table.tally.rejudge(new Judge(new Map([[SITE, '']]), 'googlebot'), table.blocks));
  expect(new Set(rows.map(({ robots, rule }) => `${robots} ${rule}`))).toEqual(new Set(['blocked Disallow: /private']));
});
