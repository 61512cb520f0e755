// What a site consists of: its sections, languages and versions.
//
// Invariant: all that decides where a row stands is in its stem, the first plain folder of its path with the folders
// around it that look like a language or a version. A site has few stems, so they are judged instead of its rows.
//
//   /de/docs/2.x/start/install   has the stem   /de/docs/2.x/   and stands in de, 2.x, docs if both folders are proved.

import { normalizePath } from '@/lib/address/escapes';
import { FLAG } from '@/lib/model/chunk';
import { type Axis, WITHOUT_FOLDER } from '@/lib/model/query';
import { pathAt } from './row-parts';
import type { Table } from './table';
import { type Rows, urlAt } from './tally';
import type { UrlSet } from './url-set';
import { LANGUAGE_NAME, VariantFolder, VERSION_NAME } from './variant-folders';

const LOOKALIKES = `(?:/(?:${VERSION_NAME}|${LANGUAGE_NAME})(?=[/?#\\n])){0,3}`;
const STEM = new RegExp(`[^/\\n]*//[^/?#\\n]*(${LOOKALIKES})(/[^/?#\\n]+)?(${LOOKALIKES})(/(?=[^?#\\n]))?`, 'iy');
// A flat site has a stem for each page. Past these, new ones keep only their first part.
const MOST_PAGE_STEMS = 5000;
const MOST_STEMS = 30_000;
// Below this share of rows in sections, a site is flat.
const LEAST_IN_SECTIONS = 0.2;

export type Standing = Record<Axis, string>;

interface Stem {
  segments: string[];
  /** Something follows its last segment. */
  isFolder: boolean;
  folders: (VariantFolder | undefined)[];
}

interface Judged extends Standing {
  /** The segments that are a language or a version. */
  variants: number[];
}

export class Outline {
  private readonly ids = new Map<string, number>();
  private readonly stems: Stem[] = [];
  private readonly folders = new Map<string, VariantFolder>();
  private readonly siblings = new Map<string, VariantFolder[]>();
  private readonly stemsByRows = new WeakMap<Rows, Uint16Array>();
  private readonly hreflangs = new Set<string>();
  private judged: { stems: Judged[]; byHreflang: boolean } | undefined;

  constructor(private readonly urls: UrlSet) {
    this.intern('', '', '', '');
  }

  /** Each row's stem. Rows that it has not seen join the outline, unless they are only another copy of known ones. */
  stemsOf(rows: Rows, areNew = true): Uint16Array {
    const known = this.stemsByRows.get(rows);
    if (known) return known;
    const stems = new Uint16Array(rows.count);
    for (let at = 0; at < rows.count; at++) {
      if ((rows.flags[at] ?? 0) & FLAG.invalid) continue;
      STEM.lastIndex = rows.starts[at] ?? 0;
      const match = STEM.exec(rows.text);
      const id = match ? this.intern(match[1] ?? '', match[2] ?? '', match[3] ?? '', match[4] ?? '') : 0;
      stems[at] = id;
      const { folders } = this.stems[id] as Stem;
      for (let depth = 0; areNew && depth < folders.length; depth++) {
        const folder = folders[depth];
        if (folder?.wantsSample()) folder.addSample(urlAt(rows, at), depth, rows.langNames[rows.langs[at] ?? 0] ?? '');
      }
    }
    for (const name of rows.langNames.slice(1)) this.hreflangs.add(name);
    this.stemsByRows.set(rows, stems);
    this.judged = undefined;
    return stems;
  }

  standingOf(stem: number): Standing {
    return this.judge().stems[stem] as Judged;
  }

  /** Gives a reader of where each of these rows stands. */
  reader(rows: Rows, axis: Axis): (at: number) => string {
    const ids = this.stemsOf(rows);
    const { stems, byHreflang } = this.judge();
    if (axis === 'language' && byHreflang)
      return (at) => rows.langNames[rows.langs[at] ?? 0] || WITHOUT_FOLDER.language;
    return (at) => (stems[ids[at] ?? 0] as Judged)[axis];
  }

  /** The path from its section on, without language and version: "docs/start/install". */
  plainPath(rows: Rows, at: number): string {
    const stem = this.stemsOf(rows)[at] ?? 0;
    const { variants } = this.judge().stems[stem] as Judged;
    const path = normalizePath(pathAt(rows, at).slice(1));
    return variants.length
      ? path
          .split('/')
          .filter((_, depth) => !variants.includes(depth))
          .join('/')
      : path;
  }

