// Two lists side by side, and their groups as views.
import { type Classified, classify, KINDS, type Side } from '@/lib/compare/classify';
import { coverage } from '@/lib/compare/coverage';
import { LoosePairing, type Partners, pairIdentical } from '@/lib/compare/pairing';
import type { Cells } from '@/lib/export/formats';
import type { ChangeCounts, ChangeKind, CompareRequest, Matching } from '@/lib/model/change';
import { formatIso, NO_DATE } from '@/lib/model/date';
import type { Scan } from '@/lib/model/scan';
import { isWhole } from '@/lib/model/summary';
import { keeping } from '@/lib/query/select';
import type { Piece, Source } from './view';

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
const COLUMNS: Record<CompareMode, string[]> = {
  history: ['change', 'previous_lastmod', 'only_in'],
  migration: ['change', 'new_url', 'match'],
  list: ['change'],
};

export const REDIRECT_COLUMNS = ['old_url', 'new_url', 'match'];

function side(own: Source, other: Source): Side {
  const covers = coverage(own.records, other.records);
  return { table: own.table, isCovered: (block) => covers(own.records.files[block.fileId]) };
}

export class Comparison {
  private readonly loose: LoosePairing | undefined;
  private current: { matching: Matching; partners: Partners; classified: Classified; result: CompareResult };
  private newRows: Uint32Array | undefined;

  constructor(
    private readonly old: Source,
    private readonly fresh: Source,
    private readonly mode: CompareMode,
    matching: Matching,
  ) {
    this.loose = mode === 'history' ? undefined : new LoosePairing(old.table, fresh.table, mode === 'migration');
    this.current = this.compare(matching);
  }

  get result(): CompareResult {
    return this.current.result;
  }

  get columns(): string[] {
    return COLUMNS[this.mode];
  }

  match(matching: Matching): void {
    if (JSON.stringify(matching) !== JSON.stringify(this.current.matching)) this.current = this.compare(matching);
  }

  pieces(group: CompareRequest['group']): Piece[] {
    // A migration's matches show the old address, which leads to the new one.
    const matchedSide = this.mode === 'migration' ? this.old : this.fresh;
    const all: [ChangeKind, Source][] = [
      ['added', this.fresh],
      ['removed', this.old],
      ['changed', this.fresh],
      ['unknown', this.fresh],
      ['unknown', this.old],
      ['matched', matchedSide],
    ];
    return all
      .filter(([kind]) => (group === 'all' ? kind !== 'matched' && this.result.counts[kind] : kind === group))
      .map(([kind, source]) => this.piece(source, [kind]));
  }

  /** Every old URL, with its new address where it has one. */
  redirects(): Piece {
    return this.piece(this.old, KINDS);
  }

  private piece(source: Source, wanted: ChangeKind[]): Piece {
    const { classified } = this.current;
    const kinds = source === this.old ? classified.oldKinds : classified.newKinds;
    const isWanted = KINDS.map((kind) => wanted.includes(kind));
    const notes = (row: number): Cells => {
      const id = source.table.idOf(row);
      const kind = KINDS[kinds[id] ?? 0] ?? 'unknown';
      const change = (this.mode === 'list' && LIST_NAMES[kind]) || kind;
      if (this.mode === 'migration' && source === this.old) return { change, ...this.redirect(row) };
      const onlyIn = source === this.old ? 'old' : 'new';
      return {
        change,
        previous_lastmod: kind === 'changed' ? formatIso(classified.oldDates[id] ?? NO_DATE) : '',
        only_in: kind === 'changed' || kind === 'matched' ? '' : onlyIn,
      };
    };
    return {
      source,
      notes,
      narrowers: [
        keeping(({ ids }, at) => (ids[at] ?? -1) >= 0 && isWanted[kinds[ids[at] ?? 0] ?? 0]),
        (block, mask) => source.table.tally.judgeSome(block, mask),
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
    const about = ({ records }: Source): CompareResult['old'] => ({ scan: records.scan, whole: isWhole(records) });
    const { counts, rebuilt } = classified;
    return {
      matching,
      partners,
      classified,
      result: { mode, counts, rebuilt, old: about(old), fresh: about(fresh), gains: loose?.gains(matching) },
    };
  }
}
