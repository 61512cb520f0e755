// One transaction marks a file done and queues its children.

import { parseDate } from '@/lib/model/date';
import type { Child } from '@/lib/model/entry';
import { type Content, type FileRecord, hasStaleIndexDate } from '@/lib/model/file';
import { MAX_INDEX_DEPTH, MAX_SCAN_FILES } from '@/lib/model/limits';
import type { Outcome } from './draft';
import type { Ledger } from './ledger';
import { applyLimits } from './scan-limits';

const sizeOf = (content: Content | undefined): number => (content ? content.entries + content.children : -1);

function queueChildren(ledger: Ledger, parent: FileRecord, children: Child[]): FileRecord[] {
  const changed = new Set<FileRecord>();
  const depth = parent.depth + 1;
  for (const { url, rawDate } of children) {
    if (ledger.files.length >= MAX_SCAN_FILES && !ledger.find(url)) {
      parent.status = { kind: 'cut', cause: 'scan-files' };
      break;
    }
    const indexDate = parseDate(rawDate);
    const status =
      depth > MAX_INDEX_DEPTH ? ({ kind: 'limit', limit: 'depth' } as const) : ({ kind: 'queued' } as const);
    const [file = ledger.find(url)] = ledger.add(url, 'index', { parent: parent.id, depth, indexDate, status });
    if (!file) continue;
    // A file that is listed twice may be skipped only if both dates allow it.
    file.indexDate = file.indexDate && indexDate && Math.max(file.indexDate, indexDate);
    changed.add(file);
  }
  return [...changed];
}

/** A retry that got less far than the reading before it must not cost the user that reading. */
export async function finish(
  ledger: Ledger,
  file: FileRecord,
  { status, children = [], reused, queue }: Outcome,
): Promise<void> {
  const { draft = reused, content } = file;
  const isBetter = draft !== undefined && (status.kind === 'read' || sizeOf(draft) >= sizeOf(content));
  const loser = isBetter ? content : draft;
  Object.assign(file, {
    status,
    tries: 0,
    content: isBetter ? draft : content,
    draft: undefined,
    unchanged: reused && true,
  });
  const learntStale = !ledger.scan.staleIndex && hasStaleIndexDate(file);
  ledger.scan.staleIndex ||= learntStale;
  const queued = queueChildren(ledger, file, children);
  const limited = applyLimits(ledger, learntStale ? ledger.files : queued);
  await ledger.commit({
    files: [...new Set([file, ...queued, ...limited, ...(queue?.() ?? [])])],
    children: isBetter && !reused && children.length ? { version: draft.version, list: children } : undefined,
    drop: loser && [loser.version],
  });
  if (learntStale) await ledger.store.updateSite(ledger.scan.origin, { staleIndex: true });
}
