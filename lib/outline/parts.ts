// The parts that tell a site's pages apart best: its kinds of pages, and the folders that those leave whole.

import { memoize } from '@/lib/model/memoize';
import { WITHOUT_FOLDER } from '@/lib/model/query';
import { isSitemap } from '@/lib/model/source';
import type { Table } from '@/lib/rows/table';
import { REPEAT } from '@/lib/rows/tally';
import { FILE_KIND, kindOfFile, membersOf, SHAPE_KIND } from './kinds';
import { outlineOf, plainFolders } from './outline';
import { compilePattern } from './pattern';
import { findShapes } from './shapes';

/** The pages that lie in no other part. */
export const OTHER_KIND = 'other';

const SAMPLE_ROWS = 4000;
// With more names than this, the files are cut by something else than the kind of page, such as a town.
const MOST_FILE_KINDS = 24;
// Search engines ask for such files beside the ordinary ones.
const EXTENSION_KIND = /^file:(?:images?|videos?|news)$/;
// Such a file holds whatever fits no other, so its pages are not alike.
const LEFTOVER_KIND = /^file:(?:misc|miscellaneous|others?|rest|extras?|additional|general|sonstiges?)$/;
const NEARLY_ALL = 0.9;
// A folder is offered beside the kinds while they hold less of it than this.
const MOST_COVERED = 0.2;
// Below this share of rows in sections, a site is flat.
const LEAST_IN_SECTIONS = 0.2;

export interface Parts {
  kinds: string[];
  /** The sections that are offered. */
  sections: Set<string>;
}

/** Each distinct page, in any order. */
interface Pages {
  /** By URL id, its position in `names`. */
  sectionIds: Uint32Array;
  names: string[];
  sizes: number[];
  /** Spread evenly over the list. */
  sample: { id: number; address: string; language: string }[];
}

function pagesOf(table: Table): Pages {
  const outline = outlineOf(table);
  const { size } = table.tally.urls;
  const pages: Pages = { sectionIds: new Uint32Array(size), names: [], sizes: [], sample: [] };
  const numbers = new Map<string, number>();
  for (const block of table.blocks) {
    const [section, plain] = [outline.reader(block, 'section'), outline.plainReader(block)];
    const language = outline.reader(block, 'language');
    for (let at = 0; at < block.count; at++) {
      const id = block.ids[at] ?? -1;
      if (id < 0 || (block.flags[at] ?? 0) & REPEAT) continue;
      const name = section(at);
      if (!numbers.has(name)) numbers.set(name, pages.names.push(name) - 1);
      const number = numbers.get(name) ?? 0;
      pages.sectionIds[id] = number;
      pages.sizes[number] = (pages.sizes[number] ?? 0) + 1;
      // The golden ratio's steps, since a fixed step would meet only one language of a list that takes them in turn.
      if (((id * 0.618033988749895) % 1) * size < SAMPLE_ROWS)
        pages.sample.push({ id, address: plain(at), language: language(at) });
    }
  }
  return pages;
}

const sum = (counts: Iterable<number>): number => [...counts].reduce((total, count) => total + count, 0);

/** How many of these pages each section has, by its position. */
function bySection({ sectionIds, names }: Pages, members: Uint8Array): Uint32Array {
  const counts = new Uint32Array(names.length);
  for (let id = members.indexOf(1); id >= 0; id = members.indexOf(1, id + 1))
    counts[sectionIds[id] ?? 0] = (counts[sectionIds[id] ?? 0] ?? 0) + 1;
  return counts;
}

/** The language whose pages these are, no more and no fewer. */
function wholeLanguage({ sample }: Pages, members: Uint8Array): string | undefined {
  const own = sample.filter(({ id }) => members[id]);
  const language = own[own.length >> 1]?.language;
  const all = sample.filter((page) => page.language === language);
  const shared = all.filter(({ id }) => members[id]).length;
  return all.length < sample.length && shared >= Math.max(own.length, all.length) * NEARLY_ALL ? language : undefined;
}

/** By URL id, 1 for the pages that a sitemap of another kind lists. */
function listedElsewhere(table: Table, kind: string): Uint8Array {
  const listed = new Uint8Array(table.tally.urls.size);
  for (const { file, ids, count } of table.blocks)
    if (isSitemap(file) && FILE_KIND + kindOfFile(file) !== kind)
      for (const id of ids.subarray(0, count)) if (id >= 0) listed[id] = 1;
  return listed;
}

/** The kinds that files name, and by URL id the pages that those files explain. */
function fileKinds(table: Table, pages: Pages): { kinds: string[]; explained: Uint8Array } {
  const names = new Set(table.blocks.map(({ file }) => (isSitemap(file) ? kindOfFile(file) : '')).filter(Boolean));
  const explained = new Uint8Array(table.tally.urls.size);
  const found = [...(names.size > MOST_FILE_KINDS ? [] : names)]
    .map((name) => FILE_KIND + name)
    .filter((kind) => !LEFTOVER_KIND.test(kind))
    .map((kind) => ({ kind, counts: bySection(pages, membersOf(table, kind)) }))
    .map((each) => ({ ...each, size: sum(each.counts), language: wholeLanguage(pages, membersOf(table, each.kind)) }))
    .sort((a, b) => b.size - a.size);
  const kinds: string[] = [];
  const areCutByLanguage = found.filter(({ language }) => language).length > 1;
  for (const { kind, counts, size, language } of found) {
    // sitemap-deutsch.xml holds a language. Posts that alone have no language folder are still posts.
    if (language && (areCutByLanguage || language !== WITHOUT_FOLDER.language)) continue;
    const earlier = EXTENSION_KIND.test(kind) ? listedElsewhere(table, kind) : explained;
    const members = membersOf(table, kind);
    const repeated = members.reduce((count, isMember, id) => count + (isMember & (earlier[id] ?? 0)), 0);
    // A file for news or images lists pages again, and one file with everything tells nothing apart.
    if (size === explained.length || repeated >= size / 2) continue;
    for (let id = 0; id < members.length; id++) if (members[id]) explained[id] = 1;
    // The start page often stands in the file of the products or the posts.
    const isFolder = counts.some(
      (count, at) =>
        pages.names[at] !== WITHOUT_FOLDER.section &&
        count >= Math.max(1, Math.min(size - 1, size * NEARLY_ALL), (pages.sizes[at] ?? 0) * NEARLY_ALL),
    );
    if (!isFolder) kinds.push(kind);
  }
  return { kinds, explained };
}

