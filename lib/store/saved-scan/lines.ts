// The container of a saved scan, and of a backup: JSON values to a gzip file and back, one line in memory at a time.
import { Gzip } from 'fflate';
import { gunzipped } from '@/lib/read/bytes/gunzip';
import { bytesOf } from '@/lib/read/bytes/stream';
import { Damaged } from './format';

const HEAD_BYTES = 1024;
const PIECES_PER_BLOB = 64;
// Above the largest line that a sitemap can give, and below the longest string that a browser can hold.
const MAX_LINE_CHARS = 256 * 1024 * 1024;
const GZIP_NAME_AT = 10;

const gzipName = (format: string): string => `${format}.jsonl`;

export async function writeLines(format: string, lines: AsyncIterable<object>): Promise<Blob> {
  // Blobs, because the browser can move those to disk.
  const blobs: Blob[] = [];
  const pieces: BlobPart[] = [];
  const gzip = new Gzip({ level: 3, mtime: 0, filename: gzipName(format) }, (bytes) => {
    if (pieces.push(bytes.slice()) >= PIECES_PER_BLOB) blobs.push(new Blob(pieces.splice(0)));
  });
  const encoder = new TextEncoder();
  for await (const line of lines) gzip.push(encoder.encode(`${JSON.stringify(line)}\n`));
  gzip.push(new Uint8Array(), true);
  return new Blob([...blobs, ...pieces], { type: 'application/octet-stream' });
}

/** The name in the gzip header tells a damaged file, and the first line one that was compressed again. */
export async function startsAs(format: string, file: Blob): Promise<boolean> {
  const name = gzipName(format);
  const firstLine = new RegExp(`^\\{\\s*"format"\\s*:\\s*"${format}"`);
  if ((await file.slice(GZIP_NAME_AT, GZIP_NAME_AT + name.length).text()) === name) return true;
  const report = { gzip: false, broken: false };
  for await (const bytes of gunzipped(bytesOf(file.slice(0, HEAD_BYTES)), report, 1))
    if (bytes.length) return report.gzip && firstLine.test(new TextDecoder().decode(bytes));
  return false;
}

/** The text of each line. A wrong checksum throws `Damaged`, but only after the last one. */
export async function* readLines(file: Blob): AsyncIterable<string> {
  const report = { gzip: false, broken: false };
  const decoder = new TextDecoder();
  let held = '';
  for await (const bytes of gunzipped(bytesOf(file), report, 1)) {
    const [first = '', ...others] = decoder.decode(bytes, { stream: true }).split('\n');
    held += first;
    if (held.length > MAX_LINE_CHARS) throw new Damaged();
    for (const next of others) {
      yield held;
      held = next;
    }
  }
  if (held || report.broken || !report.gzip) throw new Damaged();
}
