import { type FileRecord, hasStaleIndexDate, isAbsent } from '@/lib/model/file';
import type { FileFinding } from '@/lib/model/finding';
import { PROTOCOL_BYTES, PROTOCOL_ENTRIES } from '@/lib/model/limits';
import { robotsOf, rulesText, type ScanRecords } from '@/lib/model/scan';
import { isExtra } from '@/lib/model/source';

const isDead = ({ status }: FileRecord): boolean =>
  isAbsent(status) ||
  (status.kind === 'http-error' && status.status >= 500) ||
  ['unreachable', 'invalid-address'].includes(status.kind);

const TESTS: Record<FileFinding, (file: FileRecord, records: ScanRecords) => boolean> = {
  'dead-sitemap': (file) => (file.via === 'robots' || file.via === 'index') && isDead(file),
  'cut-file': ({ status }) => status.kind === 'cut' && (status.cause === 'unclosed' || status.cause === 'gzip'),
  'malformed-xml': ({ content }) => Boolean(content?.flaws.length),
  'wrong-status': ({ content, httpStatus = 200 }) => content !== undefined && httpStatus !== 200,
  'too-large': ({ content }) =>
    content !== undefined && (content.entries + content.children > PROTOCOL_ENTRIES || content.bytes > PROTOCOL_BYTES),
  'local-address': ({ status }) => status.kind === 'local-address',
  'nested-index': ({ content, depth }) => depth > 0 && content?.format === 'index',
  'stale-index': hasStaleIndexDate,
  // An open tab may show a child of a declared index, so only a site that declares nothing that works is meant.
  'undeclared-sitemap': ({ content, via }, records) =>
    content !== undefined &&
    ['guess', 'link', 'tab'].includes(via) &&
    rulesText(robotsOf(records, records.scan.origin)) !== undefined &&
    !records.files.some((file) => file.via === 'robots' && file.content),
};

export const filesWith = (code: FileFinding, records: ScanRecords): FileRecord[] =>
  records.files.filter((file) => !isExtra(file.via) && TESTS[code](file, records));