  /** Gives a reader of the part of `plainPath` at a depth of 1 or more, and of whether anything follows it. */
  partReader(rows: Rows, depth: number): (at: number) => { name: string; isFolder: boolean } {
    const ids = this.stemsOf(rows);
    const { stems } = this.judge();
    const patterns: RegExp[] = [];
    return (at) => {
      const skipped = depth + (stems[ids[at] ?? 0] as Judged).variants.length;
      patterns[skipped] ??= new RegExp(`[^/]*//[^/?#\\n]*(?:/[^/?#\\n]*){${skipped}}/([^/?#\\n]+)(/[^?#\\n])?`, 'y');
      const pattern = patterns[skipped];
      pattern.lastIndex = rows.starts[at] ?? 0;
      const match = pattern.exec(rows.text);
      return { name: normalizePath(match?.[1] ?? ''), isFolder: match?.[2] !== undefined };
    };
  }

  /** Where this is false, all rows have the same value. */
  mayDiffer(axis: Axis): boolean {
    const { stems, byHreflang } = this.judge();
    return (axis === 'language' && byHreflang) || stems.some((stem) => stem[axis] !== WITHOUT_FOLDER[axis]);
  }

  private intern(before: string, section: string, after: string, slash: string): number {
    const key = before + section + after + slash;
    const known = this.ids.get(key);
    if (known !== undefined) return known;
    const isFull = this.stems.length >= (slash || after ? MOST_STEMS : MOST_PAGE_STEMS);
    if (isFull && section) return after ? this.intern(before, section, '', '/') : this.intern(before, '', '', '/');
    if (this.stems.length >= 2 * MOST_STEMS) return 0;
    const own = structuredClone(key);
    const segments = own.split('/').filter(Boolean);
    const sectionAt = section ? before.split('/').length - 1 : -1;
    // What follows a year is a month.
    const isDated = /^\/\d{4}$/.test(section);
    const folders = segments.map((name, depth) =>
      depth === sectionAt || (isDated && depth > sectionAt)
        ? undefined
        : this.folderAt(depth > sectionAt && section ? (segments[sectionAt] ?? '') : '', name),
    );
    this.ids.set(own, this.stems.length);
    return this.stems.push({ segments, isFolder: slash !== '', folders: folders.some(Boolean) ? folders : [] }) - 1;
  }

  private folderAt(place: string, name: string): VariantFolder {
    const siblings = this.siblings.get(place) ?? [];
    const folder = this.folders.get(`${place}/${name}`) ?? new VariantFolder(name, siblings);
    this.siblings.set(place, siblings);
    this.folders.set(`${place}/${name}`, folder);
    return folder;
  }

  private judge(): NonNullable<Outline['judged']> {
    if (this.judged) return this.judged;
    const proved = new Set([...this.folders.values()].filter((folder) => folder.isProved(this.urls)));
    const sections = new Set<string>();
    const stems = this.stems.map(({ segments, isFolder, folders }): Judged => {
      const judged = { ...WITHOUT_FOLDER, variants: [] as number[] };
      for (const [depth, name] of segments.entries()) {
        const folder = folders[depth];
        if (folder?.kind && proved.has(folder) && judged[folder.kind] === WITHOUT_FOLDER[folder.kind]) {
          judged[folder.kind] = name;
          judged.variants.push(depth);
        } else if (judged.section === WITHOUT_FOLDER.section) {
          judged.section = normalizePath(name);
          if (isFolder || depth < segments.length - 1) sections.add(judged.section);
        }
      }
      return judged;
    });
    // The page /about is no section, but /blog belongs to /blog/.
    for (const stem of stems) if (!sections.has(stem.section)) stem.section = WITHOUT_FOLDER.section;
    this.judged = {
      stems,
      byHreflang: this.hreflangs.size > 1 && ![...proved].some(({ kind }) => kind === 'language'),
    };
    return this.judged;
  }
}

const outlines = new WeakMap<Table, { outline: Outline; size: number }>();

/** With all of the table's rows in it. */
export function outlineOf(table: Table): Outline {
  const known = outlines.get(table) ?? { outline: new Outline(table.tally.urls), size: 0 };
  if (known.size !== table.size) for (const block of table.blocks) known.outline.stemsOf(block);
  outlines.set(table, Object.assign(known, { size: table.size }));
  return known.outline;
}

/** Whether these counts of sections say anything. */
export function hasSections(counts: { value: string; count: number }[]): boolean {
  const sum = (some: typeof counts): number => some.reduce((total, { count }) => total + count, 0);
  const inSections = sum(counts.filter(({ value }) => value !== WITHOUT_FOLDER.section));
  return inSections > 0 && inSections >= sum(counts) * LEAST_IN_SECTIONS;
}
