import { isSameSite } from '@/lib/address/hosts';
import { sitemapEvidence } from '@/lib/address/sitemap-name';
import { originOf, webUrl } from '@/lib/address/url';
import { BADLY_ESCAPED, DOUBLE_SLASH } from '@/lib/address/well-written';
import { FLAG } from '@/lib/model/chunk';
import { hasTime, isFuture, NO_DATE } from '@/lib/model/date';
import { contentOf, type FileRecord } from '@/lib/model/file';
import { MINUTE, PROTOCOL_URL_CHARS } from '@/lib/model/limits';
import type { Scan, ScanRecords } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import { dateQuality } from '@/lib/query/dates';
import { ofSitemaps, showing } from '@/lib/query/narrow';
import { keepWhere, type Narrower, select, withFlag } from '@/lib/query/select';
import { applyTerm } from '@/lib/query/text-filter';
import { textsByOrigin } from '@/lib/read/robots/robots-answer';
import { declaredSitemaps } from '@/lib/read/robots/robots-file';
import type { Table } from '@/lib/rows/table';
import { REPEAT, urlAt } from '@/lib/rows/tally';
import type { SitemapFinding } from './finding';
import { blockedRows } from './robots-findings';

type Misplacement = 'other-host' | 'other-scheme' | 'outside-folder';

const FILE_EXTENSION = /\.(?:xml|gz|txt)(?=$|\?)/gim;

const matching =
  (pattern: RegExp): Narrower =>
  (block, mask) =>
    applyTerm({ exclude: false, isRegex: false, pattern }, block, mask);

// With these, a path can leave the folder that it starts in.
const CLIMBS = /[/\\](?:\.|%2e){2}/i;

/** A file on a CDN may list the site that names it, one on a subdomain its own pages, and any file the pages of its `owners`. */
function placeOf(
  address: string,
  file: URL,
  folder: string,
  siteOrigin: string,
  owners: string[],
): Misplacement | undefined {
  const url = new URL(address);
  const isOwner = owners.includes(url.origin);
  if (siteOrigin && !isOwner && !isSameSite(address, siteOrigin)) return 'other-host';
  if (url.origin === file.origin) return `${url.pathname}/`.startsWith(folder) ? undefined : 'outside-folder';
  if (url.origin === siteOrigin || isOwner) return undefined;
  return url.host === file.host || url.host === webUrl(siteOrigin)?.host ? 'other-scheme' : 'other-host';
}

const isDeclared = (file: FileRecord | undefined, files: FileRecord[]): boolean =>
  file?.parent === undefined ? file?.via === 'robots' : isDeclared(files[file.parent], files);

/** Gives the origins whose robots.txt declares a file, or an index above it. */
function ownersIn({ files, robots }: ScanRecords): (file: FileRecord | undefined) => string[] {
  const declared = [...textsByOrigin(robots)].flatMap(([origin, text]) =>
    declaredSitemaps(text, origin).map((url) => ({ origin, url })),
  );
  const byUrl = Map.groupBy(declared, ({ url }) => url);
  const ownersOf = (file: FileRecord | undefined): string[] =>
    file ? [...(byUrl.get(file.url) ?? []).map(({ origin }) => origin), ...ownersOf(files[file.parent ?? -1])] : [];
  return ownersOf;
}

function placed(place: Misplacement, table: Table, records: ScanRecords): Narrower {
  const { files, scan } = records;
  const ownersOf = ownersIn(records);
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
    const owners = ownersOf(record);
    // Rows that start alike are placed alike, which spares nearly all of them the URL parser.
    let last: { start: string; place: Misplacement | undefined } = {
      start: file.origin + folder,
      place: placeOf(file.origin + folder, file, folder, scan.origin, owners),
    };
    const climbs = CLIMBS.test(block.text);
    keepWhere((_, at) => {
      const url = urlAt(block, at);
      if (!climbs && url.slice(0, last.start.length) === last.start) return last.place === place;
      const found = placeOf(url, file, folder, scan.origin, owners);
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

// A server's clock may differ from ours, and a few pages may really have changed just now.
const CLOCK_SLACK_MS = 5 * MINUTE;
const LEAST_STAMPED = 5;

/** The ids of the files whose dates are all the time at which they were requested. */
function stampedOnRequest({ blocks }: Table, { startedAt, updatedAt }: Scan): Set<number> {
  const stamped = new Set<number>();
  const isNow = (date: number): boolean =>
    hasTime(date) && date > startedAt - CLOCK_SLACK_MS && date < updatedAt + CLOCK_SLACK_MS;
  for (const [id, own] of Map.groupBy(blocks, ({ file }) => file.id)) {
    if (!own.every(({ dates }) => dates.every((date) => date === NO_DATE || isNow(date)))) continue;
    const dated = own.reduce((sum, { dates }) => sum + dates.filter((date) => date !== NO_DATE).length, 0);
    if (dated >= LEAST_STAMPED) stamped.add(id);
  }
  return stamped;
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
      return [valid, blockedRows({ table, records })];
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
      const { identical } = dateQuality(table, select(table, [valid, ofSitemaps]));
      const stamped = stampedOnRequest(table, records.scan);
      return [
        valid,
        keepWhere(({ dates, file }, at) => dates[at] === identical || (dates[at] !== NO_DATE && stamped.has(file.id))),
      ];
    }
    default:
      return [valid, placed(code, table, records)];
  }
}
