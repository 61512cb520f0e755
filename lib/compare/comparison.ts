// Two lists side by side, and their groups as views.

import type { ChangeCounts, ChangeKind, CompareRequest, Matching } from '@/lib/model/change';
import type { Cells, ColumnName } from '@/lib/model/columns';
import { COLUMNS } from '@/lib/model/columns';
import { formatIso, NO_DATE } from '@/lib/model/date';
import type { Scan } from '@/lib/model/scan';
import { hasAllSitemaps } from '@/lib/model/whole';
import { keeping } from '@/lib/query/select';
import type { Listing, Piece } from '@/lib/query/view';
import { type Classified, classify, KINDS, type Side } from './classify';
import { coverage } from './coverage';
import { LoosePairing, type Partners, pairIdentical } from './pairing';

/** Two scans of one site, scans of two sites, or a scan and the user's list. */
export type CompareMode = 'history' | 'migration' | 'list';

export interface CompareResult {
  mode: CompareMode;
  counts: ChangeCounts;
  rebuilt: boolean;
  old: { scan: Scan; whole: boolean };
  fresh: { scan: Scan; whole: boolean };
  gains: ReturnType<LoosePairing['gains']> | undefined;
}

const LIST_NAMES: Partial<Record<ChangeKind, string>> = {
  added: 'only-sitemap',
  removed: 'only-mine',
  matched: 'both',
};

function side(own: Listing, other: Listing): Side {
  const covers = coverage(own.records, other.records);
  return { table: own.table, isCovered: (block) => covers(block.file) };
}

export class Comparison {
  private readonly loose: LoosePairing | undefined;
  private current: { matching: Matching; partners: Partners; classified: Classified; result: CompareResult };
  private newRows: Uint32Array | undefined;

  constructor(
    private readonly old: Listing,
    private readonly fresh: Listing,
    private readonly mode: CompareMode,
    matching: Matching,
  ) {
    this.loose = mode === 'history' ? undefined : new LoosePairing(old.table, fresh.table, mode === 'migration');
    this.current = this.compare(matching);
  }

  get result(): CompareResult {
    return this.current.result;
  }

  get columns(): readonly ColumnName[] {
    return COLUMNS[this.mode];
  }

  match(matching: Matching): void {
    if (JSON.stringify(matching) !== JSON.stringify(this.current.matching)) this.current = this.compare(matching);
  }

  pieces(group: CompareRequest['group']): Piece[] {
    // A migration's matches show the old address, which leads to the new one.
    const matchedSide = this.mode === 'migration' ? this.old : this.fresh;
    const all: [ChangeKind, Listing][] = [
      ['added', this.fresh],
      ['removed', this.old],
      ['changed', this.fresh],
      ['unknown', this.fresh],
      ['unknown', this.old],
      ['matched', matchedSide],
    ];
    return all
      .filter(([kind]) => (group === 'all' ? kind !== 'matched' && this.result.counts[kind] : kind === group))
      .map(([kind, listing]) => this.piece(listing, [kind]));
  }

  /** Every old URL, with its new address where it has one. */
  redirects(): Piece {
    return this.piece(this.old, KINDS);
  }

  private piece(listing: Listing, wanted: ChangeKind[]): Piece {
    const { classified } = this.current;
    const kinds = listing === this.old ? classified.oldKinds : classified.newKinds;
    const isWanted = KINDS.map((kind) => wanted.includes(kind));
    const notes = (row: number): Cells => {
      const id = listing.table.idOf(row);
      const kind = KINDS[kinds[id] ?? 0] ?? 'unknown';
      const change = (this.mode === 'list' && LIST_NAMES[kind]) || kind;
      if (this.mode === 'migration' && listing === this.old) return { change, ...this.redirect(row) };
      const onlyIn = listing === this.old ? 'old' : 'new';
      return {
        change,
        previous_lastmod: kind === 'changed' ? formatIso(classified.oldDates[id] ?? NO_DATE) : '',
        only_in: kind === 'changed' || kind === 'matched' ? '' : onlyIn,
      };
    };
    return {
      listing,
      notes,
      narrowers: [
        keeping(({ ids }, at) => (ids[at] ?? -1) >= 0 && isWanted[kinds[ids[at] ?? 0] ?? 0]),
        (block, mask) => listing.table.tally.judgeSome(block, mask),
      ],
    };
  }

  private redirect(row: number): Cells {
    const { partners, matching, classified } = this.current;
    const { table } = this.fresh;
    const [oldUrl, id] = [this.old.table.urlOf(row), this.old.table.idOf(row)];
    const partner = partners[id] ?? -1;
    if (partner < 0)
      return {
        old_url: oldUrl,
        new_url: '',
        match: KINDS[classified.oldKinds[id] ?? 0] === 'unknown' ? 'unknown' : 'none',
      };
    if (!this.newRows) {
      this.newRows = new Uint32Array(table.tally.urls.size);
      for (let each = 0; each < table.size; each++) this.newRows[table.idOf(each)] = each;
    }
    const newUrl = table.urlOf(this.newRows[partner] ?? 0);
    return { old_url: oldUrl, new_url: newUrl, match: this.loose?.how(oldUrl, newUrl, matching) ?? '' };
  }

  private compare(matching: Matching): Comparison['current'] {
    const { old, fresh, mode, loose } = this;
    const partners = loose?.partners(matching) ?? pairIdentical(old.table, fresh.table);
    const classified = classify(side(old, fresh), side(fresh, old), partners, mode === 'history');
    const about = ({ records }: Listing): CompareResult['old'] => ({
      scan: records.scan,
      whole: hasAllSitemaps(records),
    });
    const { counts, rebuilt } = classified;
    return {
      matching,
      partners,
      classified,
      result: { mode, counts, rebuilt, old: about(old), fresh: about(fresh), gains: loose?.gains(matching) },
    };
  }
}
