// Two lists side by side, and their groups as views.

import type { Matches } from '@/lib/migration/match';
import type { LearnedRule } from '@/lib/migration/rule';
import {
  CHANGE_KINDS,
  type ChangeCounts,
  type ChangeGroup,
  type ChangeKind,
  type CompareMode,
  type PageChangeKind,
  type RowChange,
} from '@/lib/model/change';
import { NO_DATE } from '@/lib/model/date';
import { memoizeLast } from '@/lib/model/memoize';
import type { Progress } from '@/lib/model/progress';
import type { Query } from '@/lib/model/query';
import type { Scan } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import { buildView } from '@/lib/query/build-view';
import { keepWhere } from '@/lib/query/select';
import type { TextNarrower } from '@/lib/query/text-narrower';
import type { Listing, RowNotes, ViewSlice } from '@/lib/query/view';
import type { Store } from '@/lib/store/store';
import { type Classified, classify, INDEX } from './classify';
import { type BlindSpot, blindSpot, ignoredFiles } from './coverage';
import { pairHosts } from './hosts';
import { type Contents, type Lists, type Matched, matchLists, NO_CONTENTS } from './matched';
import { findMoves, type Moves } from './moves';
import { type Gains, LoosePairing } from './pairing';
import type { Matching } from './request';
import { type Pairs, pairIdentical, type Side } from './side';

const MOST_CANDIDATES = 10;

export interface CompareResult {
  mode: CompareMode;
  /** Of the URLs that pass the filters. */
  counts: ChangeCounts;
  rebuilt: boolean;
  /** Each scan, and why it may lack URLs of the other. */
  old: { scan: Scan; blindSpot: BlindSpot | undefined };
  fresh: CompareResult['old'];
  /** The sitemaps that fail in the same way in both scans. */
  ignored: string[];
  gains: Gains | undefined;
  /** In a migration, the rules that were learned, the largest first. */
  rules: LearnedRule[];
  /** Where pages of the site were read up to the old scan. */
  pages?: Record<PageChangeKind, number>;
}

export const groupCounts = ({ counts, pages }: CompareResult): Record<ChangeGroup, number> => ({
  price: 0,
  stock: 0,
  edited: 0,
  gone: 0,
  redirected: 0,
  back: 0,
  ...counts,
  ...pages,
});

/** Only sitemap rows count. But every old page needs a redirect, and a site without sitemaps has only its other rows. */
function sideOf({ table: { blocks, tally } }: Listing, mode: CompareMode, isOld: boolean): Side {
  const listed = blocks.filter(({ file }) => isSitemap(file));
  return { tally, blocks: mode === 'history' || (!isOld && listed.length) ? listed : blocks };
}

/** Two lists, and what is known of them under any matching. */
export interface PairedLists extends Lists {
  /** Keeps the last matches, which a choice does not change. */
  matched: ReturnType<typeof memoizeLast<Promise<Matched>>>;
}

export async function pairLists(
  old: Listing,
  fresh: Listing,
  mode: CompareMode,
  progress: Progress,
): Promise<PairedLists> {
  const sides = { old: sideOf(old, mode, true), fresh: sideOf(fresh, mode, false) };
  const hosts =
    mode === 'migration'
      ? pairHosts(sides.old, old.records.scan.origin, sides.fresh, fresh.records.scan.origin)
      : undefined;
  const pairing =
    mode === 'history'
      ? await pairIdentical(sides.old, sides.fresh, progress)
      : await LoosePairing.of(sides.old, sides.fresh, hosts, progress);
  return { old, fresh, mode, sides, pairing, matched: memoizeLast() };
}

export class Comparison {
  readonly mode: CompareMode;
  private readonly pairs: Pairs;
  private readonly verdicts: Matches['verdicts'];
  private readonly classified: Classified;
  private readonly about: Omit<CompareResult, 'counts'>;
  /** By old id, what the user chose. */
  private readonly chosen = new Map<number, string>();
  private moves: Moves = new Map();
  private newRows: Uint32Array | undefined;

