// Where each old page leads: the user's choice, or else its match by address, or else the matcher's verdict.

import type { ChangeGroup, ChangeKind, Redirect } from '@/lib/model/change';
import type { Listing } from '@/lib/query/view';
import { type Launch, liveAddress } from './live-address';
import type { Verdict } from './match';

const MOST_CANDIDATES = 10;

/** Pages are named by the ids of their URLs. */
export interface Evidence {
  old: Listing;
  fresh: Listing;
  /** By old id, the new id or -1; and all new ids where several addresses fit equally. */
  partners: Int32Array;
  rivals?: Map<number, number[]>;
  verdicts: Map<number, Verdict>;
  keepsPath(oldId: number): boolean;
  /** What had to be overlooked to match two addresses. */
  how(oldUrl: string, newUrl: string): string;
}

export class RedirectMap {
  /** By old id, the target that the user chose, or '' for a page that is gone. */
  readonly chosen = new Map<number, string>();
  private newRows: Uint32Array | undefined;

  constructor(
    private readonly evidence: Evidence,
    choices: Record<string, string>,
    private readonly launch: Launch,
  ) {
    for (const [url, target] of Object.entries(choices)) {
      const id = evidence.old.table.tally.urls.find(url);
      if (id >= 0) this.chosen.set(id, target);
    }
  }

  /** A page is gone only when the user says so. Until then it is to review, with or without a candidate. */
  groupOf(id: number, kind: ChangeKind): ChangeGroup {
    if (this.chosen.has(id)) return kind;
    if (kind === 'removed') return 'ambiguous';
    return kind === 'matched' && this.evidence.keepsPath(id) ? 'unmoved' : kind;
  }

  redirectAt(row: number, kind: ChangeKind): Redirect {
    const plan = this.planAt(row, kind);
    const { target } = plan;
    const live = target
      ? [liveAddress(target, this.launch), ...(this.launch.movesTo === undefined ? [target] : [])]
      : undefined;
    return { ...plan, live, clicks: this.evidence.old.clicks?.[row] };
  }

  private planAt(row: number, kind: ChangeKind): Redirect {
    const { old, fresh, partners, rivals, verdicts, how } = this.evidence;
    const id = old.table.idOf(row);
    const chosen = this.chosen.get(id);
    if (chosen === '') return { target: undefined, candidates: [], match: 'gone' };
    if (chosen)
      return { target: chosen, candidates: [], match: 'chosen', isUnlisted: fresh.table.tally.urls.find(chosen) < 0 };
    const verdict = verdicts.get(id);
    if (verdict && 'target' in verdict) {
      const rules = verdict.changes?.map((change) => change.id);
      return { target: this.newUrl(verdict.target), candidates: [], match: verdict.match, rules };
    }
    if (kind !== 'matched') {
      const ids = (verdict?.candidates ?? rivals?.get(id) ?? []).slice(0, MOST_CANDIDATES);
      const candidates = ids.map((each) => this.newUrl(each));
      return { target: undefined, candidates, match: kind === 'removed' ? 'none' : kind };
    }
    const target = this.newUrl(partners[id] ?? -1);
    return { target, candidates: [], match: how(old.table.urlOf(row), target) };
  }

  private newUrl(id: number): string {
    const { table } = this.evidence.fresh;
    if (!this.newRows) {
      this.newRows = new Uint32Array(table.tally.urls.size);
      for (let row = 0; row < table.size; row++) this.newRows[table.idOf(row)] = row;
    }
    return table.urlOf(this.newRows[id] ?? 0);
  }
}
