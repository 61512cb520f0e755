// One transaction marks a file done and queues its children.

import { looksLikePage } from '@/lib/address/sitemap-name';
import { parseDate } from '@/lib/model/date';
import type { Child } from '@/lib/model/entry';
import { type Content, contentOf, type FileRecord, hasStaleIndexDate, isPageInIndex } from '@/lib/model/file';
import { MAX_INDEX_DEPTH, MAX_SCAN_FILES, PAGES_IN_INDEX } from '@/lib/model/limits';
import type { Outcome } from './draft';
import type { Ledger } from './ledger';
import { applyLimits } from './scan-limits';

const sizeOf = (content: Content | undefined): number => (content ? content.entries + content.children : -1);

function queueChildren(ledger: Ledger, parent: FileRecord, children: Child[]): FileRecord[] {
  const changed = new Set<FileRecord>();
  const depth = parent.depth + 1;
  for (const { url, rawDate, wasRelative } of children) {
    if (ledger.files.length >= MAX_SCAN_FILES && !ledger.find(url)) {
      parent.status = { kind: 'cut', cause: 'scan-files' };
      break;
    }
    const indexDate = parseDate(rawDate);
    const status =
      depth > MAX_INDEX_DEPTH ? ({ kind: 'limit', limit: 'depth' } as const) : ({ kind: 'queued' } as const);
    const [file = ledger.find(url)] = ledger.add(url, 'index', {
      parent: parent.id,
      depth,
      indexDate,
      status,
      ...(wasRelative && { wasRelative }),
    });
    if (!file) continue;
    // A file that is listed twice may be skipped only if both dates allow it.
    file.indexDate = file.indexDate && indexDate && Math.max(file.indexDate, indexDate);
    changed.add(file);
  }
  return [...changed];
}

/** Some servers give their one sitemap in every folder, and some an index of files that the scan has. */
function isNothingNew(ledger: Ledger, file: FileRecord, found: Content, children: Child[]): boolean {
  if (file.via !== 'look' && file.via !== 'remembered') return false;
  if (!found.entries) return children.every(({ url }) => ledger.find(url));
  return ledger.files.some(
    ({ content }) =>
      content?.bytes === found.bytes && content.entries === found.entries && content.print === found.print,
  );
}

/** Spares a site one request for each of its pages, where it has written them into an index. */
function sparePages(ledger: Ledger, file: FileRecord): FileRecord[] {
  if (!isPageInIndex(file)) return [];
  const alike = ledger.files.filter(({ parent, url }) => parent === file.parent && looksLikePage(url));
  if (alike.some(contentOf) || alike.filter(isPageInIndex).length < PAGES_IN_INDEX) return [];
  return ledger.mark(
    alike.filter(({ status }) => status.kind === 'queued'),
    { kind: 'like-page' },
  );
}

/** A retry that got less far than the reading before it must not cost the user that reading. */
export async function finish(
  ledger: Ledger,
  file: FileRecord,
  { status, children = [], reused, queue }: Outcome,
): Promise<void> {
  const { draft = reused, content } = file;
  const isRepeat =
    draft !== undefined && !content && status.kind === 'read' && isNothingNew(ledger, file, draft, children);
  const isBetter = draft !== undefined && !isRepeat && (status.kind === 'read' || sizeOf(draft) >= sizeOf(content));
  const loser = isBetter ? content : file.draft;
  Object.assign(file, {
    status: isRepeat ? { kind: 'duplicate' } : status,
    tries: 0,
    content: isBetter ? draft : content,
    draft: undefined,
    unchanged: reused && true,
  });
  const learntStale = !ledger.scan.staleIndex && hasStaleIndexDate(file);
  ledger.scan.staleIndex ||= learntStale;
  const queued = queueChildren(ledger, file, isRepeat ? [] : children);
  const limited = applyLimits(ledger, learntStale ? ledger.files : queued);
  await ledger.commit({
    files: [...new Set([file, ...queued, ...limited, ...sparePages(ledger, file), ...(queue?.() ?? [])])],
    children: isBetter && !reused && children.length ? { version: draft.version, list: children } : undefined,
    drop: loser && [loser.version],
  });
  if (learntStale) await ledger.store.updateSite(ledger.scan.origin, { staleIndex: true });
}
