// Runs the reader on bytes in memory.
import { unpackLines, unpackRawDates, unpackUrlText } from '@/lib/model/chunk';
import { type Entry, newEntry } from '@/lib/model/entry';
import type { BodyFailure } from '@/lib/model/file';
import type { PlainRows } from '@/lib/model/plain-rows';
import { readSitemap } from '@/lib/sitemap/read-sitemap';

export const SITE = 'https://shop.example';
export const A = `${SITE}/a`;
export const B = `${SITE}/b`;

export const url = (loc: string, fields = ''): string => `<url><loc>${loc}</loc>${fields}</url>`;
export const urlset = (...entries: string[]): string => `<urlset>${entries.join('')}</urlset>`;

function unpack(rows: PlainRows): Entry[] {
  const { length } = rows;
  const { chunk, extras } = rows.take(length);
  const rawDateAt = unpackRawDates(extras.rawDates, chunk.dates);
  const [changefreqs, priorities] = [unpackLines(extras.changefreqs, length), unpackLines(extras.priorities, length)];
  return unpackUrlText(chunk)
    .split('\n', length)
    .map((address, at) => ({
      ...newEntry('page', address, rawDateAt(at)),
      changefreq: changefreqs[at] ?? '',
      priority: priorities[at] ?? '',
    }));
}

export async function readPieces(pieces: Iterable<string | Uint8Array>, failure?: BodyFailure) {
  const entries: Entry[] = [];
  const body = {
    failure,
    async *[Symbol.asyncIterator]() {
      for (const piece of pieces) yield typeof piece === 'string' ? Buffer.from(piece) : piece;
    },
  };
  const reading = await readSitemap(body, `${SITE}/maps/sitemap.xml`, async (more) => {
    for (const entry of Array.isArray(more) ? more : unpack(more)) entries.push(entry);
    return undefined;
  });
  return { reading, entries, pages: entries.filter(({ kind }) => kind === 'page').map((entry) => entry.url) };
}

export const read = (input: string | Uint8Array, failure?: BodyFailure) => readPieces([input], failure);

/** Pieces of the given sizes, over and over. */
export function* split(bytes: Uint8Array, sizes: number[]): Iterable<Uint8Array> {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const from = at;
    at += sizes[turn % sizes.length] ?? bytes.length;
    yield bytes.subarray(from, at);
  }
}
