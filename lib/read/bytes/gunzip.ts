// fflate checks no CRC and misses some truncations, so a member counts as whole only when the checksum and size of
// its output stand in the input just read.
import { Gunzip } from 'fflate';
import { MAX_GZIP_LAYERS } from '@/lib/model/limits';
import { crc32 } from './crc32';
import { type ByteStream, concat, inBlocks, peek } from './stream';

// Small slices, because one push can expand a thousandfold before the size cap is checked. Equal ones, because
// a push that meets damage gives nothing, and what is lost must not depend on the network.
const SLICE_BYTES = 4096;
// A stored block yields nothing for 64 KiB. An endless header yields nothing at all, in quadratic time.
const MAX_BYTES_WITHOUT_OUTPUT = 160 * 1024;
const TAIL_BYTES = 1024;
const MAX_PADDING = 64;
// Blank lines and byte-order marks, which PHP scripts put before their output.
const PADDING = new Set([0x09, 0x0a, 0x0d, 0x20, 0xef, 0xbb, 0xbf]);

export interface GzipReport {
  gzip: boolean;
  broken: boolean;
}

function includesTrailer(input: Uint8Array, crc: number, size: number): boolean {
  const view = new DataView(input.buffer, input.byteOffset, input.length);
  for (let at = input.length - 8; at >= 0; at--) {
    if (view.getInt32(at, true) === crc && view.getInt32(at + 4, true) === (size | 0)) return true;
  }
  return false;
}

async function* inflate(source: ByteStream, report: GzipReport): ByteStream {
  const output: Uint8Array[] = [];
  // A trailer may lie across two slices.
  let recent: [Uint8Array, Uint8Array] = [new Uint8Array(), new Uint8Array()];
  let member = { crc: 0, size: 0 };
  let idleBytes = 0;
  const gunzip = new Gunzip((bytes) => {
    if (!bytes.length) return;
    member = { crc: crc32(bytes, member.crc), size: member.size + bytes.length };
    idleBytes = 0;
    output.push(bytes);
  });
  const endMember = (): void => {
    report.broken ||= !includesTrailer(concat(...recent), member.crc, member.size);
    member = { crc: 0, size: 0 };
  };
  gunzip.onmember = endMember;

  let stopped = false;
  for await (const slice of inBlocks(source, SLICE_BYTES)) {
    recent = [recent[1].subarray(-TAIL_BYTES), slice];
    idleBytes += slice.length;
    try {
      gunzip.push(slice);
    } catch {
      // Junk after the last member, or damage within it: the trailer tells which.
      stopped = true;
    }
    yield* output.splice(0);
    report.broken ||= idleBytes > MAX_BYTES_WITHOUT_OUTPUT;
    if (stopped || report.broken) break;
  }
  endMember();
}

const firstData = (head: Uint8Array): number => head.subarray(0, MAX_PADDING).findIndex((byte) => !PADDING.has(byte));

async function* skip(source: ByteStream, count: number): ByteStream {
  let left = count;
  for await (const bytes of source) {
    yield bytes.subarray(left);
    left = Math.max(0, left - bytes.length);
  }
}

/** Where the gzip data starts, if there is any. `whole` gives the stream from its first byte again. */
export async function findGzip(source: ByteStream): Promise<{ start: number | undefined; whole: ByteStream }> {
  const { head, whole } = await peek(
    source,
    (bytes) => bytes.length > (firstData(bytes) < 0 ? MAX_PADDING : firstData(bytes) + 1),
  );
  const start = firstData(head);
  return { start: head[start] === 0x1f && head[start + 1] === 0x8b ? start : undefined, whole };
}

/** Takes off every layer of gzip that the bytes show. Other bytes pass unchanged. */
export async function* gunzipped(source: ByteStream, report: GzipReport, layers = MAX_GZIP_LAYERS): ByteStream {
  const { start, whole } = await findGzip(source);
  if (layers === 0 || start === undefined) return yield* whole;
  report.gzip = true;
  yield* gunzipped(inflate(skip(whole, start), report), report, layers - 1);
}
