import { unescapedAddress } from '@/lib/model/address';
import { type FileRecord, hasStaleIndexDate, isPageInIndex } from '@/lib/model/file';
import type { FileFinding } from '@/lib/model/finding';
import { PROTOCOL_BYTES, PROTOCOL_ENTRIES } from '@/lib/model/limits';
import { namesStandIn, robotsOf, rulesText, type ScanRecords } from '@/lib/model/scan';
import { aboutVia, isSitemap } from '@/lib/model/source';
import { isAbsent, meaningOf } from '@/lib/model/status';

const isDead = ({ status }: FileRecord): boolean =>
  isAbsent(status) || meaningOf(status) === 'down' || status.kind === 'invalid-address';

const TESTS: Record<FileFinding, (file: FileRecord, records: ScanRecords) => boolean> = {
  'dead-sitemap': (file) => aboutVia(file).word === 'declared' && isDead(file) && !isPageInIndex(file),
  'cut-file': ({ status }) => status.kind === 'cut' && (status.cause === 'unclosed' || status.cause === 'gzip'),
  'malformed-xml': ({ content }) => Boolean(content?.flaws.length),
  'wrong-status': ({ content, httpStatus = 200 }) => content !== undefined && httpStatus !== 200,
  'too-large': ({ content }) =>
    content !== undefined && (content.entries + content.children > PROTOCOL_ENTRIES || content.bytes > PROTOCOL_BYTES),
  'local-address': ({ status, url }, { scan }) => status.kind === 'local-address' || namesStandIn(url, scan),
  'page-as-sitemap': (file) => isPageInIndex(file) || (file.content?.format === 'index' && file.content.entries > 0),
  'escaped-sitemap': ({ url, content, finalUrl }) =>
    content !== undefined && url !== unescapedAddress(url) && finalUrl === unescapedAddress(url),
  'behind-login': ({ content, parent }, { scan }) =>
    content !== undefined &&
    parent === undefined &&
    (scan.cookies || ('login' in scan.target && scan.target.login === true)),
  'nested-index': ({ content, depth }) => depth > 0 && content?.format === 'index',
  'stale-index': hasStaleIndexDate,
  // An open tab may show a child of a declared index, so only a site that declares nothing that works is meant.
  'undeclared-sitemap': (found, records) =>
    found.content !== undefined &&
    (aboutVia(found).word === 'hint' || aboutVia(found).word === 'none') &&
    rulesText(robotsOf(records, records.scan.origin)) !== undefined &&
    (aboutVia(found).undeclared === true || !records.files.some((file) => file.via === 'robots' && file.content)),
};

export const filesWith = (code: FileFinding, records: ScanRecords): FileRecord[] =>
  records.files.filter((file) => isSitemap(file) && TESTS[code](file, records));
