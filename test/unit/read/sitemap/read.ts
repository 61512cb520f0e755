// Runs the reader on bytes in memory.

import type { Entry } from '@/lib/model/entry';
import type { BodyFailure } from '@/lib/model/status';
import { readDetails } from '@/lib/read/sitemap/details';
import { EntryMaker } from '@/lib/read/sitemap/entry-maker';
import { readSitemap } from '@/lib/read/sitemap/read-sitemap';

export const SITE = 'https://shop.example';
export const A = `${SITE}/a`;
export const B = `${SITE}/b`;

export const url = (loc: string, fields = ''): string => `<url><loc>${loc}</loc>${fields}</url>`;
export const urlset = (...entries: string[]): string => `<urlset>${entries.join('')}</urlset>`;

export async function readPieces(pieces: Iterable<string | Uint8Array>, failure?: BodyFailure) {
  const entries: Entry[] = [];
  const body = {
    failure,
    async *[Symbol.asyncIterator]() {
      for (const piece of pieces) yield typeof piece === 'string' ? Buffer.from(piece) : piece;
    },
  };
  const reading = await readSitemap(body, `${SITE}/maps/sitemap.xml`, async (more) => {
    for (const entry of more) entries.push(entry);
    return undefined;
  });
  return { reading, entries, pages: entries.filter(({ kind }) => kind === 'page').map((entry) => entry.url) };
}

export const read = (input: string | Uint8Array, failure?: BodyFailure) => readPieces([input], failure);

export const detailsOf = ({ markup }: Entry) => readDetails(markup, new EntryMaker(`${SITE}/maps/sitemap.xml`));

/** Pieces of the given sizes, over and over. */
export function* split(bytes: Uint8Array, sizes: number[]): Iterable<Uint8Array> {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const from = at;
    at += sizes[turn % sizes.length] ?? bytes.length;
    yield bytes.subarray(from, at);
  }
}
