import { checksSince, loadQueue } from '@/lib/store/page-checks';
import type { ChunkKey } from '@/lib/store/schema';
import type { Store } from '@/lib/store/store';
import { loadText, textIdsOf } from '@/lib/store/texts';
import { chunkLine, readingsOf, SAVED_FORMAT, SAVED_VERSION } from './format';
import { writeLines } from './lines';
import type { Line } from './schemas';

const MAX_TRIES = 3;
const CHECKS_PER_LINE = 2000;

/** A running scan dropped a reading while it was being saved. */
class ChunkGone extends Error {}

async function* contents(store: Store, scanId: number): AsyncIterable<Line> {
  const records = await store.records(scanId);
  if (!records) throw new Error(`Scan ${scanId} is not stored`);
  yield { format: SAVED_FORMAT, version: SAVED_VERSION, type: 'header' };
  yield { type: 'scan', record: records.scan };
  for (const record of records.robots) yield { type: 'robots', record };
  for (const record of records.files) yield { type: 'file', record };
  for (const [version, content] of readingsOf(records.files)) {
    for (let position = 0; position < content.chunks; position++) {
      // As they are stored, since the record counts those bytes.
      const [database, key] = [await store.database(), [version, position] satisfies ChunkKey];
      const [chunk, extras] = await Promise.all([database.get('chunks', key), database.get('extras', key)]);
      if (!chunk || !extras) throw new ChunkGone(`Scan ${scanId} changed while it was saved`);
      yield chunkLine(version, position, { chunk, extras });
    }
    const list = content.children ? await store.children(version) : undefined;
    if (list) yield { type: 'children', version, list };
  }
  const { run, checks } = await checksSince(store, scanId, -1);
  if (run) yield { type: 'check-run', record: run, queue: await loadQueue(store, scanId) };
  for (let at = 0; at < checks.length; at += CHECKS_PER_LINE)
    yield { type: 'checks', list: checks.slice(at, at + CHECKS_PER_LINE) };
  for (const id of textIdsOf(checks)) {
    const markdown = await loadText(store, id);
    if (markdown !== undefined) yield { type: 'text', markdown };
  }
}

async function* withEnd(source: AsyncIterable<Line>): AsyncIterable<Line> {
  let lines = 1;
  for await (const line of source) {
    lines++;
    yield line;
  }
  yield { type: 'end', lines };
}

/** The scan as a `.lantern` file. A running scan is saved as far as it has got. */
export async function saveScan(store: Store, scanId: number): Promise<Blob> {
  for (let tries = 1; ; tries++) {
    try {
      return await writeLines(SAVED_FORMAT, withEnd(contents(store, scanId)));
    } catch (error) {
      if (!(error instanceof ChunkGone) || tries === MAX_TRIES) throw error;
    }
  }
}
