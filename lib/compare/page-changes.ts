// What the pages of a scan say differently from their last readings up to an earlier scan, as groups of a comparison.

import { contentKey } from '@/lib/address/same-page';
import {
  type ChangeGroup,
  countsAs,
  isPageChange,
  PAGE_CHANGES,
  type PageChange,
  type PageChangeKind,
} from '@/lib/model/change';
import type { PageCheck } from '@/lib/model/page-check';
import type { Query } from '@/lib/model/query';
import { lastRecords } from '@/lib/pages/earlier';
import { pageChange, presenceChange, presenceOf } from '@/lib/pages/page-change';
import { buildView } from '@/lib/query/build-view';
import { keepWhere } from '@/lib/query/select';
import type { TextNarrower } from '@/lib/query/text-narrower';
import { type Listing, sizeOf, type ViewSlice } from '@/lib/query/view';
import type { Store } from '@/lib/store/store';
import type { Comparison } from './comparison';

/** A page's record among `lastRecords`, under the address that it had then. */
export const earlierReading = (
  comparison: Comparison,
  earlier: Map<string, PageCheck>,
  url: string,
): PageCheck | undefined => earlier.get(contentKey(comparison.previousUrl(url)));

/** By `contentKey`, each page's last reading that was really the page, and the record that `presenceChange` takes. */
export type EarlierPages = Record<'good' | 'last', Map<string, PageCheck>>;

/** `scanIds` are the newest first. */
export async function earlierPages(store: Store, scanIds: number[]): Promise<EarlierPages> {
  const { good, last }: EarlierPages = { good: new Map(), last: new Map() };
  for (const scanId of scanIds)
    for (const [key, check] of await lastRecords(store, [scanId], () => true)) {
      const [presence, newer] = [presenceOf(check), last.get(key)];
      if (presence === 'there' && !good.has(key)) good.set(key, check);
      if (!newer || (presence && !presenceOf(newer))) last.set(key, check);
    }
  return { good, last };
}

export class PageChanges {
  /** By URL id in the newer scan. */
  readonly byId = new Map<number, PageChange>();
  private readonly fresh: Listing;

  constructor(
    private readonly comparison: Comparison,
    readonly earlier: EarlierPages,
    checks: PageCheck[],
  ) {
    this.fresh = comparison.fresh;
    for (const check of earlier.last.size ? checks : []) {
      const said = pageChange(earlierReading(comparison, earlier.good, check.url), check);
      const presence = presenceChange(earlierReading(comparison, earlier.last, check.url), check);
      const change = (said ?? presence) && { ...said, ...presence };
      const id = change ? this.fresh.table.tally.urls.find(check.url) : -1;
      if (change && id >= 0) this.byId.set(id, change);
    }
  }

  counts(query: Query, text?: TextNarrower): Record<PageChangeKind, number> {
    const count = (kind: PageChangeKind): number =>
      this.byId.size && sizeOf(buildView(this.pieces([kind]), { ...query, sort: 'sitemap' }, text, []).view);
    return Object.fromEntries(PAGE_CHANGES.map((kind) => [kind, count(kind)])) as Record<PageChangeKind, number>;
  }

  /** The rows of these groups, each once. The pages that say something new come first. */
  pieces(groups: readonly ChangeGroup[]): ViewSlice[] {
    const wanted = PAGE_CHANGES.filter((kind) => groups.includes(kind));
    const isWanted = (id: number): boolean => wanted.some((kind) => countsAs(this.byId.get(id), kind));
    const ofKinds = this.comparison.pieces(groups.filter((group) => !isPageChange(group)));
    if (!this.byId.size) return ofKinds;
    const ofPages = wanted.length ? this.comparison.pieces(['added', 'moved', 'changed', 'unknown', 'matched']) : [];
    return [
      ...ofPages.filter(({ listing }) => listing === this.fresh).map((piece) => this.narrowed(piece, isWanted)),
      ...ofKinds.map((piece) => (piece.listing === this.fresh ? this.narrowed(piece, (id) => !isWanted(id)) : piece)),
    ];
  }

  private narrowed(piece: ViewSlice, keeps: (id: number) => boolean): ViewSlice {
    return {
      ...piece,
      narrowers: [keepWhere(({ ids }, at) => keeps(ids[at] ?? -1)), ...piece.narrowers],
      notes: (row) => {
        const { change, ...notes } = piece.notes?.(row) ?? {};
        const page = this.byId.get(piece.listing.table.idOf(row));
        // A page has changed even if its date has not.
        return {
          ...notes,
          change: change && { ...change, page, kind: page && change.kind === 'matched' ? 'changed' : change.kind },
        };
      },
    };
  }
}
