// Two lists side by side, and their groups as views.

import { RedirectMap } from '@/lib/migration/redirect-map';
import type { LearnedRule } from '@/lib/migration/rule';
import type { Arrival } from '@/lib/model/arrival';
import {
  CHANGE_KINDS,
  type ChangeCounts,
  type ChangeGroup,
  type ChangeKind,
  type CompareMode,
  type PageChangeKind,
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
import { originsOf, pairHosts } from './hosts';
import { type Contents, type Lists, type Matched, matchLists, NO_CONTENTS } from './matched';
import { findMoves, type Moves } from './moves';
import { type Gains, LoosePairing } from './pairing';
import { type Matching, withoutDecisions } from './request';
import { pairIdentical, type Side } from './side';

export interface CompareResult {
  mode: CompareMode;
  /** Of the URLs that pass the filters. */
  counts: ChangeCounts;
  rebuilt: boolean;
  /** Each scan, the origin that stands for it, and why it may lack URLs of the other. */
  old: { scan: Scan; origin: string; blindSpot: BlindSpot | undefined };
  fresh: CompareResult['old'];
  /** The sitemaps that fail in the same way in both scans. */
  ignored: string[];
  gains: Gains | undefined;
  /** In a migration, the rules that were learned, the largest first. */
  rules: LearnedRule[];
  /** Where pages of the site were read up to the old scan. */
  pages?: Record<PageChangeKind, number>;
  /** In a migration, the sizes of the groups that differ from the kinds. */
  plan?: Partial<Record<ChangeGroup, number>>;
  /** In a migration, what became of the old addresses that were checked. */
  arrivals?: Partial<Record<Arrival, number>>;
}

export const groupCounts = ({ counts, pages, plan }: CompareResult): Record<ChangeGroup, number> => ({
  price: 0,
  stock: 0,
  edited: 0,
  gone: 0,
  redirected: 0,
  back: 0,
  unmoved: 0,
  ...counts,
  ...pages,
  ...plan,
});

/** Only sitemap rows count. But every old page needs a redirect, and a site without sitemaps has only its other rows. */
function sideOf({ table: { blocks, tally } }: Listing, mode: CompareMode, isOld: boolean): Side {
  const listed = blocks.filter(({ file }) => isSitemap(file));
  return { tally, blocks: mode === 'history' || (!isOld && listed.length) ? listed : blocks };
}

/** Two lists, and what is known of them under any matching. */
export interface PairedLists extends Lists {
  /** In a migration, those that each side lists. */
  origins?: Record<'old' | 'fresh', string[]>;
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
  const origins =
    mode === 'migration'
      ? { old: originsOf(sides.old, old.records.scan.origin), fresh: originsOf(sides.fresh, fresh.records.scan.origin) }
      : undefined;
  const hosts = origins && pairHosts(origins.old, origins.fresh);
  const pairing =
    mode === 'history'
      ? await pairIdentical(sides.old, sides.fresh, progress)
      : await LoosePairing.of(sides.old, sides.fresh, hosts, progress);
  return { old, fresh, mode, sides, origins, pairing, matched: memoizeLast() };
}

export class Comparison {
  readonly mode: CompareMode;
  private readonly classified: Classified;
  private readonly about: Omit<CompareResult, 'counts'>;
  private readonly map: RedirectMap | undefined;
  private moves: Moves = new Map();

  private constructor(
    private readonly lists: PairedLists,
    matching: Matching,
    { pairs, gains, verdicts, rules }: Matched,
  ) {
    const { sides, mode, pairing } = lists;
    const about = (side: 'old' | 'fresh', other: Listing): CompareResult['old'] => {
      const { records } = lists[side];
      const origin = lists.origins?.[side][0] ?? records.scan.origin;
      return { scan: records.scan, origin, blindSpot: blindSpot(other.records, records) };
    };
    const [old, fresh] = [about('old', lists.fresh), about('fresh', lists.old)];
    this.mode = mode;
    this.classified = classify(
      { ...sides.old, alone: fresh.blindSpot ? 'unknown' : 'removed' },
      { ...sides.fresh, alone: old.blindSpot ? 'unknown' : 'added' },
      pairs,
      mode,
    );
    for (const [id, verdict] of verdicts) if ('candidates' in verdict) this.classified.oldKinds[id] = INDEX.ambiguous;
    if (mode === 'migration' && pairing instanceof LoosePairing) {
      const keepsPath = (id: number): boolean => pairing.isExact(id);
      const how = (from: string, to: string): string => pairing.how(from, to, matching);
      const evidence = { old: lists.old, fresh: lists.fresh, ...pairs, verdicts, keepsPath, how };
      this.map = new RedirectMap(evidence, matching.choices, {
        oldOrigin: old.origin,
        newOrigin: fresh.origin,
        movesTo: matching.movesTo,
      });
      this.applyChoices(this.map);
    }
    const ignored = ignoredFiles(lists.old.records, lists.fresh.records).map(({ url }) => url);
    this.about = { mode, rebuilt: this.classified.rebuilt, old, fresh, ignored, gains, rules };
  }

  static async of(
    lists: PairedLists,
    matching: Matching,
    progress: Progress,
    contents: Contents = NO_CONTENTS,
  ): Promise<Comparison> {
    const settings = withoutDecisions(matching);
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
    const plan: CompareResult['plan'] = this.map && { matched: 0, ambiguous: 0, removed: 0, unmoved: 0 };
    for (const side of ['old', 'fresh'] as const) {
      const piece = this.piece(
        side,
        CHANGE_KINDS.filter((kind) => this.sidesOf(kind).includes(side)),
        query.show !== 'all',
      );
      const [segment] = buildView([piece], { ...query, sort: 'sitemap' }, text, []).view.segments;
      for (const row of segment?.rows ?? []) {
        const id = piece.listing.table.idOf(row);
        counts[this.kindOf(side, id)]++;
        const group = side === 'old' && this.map?.groupOf(id, this.kindOf(side, id));
        if (group && plan?.[group] !== undefined) plan[group]++;
      }
    }
    return { ...this.about, counts, plan };
  }

  pieces(groups: readonly ChangeGroup[]): ViewSlice[] {
    const { map } = this;
    const ofKinds = CHANGE_KINDS.filter((kind) => groups.includes(kind)).flatMap((kind) =>
      this.sidesOf(kind)
        .filter((side) => (side === 'fresh' || !map) && this.kindsOf(side).includes(INDEX[kind]))
        .map((side) => this.piece(side, [kind])),
    );
    // A migration's old pages keep their order, which may be by clicks.
    return map
      ? [this.redirects((id) => groups.includes(map.groupOf(id, this.kindOf('old', id)))), ...ofKinds]
      : ofKinds;
  }

  /** Every old URL or those whose ids it `keeps`, with its new address where it has one. */
  redirects(keeps?: (id: number) => boolean): ViewSlice {
    const all = this.piece('old', CHANGE_KINDS);
    return keeps ? { ...all, narrowers: [keepWhere(({ ids }, at) => keeps(ids[at] ?? -1)), ...all.narrowers] } : all;
  }

  private applyChoices({ chosen }: RedirectMap): void {
    const { oldKinds, newKinds } = this.classified;
    for (const [id, target] of chosen) {
      oldKinds[id] = target ? INDEX.matched : INDEX.removed;
      const partner = this.fresh.table.tally.urls.find(target);
      if (newKinds[partner] === INDEX.added) newKinds[partner] = INDEX.matched;
    }
  }

  private kindOf(side: 'old' | 'fresh', id: number): ChangeKind {
    return CHANGE_KINDS[this.kindsOf(side)[id] ?? 0] ?? 'unknown';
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
      const kind = this.kindOf(side, id);
      return {
        change: {
          kind,
          mode: this.mode,
          side: side === 'old' ? 'old' : 'new',
          previousDate: kind === 'changed' ? (oldDates[id] ?? NO_DATE) : NO_DATE,
          movedFrom: kind === 'moved' && side === 'fresh' ? this.moves.get(id)?.url : undefined,
          redirect: side === 'old' ? this.map?.redirectAt(row, kind) : undefined,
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
}
