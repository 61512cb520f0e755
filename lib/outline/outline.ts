// Where each row of a site stands: in which language, version and section.
//
//   /tool/de/docs/2.x/install   stands in   de, 2.x, tool/docs   if both folders are proved and /tool/ holds the site
//
// Invariant: a section's value is its whole plain path, so a stored filter means the same in every scan of the site.

import { normalizePath } from '@/lib/address/escapes';
import { memoize } from '@/lib/model/memoize';
import { type Axis, WITHOUT_FOLDER } from '@/lib/model/query';
import { pathStart } from '@/lib/rows/row-parts';
import type { Block, Table } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import { type Stem, Stems } from './stems';
import { VariantFolder, variantKind } from './variant-folders';

const MOST_BASE_FOLDERS = 3;
// A folder holds the whole site even where a start page and a few like it stand outside.
const MOST_OUTSIDE = 0.02;

interface Standing extends Record<Axis, string> {
  /** The stem without language and version, and how long it is with them. */
  plain: string;
  length: number;
}

/** For each folder of a stem, what it may be. */
type Candidates = (VariantFolder | undefined)[];

function candidatesOf(stems: Stem[]): Candidates[] {
  const places = new Map<string, VariantFolder[]>();
  const folders = new Map<string, VariantFolder>();
  return stems.map(({ path }) => {
    let place = '';
    return path
      .split('/')
      .slice(1)
      .map((name) => {
        // What follows a year is a month.
        const kind = /\/\d{4}$/.test(place) ? undefined : variantKind(name);
        if (!kind) {
          place += `/${name}`;
          return undefined;
        }
        const siblings = places.get(kind + place) ?? [];
        const folder = folders.get(`${place}/${name}`) ?? new VariantFolder(name, kind, siblings);
        places.set(kind + place, siblings);
        folders.set(`${place}/${name}`, folder);
        return folder;
      });
  });
}

export class Outline {
  /** The folders that hold the whole site, as a section's value starts with them: "tool/". */
  readonly base: string;
  /** The languages are those of hreflang, since no folder tells them. */
  readonly byHreflang: boolean;
  /** The pages outside of the versions' folders are a version too. */
  readonly hasCurrent: boolean;
  private readonly stems: Stems;
  private readonly standings: Standing[];

  constructor({ blocks, tally }: Table, base = '') {
    const depth = base.split('/').length;
    this.base = base;
    this.stems = new Stems(blocks, depth);
    const candidates = candidatesOf(this.stems.all);
    const folders = [...new Set(candidates.flat())].filter((folder) => folder !== undefined);
    for (const block of folders.length ? blocks : []) this.sample(block, candidates);
    const proved = new Set(folders.filter((folder) => folder.isProved(tally.urls)));
    for (const folder of folders)
      if (folder.isUnmistakable && folder.siblings.some((each) => proved.has(each))) proved.add(folder);
    this.standings = this.stems.all.map(({ path }, id) =>
      this.judge(
        path,
        (candidates[id] ?? []).map((folder) => (folder && proved.has(folder) ? folder : undefined)),
      ),
    );
    const hreflangs = new Set(blocks.flatMap(({ langNames }) => langNames.slice(1)));
    this.byHreflang = hreflangs.size > 1 && ![...proved].some(({ kind }) => kind === 'language');
    this.hasCurrent = [...proved].some(
      (folder) =>
        folder.kind === 'version' && (folder.name === WITHOUT_FOLDER.version || folder.mirrorsUnnamed(tally.urls)),
    );
  }

  /** Gives a reader of where each of these rows stands. */
  reader(block: Block, axis: Axis): (at: number) => string {
    if (axis === 'language' && this.byHreflang)
      return (at) => block.langNames[block.langs[at] ?? 0] || WITHOUT_FOLDER.language;
    const ids = this.stems.of(block);
    return (at) => (this.standings[ids[at] ?? 0] as Standing)[axis];
  }

  /** Gives a reader of each row's path and query without language and version: "/docs/install?os=mac". */
  plainReader(block: Block): (at: number) => string {
    const ids = this.stems.of(block);
    return (at) => {
      const { plain, length } = this.standings[ids[at] ?? 0] as Standing;
      const [start, end] = [pathStart(block, at), (block.starts[at + 1] ?? 0) - 1];
      return plain.length === length ? block.text.slice(start, end) : plain + block.text.slice(start + length, end);
    };
  }

  /** As `plainReader`, for any address of the site. */
  plainAddress(url: string): string {
    const { pathname, search } = new URL(url);
    const { plain, length } = this.standings[this.stems.find(pathname)] as Standing;
    return plain + pathname.slice(length) + search;
  }

  /** Where this is false, all rows have the same value. */
  mayDiffer(axis: Axis): boolean {
    return (
      (axis === 'language' && this.byHreflang) || this.standings.some((each) => each[axis] !== WITHOUT_FOLDER[axis])
    );
  }

  /** The one section that holds the whole site and has folders of its own. */
  wholeSection(): string | undefined {
    const sections = new Set<string>();
    let [total, outside, hasFolders] = [0, 0, false];
    for (const [id, { section, plain }] of this.standings.entries()) {
      const stem = this.stems.all[id] as Stem;
      total += stem.count;
      if (section === WITHOUT_FOLDER.section) outside += stem.count;
      else if (sections.add(section).size > 1) return undefined;
      hasFolders ||= stem.hasFolders || plain.split('/').length > this.base.split('/').length + 1;
    }
    const homes = new Set(this.standings.map(({ language }) => language)).size;
    return hasFolders && outside <= Math.max(homes, total * MOST_OUTSIDE) ? [...sections][0] : undefined;
  }

  private sample(block: Block, candidates: Candidates[]): void {
    const ids = this.stems.of(block);
    for (let at = 0; at < block.count; at++) {
      const folders = candidates[ids[at] ?? 0] as Candidates;
      for (let depth = 0; depth < folders.length; depth++) {
        const folder = folders[depth];
        if (folder?.wantsSample())
          folder.addSample(urlAt(block, at), depth, block.langNames[block.langs[at] ?? 0] ?? '');
      }
    }
  }

  private judge(path: string, variants: Candidates): Standing {
    const standing = { ...WITHOUT_FOLDER, plain: '', length: path.length };
    for (const [depth, name] of path.split('/').slice(1).entries()) {
      const kind = variants[depth]?.kind;
      if (kind && standing[kind] === WITHOUT_FOLDER[kind]) standing[kind] = name;
      // A country and its language, as in /ch/de/.
      else if (kind === 'language' && variants[depth - 1]?.name === standing.language) standing.language += `/${name}`;
      else standing.plain += `/${name}`;
    }
    const depth = this.base.split('/').length;
    const folders = standing.plain.split('/').slice(1, depth + 1);
    if (folders.length === depth) standing.section = normalizePath(folders.join('/'));
    return standing;
  }
}

/** The names in a plain address's path, spelled as in a section's value. */
export const plainFolders = (address: string): string[] =>
  normalizePath(address.split(/[?#]/, 1)[0] ?? '')
    .split('/')
    .slice(1);

export const outlineOf = memoize((table: Table): Outline => {
  let outline = new Outline(table);
  for (let depth = 0; depth < MOST_BASE_FOLDERS; depth++) {
    const whole = outline.wholeSection();
    if (!whole) break;
    outline = new Outline(table, `${whole}/`);
  }
  return outline;
});
