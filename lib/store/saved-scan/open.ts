// The file is read twice, to check it and to store it, so a damaged one changes nothing and none is held in memory.
import type { Content, FileRecord } from '@/lib/model/file';
import { PAUSED_BY_USER } from '@/lib/model/halt';
import type { CheckRun } from '@/lib/model/page-check';
import { isInProgress, type Scan, type ScanRecords } from '@/lib/model/scan';
import { deleteScan } from '@/lib/store/clean-up';
import { addChecks, addText, saveCheck, saveQueue } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { storedText } from '@/lib/store/texts';
import { checkSavedScan } from './check';
import { Damaged, entriesOf, SAVED_FORMAT } from './format';
import { readLines, startsAs } from './lines';
import type { Line } from './schemas';

export type Opening =
  { kind: 'opened'; scanId: number } | { kind: 'not-saved-scan' } | { kind: 'newer-version' } | { kind: 'damaged' };

/** Judges by the first bytes, so the file may still prove damaged. */
export const isSavedScan = (file: Blob): Promise<boolean> => startsAs(SAVED_FORMAT, file);

function asImported({
  id: _id,
  watched: _watched,
  exportedWith: _exportedWith,
  toRepeat: _toRepeat,
  ...scan
}: Scan): Omit<Scan, 'id'> {
  // Opening a file must not cause requests, and these scans would go on by themselves.
  return { ...scan, ...(isInProgress(scan) && PAUSED_BY_USER), imported: true, cookies: false };
}

function withReadings(file: FileRecord, change: (content: Content) => Content): FileRecord {
  const { content, draft } = file;
  return { ...file, ...(content && { content: change(content) }), ...(draft && { draft: change(draft) }) };
}

/** Claims the file's versions, so that deleting a scan that was opened halfway leaves no chunks behind. */
const asUnread = (file: FileRecord): FileRecord => ({
  ...withReadings(file, (content) => ({ ...content, chunks: 0, entries: 0 })),
  status: { kind: 'queued' },
  rev: 1,
});

async function storeSavedScan(store: Store, source: Blob, saved: ScanRecords): Promise<number> {
  const versions = new Map<string, string>();
  const renamed = (version: string): string => {
    const fresh = versions.get(version) ?? crypto.randomUUID();
    versions.set(version, fresh);
    return fresh;
  };
  const scan = asImported(saved.scan);
  // Pinned, because an old scan could otherwise be cleared while its chunks are written.
  const opening = await store.addScan({
    ...scan,
    ...PAUSED_BY_USER,
    pinned: true,
    listed: undefined,
    rev: 0,
    robotsRev: 0,
  });
  const scanId = opening.id;
  const files = saved.files.map(
    (file): FileRecord => ({
      ...withReadings(file, (content) => ({ ...content, version: renamed(content.version) })),
      status: file.status.kind === 'reading' ? { kind: 'queued' } : file.status,
      scanId,
      rev: 2,
    }),
  );
  try {
    opening.rev = 1;
    await store.commit(opening, { files: files.map(asUnread) });
    let run: CheckRun | undefined;
    for await (const text of readLines(source)) {
      const line: Line = JSON.parse(text);
      if (line.type === 'chunk')
        await store.commit(opening, { entries: { key: [renamed(line.version), line.position], ...entriesOf(line) } });
      else if (line.type === 'children')
        await store.commit(opening, { children: { version: renamed(line.version), list: line.list } });
      else if (line.type === 'checks')
        await addChecks(
          store,
          line.list.map((check) => ({ ...check, scanId, rev: 1 })),
        );
      // Its id is computed here, so that no file can replace another scan's text.
      else if (line.type === 'text') await addText(store, await storedText(line.markdown));
      else if (line.type === 'check-run') {
        run = { ...line.record, ...(line.record.state === 'running' && PAUSED_BY_USER), scanId, rev: 0 };
        await saveQueue(store, scanId, line.queue);
      }
    }
    // After its results, because a reader asks only for those beyond the run's revision.
    if (run) await saveCheck(store, run);
    const robots = saved.robots.map((record) => ({ ...record, scanId }));
    await store.commit({ ...scan, id: scanId, rev: 2, robotsRev: 2 }, { files, robots });
  } catch (error) {
    await deleteScan(store, scanId);
    throw error;
  }
  return scanId;
}

/** Stores a saved scan as a new one. A failure of the database, such as a full disk, is thrown. */
export async function openScan(store: Store, file: Blob): Promise<Opening> {
  if (!(await isSavedScan(file))) return { kind: 'not-saved-scan' };
  try {
    const saved = await checkSavedScan(file);
    if (saved === 'newer-version') return { kind: saved };
    return { kind: 'opened', scanId: await storeSavedScan(store, file, saved) };
  } catch (error) {
    if (error instanceof Damaged) return { kind: 'damaged' };
    throw error;
  }
}