function shapeKinds(pages: Pages, explained: Uint8Array): string[] {
  const sample = pages.sample.filter(({ id }) => !explained[id]);
  const sectionOf = new Map(sample.map(({ id, address }) => [address, pages.names[pages.sectionIds[id] ?? 0] ?? '']));
  const inSections = (addresses: Iterable<string>): Map<string | undefined, string[]> =>
    Map.groupBy(addresses, (address) => sectionOf.get(address));
  const all = inSections(sectionOf.keys());
  const isUseful = (members: string[]): boolean => {
    // A year or a number is no name for a part, and neither is one of hundreds of small folders.
    const inWholeFolders = [...inSections(members)]
      .filter(([name = '']) => name !== WITHOUT_FOLDER.section && /\p{L}[^/]*$/u.test(name))
      .filter(
        ([name, { length }]) => length >= Math.max(members.length / 10, (all.get(name)?.length ?? 0) * NEARLY_ALL),
      )
      .map(([, { length }]) => length);
    return members.length < sectionOf.size * 0.99 && sum(inWholeFolders) < members.length * NEARLY_ALL;
  };
  return sample.length < pages.sample.length / 2
    ? []
    : findShapes(new Map(sample.map(({ address, language }) => [address, language])), isUseful).map(
        (pattern) => SHAPE_KIND + pattern,
      );
}

export const partsOf = memoize((table: Table): Parts => {
  const pages = pagesOf(table);
  const { kinds, explained } = fileKinds(table, pages);
  kinds.push(...shapeKinds(pages, explained));
  const covered = kinds.map((kind) => bySection(pages, membersOf(table, kind)));
  const folders = pages.names
    .map((name, at) => ({ name, size: pages.sizes[at] ?? 0, covered: sum(covered.map((counts) => counts[at] ?? 0)) }))
    .filter(({ name, size, covered }) => name !== WITHOUT_FOLDER.section && covered < size * MOST_COVERED);
  const inFolders = sum(folders.map(({ size }) => (size > 1 ? size : 0)));
  const isFlat = !kinds.length && inFolders < table.tally.urls.size * LEAST_IN_SECTIONS;
  return { kinds, sections: new Set(isFlat ? [] : folders.map(({ name }) => name)) };
});

/** By URL id, 1 for the pages of this kind, which may be `OTHER_KIND`. */
export const pagesOfKind = (table: Table, kind: string): Uint8Array =>
  kind === OTHER_KIND ? othersOf(table) : membersOf(table, kind);

const othersOf = memoize((table: Table): Uint8Array => {
  const { kinds, sections } = partsOf(table);
  const taken = kinds.map((kind) => membersOf(table, kind));
  const others = new Uint8Array(table.tally.urls.size);
  for (const block of table.blocks) {
    const section = outlineOf(table).reader(block, 'section');
    for (let at = 0; at < block.count; at++) {
      const id = block.ids[at] ?? -1;
      if (id >= 0 && !taken.some((members) => members[id]) && !sections.has(section(at))) others[id] = 1;
    }
  }
  return others;
});

/** The filter's term for the pages beside this one, where it lies in no part. */
export const besidePage = (table: Table, url: string): string =>
  SHAPE_KIND +
  outlineOf(table)
    .plainAddress(url)
    .replace(/[^/?]*\/?(?:\?.*)?$/, '*');

/** The part that a page lies in, with the filter's term for the pages like it. `url` is as the list writes it. */
export function partOfPage(table: Table, url: string): { value: string; term: string } | undefined {
  const { kinds, sections } = partsOf(table);
  const address = outlineOf(table).plainAddress(url);
  // No page is like the start page, whichever file lists it.
  if (address === '/' || address === `/${outlineOf(table).base}`) return undefined;
  const id = table.tally.urls.find(url);
  const kind = kinds.find((each) =>
    each.startsWith(SHAPE_KIND)
      ? compilePattern(each.slice(SHAPE_KIND.length)).test(address)
      : membersOf(table, each)[id],
  );
  if (kind) return { value: kind, term: kind };
  const folders = plainFolders(address.replace(/\/(?=\?|$)/, ''));
  // Shops show a listed product under its shelf too: /collections/beds/products/oak is /products/oak.
  const listedAs = folders.find(
    (name, at) =>
      id < 0 &&
      at > 0 &&
      sections.has(name) &&
      table.tally.urls.find(new URL(`/${folders.slice(at).join('/')}`, url).href) >= 0,
  );
  const section = listedAs ?? folders.slice(0, outlineOf(table).base.split('/').length).join('/');
  return sections.has(section)
    ? { value: section, term: `${SHAPE_KIND}/${section.replace(/\s/g, encodeURIComponent)}/**` }
    : undefined;
}
