import { isSameSite } from '@/lib/address/hosts';
import { sitemapEvidence } from '@/lib/address/sitemap-name';
import { originOf, webUrl } from '@/lib/address/url';
import { FLAG } from '@/lib/model/chunk';
import { isFuture } from '@/lib/model/date';
import { contentOf, type FileRecord } from '@/lib/model/file';
import { PROTOCOL_URL_CHARS } from '@/lib/model/limits';
import type { ScanRecords } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import { dateQuality } from '@/lib/query/dates';
import { showing } from '@/lib/query/narrow';
import { keepWhere, type Narrower, select, withFlag } from '@/lib/query/select';
import { applyTerm } from '@/lib/query/text-filter';
import type { Table } from '@/lib/rows/table';
import { REPEAT, urlAt } from '@/lib/rows/tally';
import type { SitemapFinding } from './finding';

type Misplacement = 'other-host' | 'other-scheme' | 'outside-folder';

const FILE_EXTENSION = /\.(?:xml|gz|txt)(?=$|\?)/gim;

// A query may well hold another address, and with it that one's escapes once more.
const BADLY_ESCAPED =
  /[ "<>\\^`{|}]|&amp;|%(?![\da-f]{2})|%C2%85|%E2%80%A[89]|%25(?<!\?.*)(?:[c-f][\da-f]%25[89ab]|[2-7])[\da-f]/gi;
const DOUBLE_SLASH = /^[^/\n]*\/\/[^/?#\n]+\/\//gm;

const matching =
  (pattern: RegExp): Narrower =>
  (block, mask) =>
    applyTerm({ exclude: false, isRegex: false, pattern }, block, mask);

// With these, a path can leave the folder that it starts in.
const CLIMBS = /[/\\](?:\.|%2e){2}/i;

/** A file on a CDN may list the site that names it, and one on a subdomain its own pages. */
function placeOf(address: string, file: URL, folder: string, siteOrigin: string): Misplacement | undefined {
  const url = new URL(address);
  if (siteOrigin && !isSameSite(address, siteOrigin)) return 'other-host';
  if (url.origin === file.origin) return `${url.pathname}/`.startsWith(folder) ? undefined : 'outside-folder';
  if (url.origin === siteOrigin) return undefined;
  return url.host === file.host || url.host === webUrl(siteOrigin)?.host ? 'other-scheme' : 'other-host';
}

const isDeclared = (file: FileRecord | undefined, files: FileRecord[]): boolean =>
  file?.parent === undefined ? file?.via === 'robots' : isDeclared(files[file.parent], files);

function placed(place: Misplacement, table: Table, { files, scan }: ScanRecords): Narrower {
  const sections = new Map<number, boolean>();
  const isSection = (fileId: number, start: string): boolean => {
    const found =
      sections.get(fileId) ?? table.blocks.some((block) => block.file.id === fileId && block.text.includes(start));
    sections.set(fileId, found);
    return found;
  };
  return (block, mask) => {
    const record = block.file;
    const file = record && webUrl(record.finalUrl ?? record.url);
    if (!file) return void mask.fill(0);
    const folder = file.pathname.replace(/[^/]*$/, '');
    // A declared file in a folder without pages, such as /sitemaps/, is meant for the whole site.
    if (place === 'outside-folder' && isDeclared(record, files) && !isSection(block.file.id, file.origin + folder))
      return void mask.fill(0);
    // Rows that start alike are placed alike, which spares nearly all of them the URL parser.
    let last: { start: string; place: Misplacement | undefined } = {
      start: file.origin + folder,
      place: placeOf(file.origin + folder, file, folder, scan.origin),
    };
    const climbs = CLIMBS.test(block.text);
    keepWhere((_, at) => {
      const url = urlAt(block, at);
      if (!climbs && url.slice(0, last.start.length) === last.start) return last.place === place;
      const found = placeOf(url, file, folder, scan.origin);
      const top = originOf(url) === file.origin ? /^[^/]*\/\/[^/]*\/[^/?#]*\// : /^[^/]*\/\/[^/]*\//;
      const start = top.exec(url)?.[0];
      if (start && !(file.origin + folder).startsWith(webUrl(start)?.href ?? '')) last = { start, place: found };
      return found === place;
    })(block, mask);
  };
}

/** Another source that knows a URL too does not make it a duplicate. */
function repeatedInSitemaps({ blocks, tally }: Table): Narrower {
  if (!tally.counts.duplicates || blocks.every(({ file }) => isSitemap(file))) return withFlag(REPEAT);
  const times = new Uint8ClampedArray(tally.urls.size);
  for (const { file, ids } of blocks) for (const id of isSitemap(file) ? ids : []) times[id] = (times[id] ?? 0) + 1;
  return keepWhere(({ ids }, at) => (times[ids[at] ?? -1] ?? 0) > 1);
}

/** The rows of a finding that the loaded columns can tell.  */
export function findingNarrowers(
  code: Exclude<SitemapFinding, 'two-spellings'>,
  table: Table,
  records: ScanRecords,
): Narrower[] {
  const valid = showing('all');
  switch (code) {
    case 'blocked-by-robots':
      return [showing('blocked')];
    case 'invalid-address':
      return [withFlag(FLAG.invalid)];
    case 'relative-address':
      return [withFlag(FLAG.relative)];
    case 'no-scheme':
      return [withFlag(FLAG.noScheme)];
    case 'non-w3c-date':
      return [
        valid,
        withFlag(FLAG.looseDate),
        (block, mask) => contentOf(block.file)?.format !== 'rss' || mask.fill(0),
      ];
    case 'duplicate':
      return [repeatedInSitemaps(table)];
    case 'unreadable-date':
      return [valid, withFlag(FLAG.unreadableDate)];
    case 'future-date':
      return [valid, keepWhere(({ dates }, at) => isFuture(dates[at] ?? 0, records.scan.updatedAt))];
    case 'sitemap-as-page':
      // Sites also list XML documents that are pages in their own right, so the extension is not enough.
      return [valid, matching(FILE_EXTENSION), keepWhere((block, at) => sitemapEvidence(urlAt(block, at)) === 'name')];
    case 'badly-escaped':
      return [valid, matching(BADLY_ESCAPED)];
    case 'double-slash':
      return [valid, matching(DOUBLE_SLASH)];
    case 'long-address':
      return [valid, keepWhere(({ starts }, at) => (starts[at + 1] ?? 0) - (starts[at] ?? 0) > PROTOCOL_URL_CHARS)];
    case 'bad-hint':
      return [valid, withFlag(FLAG.badHint)];
    case 'identical-dates': {
      const { identical } = dateQuality(
        table,
        select(table, [valid, (block, mask) => isSitemap(block.file) || mask.fill(0)]),
      );
      return [valid, keepWhere(({ dates }, at) => dates[at] === identical)];
    }
    default:
      return [valid, placed(code, table, records)];
  }
}
