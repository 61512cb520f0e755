import { unescapedAddress } from '@/lib/address/escapes';
import { formatIso, type Stamp } from '@/lib/model/date';
import {
  type Content,
  type FileRecord,
  type Flaw,
  hasStaleIndexDate,
  isFailedProbe,
  isPageInIndex,
} from '@/lib/model/file';
import { MOST_NEWS, PROTOCOL_BYTES, PROTOCOL_ENTRIES } from '@/lib/model/limits';
import { hasLogin, hasPlaceholderHost, robotsOf, rulesText, type ScanRecords } from '@/lib/model/scan';
import { aboutVia, isSitemap } from '@/lib/model/source';
import { isAbsent, meaningOf } from '@/lib/model/status';
import type { FileFinding, Instance } from './finding';
import { blockInstance, fileBlock } from './robots-findings';

const isDead = ({ status }: FileRecord): boolean =>
  isAbsent(status) || meaningOf(status) === 'down' || status.kind === 'invalid-address';

/** Some servers answer for a missing sitemap with a redirect to the index. */
const leadsBack = ({ status, finalUrl }: FileRecord, index: FileRecord | undefined): boolean =>
  status.kind === 'duplicate' && index !== undefined && finalUrl === (index.finalUrl ?? index.url);

const isFatal =
  ({ unvalidated }: Content) =>
  (flaw: Flaw): boolean =>
    unvalidated === true || flaw === 'wrong-encoding';

/** A news sitemap lists only the last two days, so Google expects it to be empty at times. */
const isNamedNews = (url: string): boolean => /news(?!letter)/i.test(url.replace(/^[^/]*\/\/[^/]*/, ''));

const dayOf = (date: Stamp): string => formatIso(date).slice(0, 10);

function excess({ entries, children, bytes }: Content): string {
  if (entries + children <= PROTOCOL_ENTRIES) return `${Math.ceil(bytes / 2 ** 20)} MiB`;
  return `${entries + children} × <${children > entries ? 'sitemap' : 'url'}>`;
}

const TESTS: Record<FileFinding, (file: FileRecord, records: ScanRecords) => boolean> = {
  'dead-sitemap': (file, { files }) =>
    aboutVia(file).word === 'declared' &&
    (isDead(file) || leadsBack(file, files[file.parent ?? -1])) &&
    !isPageInIndex(file),
  'cut-file': ({ status }) => status.kind === 'cut' && (status.cause === 'unclosed' || status.cause === 'gzip'),
  'malformed-xml': ({ content }) => content?.fault !== undefined || (content?.flaws.some(isFatal(content)) ?? false),
  'odd-tag': ({ content }) => content !== undefined && !content.fault && !content.flaws.every(isFatal(content)),
  'wrong-namespace': ({ content }) => content?.wrongNamespace !== undefined,
  'empty-sitemap': ({ content, status, url }) =>
    status.kind === 'read' && content?.entries === 0 && content.children === 0 && !isNamedNews(url),
  'news-too-many': ({ content }) => (content?.news ?? 0) > MOST_NEWS,
  'sitemap-blocked': (file, records) => !isFailedProbe(file) && fileBlock(records, file.url) !== undefined,
  'wrong-status': ({ content, httpStatus = 200 }) => content !== undefined && httpStatus !== 200,
  'too-large': ({ content }) =>
    content !== undefined && (content.entries + content.children > PROTOCOL_ENTRIES || content.bytes > PROTOCOL_BYTES),
  'local-address': ({ status, url }, { scan }) => status.kind === 'local-address' || hasPlaceholderHost(url, scan),
  'page-as-sitemap': (file) => isPageInIndex(file) || (file.content?.format === 'index' && file.content.entries > 0),
  'escaped-sitemap': ({ url, content, finalUrl }) =>
    content !== undefined && url !== unescapedAddress(url) && finalUrl === unescapedAddress(url),
  'behind-login': ({ content, parent }, { scan }) =>
    content !== undefined && parent === undefined && (scan.cookies || hasLogin(scan)),
  'relative-sitemap': ({ wasRelative }) => wasRelative === true,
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

export function fileInstance(code: FileFinding, file: FileRecord, records: ScanRecords): Instance {
  const { url, status, content, httpStatus } = file;
  if (code === 'sitemap-blocked') return blockInstance(url, fileBlock(records, url));
  if (code === 'stale-index' && content)
    return { url, versus: { index: dayOf(file.indexDate), sitemap: dayOf(content.newestDate) } };
  if (code === 'news-too-many') return { url, detail: `${content?.news} × <news:news>` };
  if (code === 'too-large' && content) return { url, detail: excess(content) };
  if (code === 'malformed-xml') return { url, fault: content?.fault };
  if (code === 'wrong-namespace') return { url, detail: `xmlns="${content?.wrongNamespace}"` };
  if (code === 'wrong-status') return { url, detail: String(httpStatus) };
  return code === 'dead-sitemap' || code === 'cut-file' ? { url, status } : { url };
}
