// Reads a saved scan to its end without storing anything, and keeps only its small records.

import { originOf, webUrl } from '@/lib/address/url';
import { packedBytes } from '@/lib/model/chunk';
import type { Content, FileRecord } from '@/lib/model/file';
import type { RobotsRecord, Scan, ScanRecords } from '@/lib/model/scan';
import { parseJson } from '@/lib/model/text';
import { Damaged, entriesOf, readingsOf, SAVED_FORMAT, SAVED_VERSION } from './format';
import { readLines } from './lines';
import { isHeader, isLine, isValidChunk } from './schemas';

type Totals = Pick<Content, 'chunks' | 'entries' | 'storedBytes'>;

const noChunks = (): Totals => ({ chunks: 0, entries: 0, storedBytes: 0 });

function demand(condition: unknown): asserts condition {
  if (!condition) throw new Damaged();
}

function checkRecords({ scan, files, robots }: ScanRecords, tallies: Map<string, Totals>): void {
  const isLocal = scan.target.kind === 'files';
  demand(isLocal ? scan.origin === '' : scan.origin === originOf(scan.target.url));
  demand(new Set(robots.map(({ origin }) => origin)).size === robots.length);
  for (const [at, file] of files.entries()) {
    demand(file.id === at && (file.parent ?? -1) < at);
    for (const content of [file.content, file.draft]) {
      if (!content) continue;
      // A file that was read is shown as a link. One that was not may have any text for an address.
      demand((isLocal && file.via === 'local') || webUrl(file.url));
      const { chunks, entries, storedBytes } = tallies.get(content.version) ?? noChunks();
      demand(content.chunks === chunks && content.entries === entries && content.storedBytes === storedBytes);
    }
  }
  const readings = readingsOf(files);
  for (const version of tallies.keys()) demand(readings.has(version));
}

/** Throws `Damaged` unless the file is whole and consistent. */
export async function checkSavedScan(file: Blob): Promise<ScanRecords | 'newer-version'> {
  let scan: Scan | undefined;
  const files: FileRecord[] = [];
  const robots: RobotsRecord[] = [];
  const tallies = new Map<string, Totals>();
  let [lines, version, ended, hasRun] = [0, 0, false, false];
  for await (const text of readLines(file)) {
    // A newer file is still read to its checksum, because damage can change a version number too.
    if (version > SAVED_VERSION) continue;
    const line = parseJson(text);
    if (lines++ === 0) {
      demand(isHeader(line) && line.format === SAVED_FORMAT && line.version > 0);
      version = line.version;
      continue;
    }
    demand(!ended && isLine(line) && (line.type === 'scan') === (lines === 2));
    if (line.type === 'scan') scan = line.record;
    else if (line.type === 'file') files.push(line.record);
    else if (line.type === 'robots') robots.push(line.record);
    else if (line.type === 'checks' || line.type === 'text') demand(hasRun);
    else if (line.type === 'check-run') {
      demand(!hasRun && line.record.done <= line.record.total);
      hasRun = true;
    } else if (line.type === 'end') {
      demand(line.lines === lines);
      ended = true;
    } else if (line.type === 'chunk' || line.type === 'children') {
      const tally = tallies.get(line.version) ?? noChunks();
      tallies.set(line.version, tally);
      if (line.type === 'children') continue;
      demand(line.position === tally.chunks++ && isValidChunk(line));
      tally.entries += line.dates.length;
      tally.storedBytes += packedBytes(entriesOf(line));
    }
  }
  if (version > SAVED_VERSION) return 'newer-version';
  demand(scan && ended);
  checkRecords({ scan, files, robots }, tallies);
  return { scan, files, robots };
}