  private constructor(
    private readonly lists: PairedLists,
    private readonly matching: Matching,
    { pairs, gains, verdicts, rules }: Matched,
  ) {
    this.pairs = pairs;
    this.verdicts = verdicts;
    const { sides, mode } = lists;
    const about = ({ records }: Listing, other: Listing): CompareResult['old'] => ({
      scan: records.scan,
      blindSpot: blindSpot(other.records, records),
    });
    const [old, fresh] = [about(lists.old, lists.fresh), about(lists.fresh, lists.old)];
    this.mode = mode;
    this.classified = classify(
      { ...sides.old, alone: fresh.blindSpot ? 'unknown' : 'removed' },
      { ...sides.fresh, alone: old.blindSpot ? 'unknown' : 'added' },
      pairs,
      mode,
    );
    for (const [id, verdict] of verdicts) if ('candidates' in verdict) this.classified.oldKinds[id] = INDEX.ambiguous;
    if (mode === 'migration') this.applyChoices();
    const ignored = ignoredFiles(lists.old.records, lists.fresh.records).map(({ url }) => url);
    this.about = { mode, rebuilt: this.classified.rebuilt, old, fresh, ignored, gains, rules };
  }

  static async of(
    lists: PairedLists,
    matching: Matching,
    progress: Progress,
    contents: Contents = NO_CONTENTS,
  ): Promise<Comparison> {
    const { choices: _choices, ...settings } = matching;
    const matched = await lists.matched([settings, contents.stamps], () =>
      matchLists(lists, matching, contents, progress),
    );
    return new Comparison(lists, matching, matched);
  }

  /** Between two stored scans of one site, turns each dropped and new URL that are one page into a move. */
  async withMoves(store: Store, progress: Progress): Promise<Comparison> {
    const { oldKinds, newKinds } = this.classified;
    const { sides, old, fresh } = this.lists;
    if (this.mode !== 'history' || !oldKinds.includes(INDEX.removed) || !newKinds.includes(INDEX.added)) return this;
    this.moves = await findMoves(
      store,
      { ...sides.old, scan: old.records.scan, isAlone: (id) => oldKinds[id] === INDEX.removed },
      { ...sides.fresh, scan: fresh.records.scan, isAlone: (id) => newKinds[id] === INDEX.added },
      progress,
    );
    for (const [id, from] of this.moves) oldKinds[from.id] = newKinds[id] = INDEX.moved;
    return this;
  }

  /** The address that a page of the newer scan had in the older one. */
  previousUrl(url: string): string {
    return this.moves.get(this.fresh.table.tally.urls.find(url))?.url ?? url;
  }

  get fresh(): Listing {
    return this.lists.fresh;
  }

  get oldScan(): Scan {
    return this.lists.old.records.scan;
  }

  /** Each count is the number of rows that its group shows under this query. */
  result(query: Query, text?: TextNarrower): CompareResult {
    const counts = Object.fromEntries(CHANGE_KINDS.map((kind) => [kind, 0])) as ChangeCounts;
    for (const side of ['old', 'fresh'] as const) {
      const piece = this.piece(
        side,
        CHANGE_KINDS.filter((kind) => this.sidesOf(kind).includes(side)),
        query.show !== 'all',
      );
      const [segment] = buildView([piece], { ...query, sort: 'sitemap' }, text, []).view.segments;
      const kinds = this.kindsOf(side);
      for (const row of segment?.rows ?? [])
        counts[CHANGE_KINDS[kinds[piece.listing.table.idOf(row)] ?? 0] as ChangeKind]++;
    }
    return { ...this.about, counts };
  }

  pieces(groups: readonly ChangeKind[]): ViewSlice[] {
    return CHANGE_KINDS.filter((kind) => groups.includes(kind)).flatMap((kind) =>
      this.sidesOf(kind)
        .filter((side) => this.kindsOf(side).includes(CHANGE_KINDS.indexOf(kind)))
        .map((side) => this.piece(side, [kind])),
    );
  }

  /** Every old URL, with its new address where it has one. */
  redirects(): ViewSlice {
    return this.piece('old', CHANGE_KINDS);
  }

  private applyChoices(): void {
    const { oldKinds, newKinds } = this.classified;
    const { old, fresh } = this.lists.sides;
    for (const [url, target] of Object.entries(this.matching.choices)) {
      const id = old.tally.urls.find(url);
      if (id < 0) continue;
      this.chosen.set(id, target);
      oldKinds[id] = target ? INDEX.matched : INDEX.removed;
      const partner = fresh.tally.urls.find(target);
      if (newKinds[partner] === INDEX.added) newKinds[partner] = INDEX.matched;
    }
  }

  /** A migration's matches show the old address, which leads to the new one. */
  private sidesOf(kind: ChangeKind): ('old' | 'fresh')[] {
    if (kind === 'unknown') return ['fresh', 'old'];
    return kind === 'removed' || (kind !== 'added' && this.mode === 'migration') ? ['old'] : ['fresh'];
  }

  private kindsOf(side: 'old' | 'fresh'): Uint8Array {
    return this.classified[side === 'old' ? 'oldKinds' : 'newKinds'];
  }

  /** Judging the other scan's rows by robots.txt takes long, so it is done only where the verdicts are `needed`. */
  private piece(side: 'old' | 'fresh', wanted: readonly ChangeKind[], needed = true): ViewSlice {
    const [listing, kinds, counted] = [this.lists[side], this.kindsOf(side), new Set(this.lists.sides[side].blocks)];
    const { oldDates } = this.classified;
    const isWanted = CHANGE_KINDS.map((kind) => wanted.includes(kind));
    const notes = (row: number): RowNotes => {
      const id = listing.table.idOf(row);
      const kind = CHANGE_KINDS[kinds[id] ?? 0] ?? 'unknown';
      return {
        change: {
          kind,
          mode: this.mode,
          side: side === 'old' ? 'old' : 'new',
          previousDate: kind === 'changed' ? (oldDates[id] ?? NO_DATE) : NO_DATE,
          movedFrom: kind === 'moved' && side === 'fresh' ? this.moves.get(id)?.url : undefined,
          redirect: this.mode === 'migration' && side === 'old' ? this.redirect(row, kind) : undefined,
        },
      };
    };
    const ofKind = keepWhere(({ ids }, at) => isWanted[kinds[ids[at] ?? -1] ?? -1]);
    return {
      listing,
      notes,
      // When a page was dropped is not told by its old date.
      isTimeless: side === 'old' && this.mode === 'history',
      narrowers: [
        (block, mask) => (counted.has(block) ? ofKind(block, mask) : mask.fill(0)),
        (block, mask) => needed && listing.table.tally.judgeSome(block, mask),
      ],
    };
  }

  private redirect(row: number, kind: ChangeKind): RowChange['redirect'] {
    const { pairs, matching } = this;
    const { old, pairing } = this.lists;
    const id = old.table.idOf(row);
    const chosen = this.chosen.get(id);
    if (chosen !== undefined) return { target: chosen || undefined, candidates: [], match: chosen ? 'chosen' : 'gone' };
    const verdict = this.verdicts.get(id);
    if (verdict && 'target' in verdict)
      return { target: this.newUrl(verdict.target), candidates: [], match: verdict.match };
    if (kind !== 'matched') {
      const candidates = (verdict?.candidates ?? pairs.rivals?.get(id) ?? [])
        .slice(0, MOST_CANDIDATES)
        .map((each) => this.newUrl(each));
      return { target: undefined, candidates, match: kind === 'removed' ? 'none' : kind };
    }
    const target = this.newUrl(pairs.partners[id] ?? -1);
    const match = pairing instanceof LoosePairing ? pairing.how(old.table.urlOf(row), target, matching) : '';
    return { target, candidates: [], match };
  }

  private newUrl(id: number): string {
    const { table } = this.lists.fresh;
    if (!this.newRows) {
      this.newRows = new Uint32Array(table.tally.urls.size);
      for (let row = 0; row < table.size; row++) this.newRows[table.idOf(row)] = row;
    }
    return table.urlOf(this.newRows[id] ?? 0);
  }
}
