import { memoize } from '@/lib/model/memoize';
import type { Block, Table } from '@/lib/rows/table';
import { type Lines, lineStarts } from '@/lib/rows/tally';
import { titlesOf } from '@/lib/rows/titles';
import { ofKind } from './axes';
import { keepWhere, type Narrower } from './select';
import { applyTerm, type FilterProblem, type KindTerm, parseFilter, type Term } from './text-filter';

const MOST_REGEX_MS = 8000;

/** Told before and after a user's regular expression runs: only another thread can stop one that never ends. */
export type Watchdog = (running: boolean) => void;

/** One filter text. Each block is searched once, however often the view or the counts are worked out. */
export class TextNarrower {
  problem: FilterProblem | undefined;
  private readonly terms: Term[];
  private readonly kinds: KindTerm[];
  private readonly matchesIn = memoize((block: Block) =>
    this.search(
      this.terms.filter(({ field }) => !field),
      block,
    ),
  );
  private regexMs = 0;

  constructor(
    readonly text: string,
    stopped: boolean,
    private readonly watchdog: Watchdog,
  ) {
    const { terms, kinds, problem } = parseFilter(text);
    this.terms = terms;
    this.kinds = kinds;
    this.problem = stopped ? { kind: 'slow' } : problem;
  }

  get hasGivenUp(): boolean {
    return this.problem?.kind === 'slow';
  }

  narrowersFor(table: Table): Narrower[] {
    const narrow: Narrower = (block, mask) => {
      const found = this.matchesIn(block);
      for (let at = 0; at < block.count; at++) if (!found[at]) mask[at] = 0;
    };
    return [
      ...(this.terms.some(({ field }) => !field) ? [narrow] : []),
      ...this.terms.filter(({ field }) => field).map((term) => this.byText(term, table)),
      ...this.kinds.map(({ kind, exclude }) => ofKind(table, kind, exclude)),
    ];
  }

  /** By URL, since only one of its entries may have the title. */
  private byText(term: Term, { blocks, pageTexts, tally }: Table): Narrower {
    const seen = pageTexts[term.field ?? 'title'];
    const hits = new Uint8Array(tally.urls.size);
    const note = (titles: Lines | undefined, ids: ArrayLike<number>): void => {
      const found = titles && this.search([{ ...term, exclude: false }], titles);
      for (let at = 0; found && at < found.length; at++) if (found[at]) hits[ids[at] ?? -1] = 1;
    };
    for (const block of term.field === 'title' ? blocks : []) note(titlesOf(block), block.ids);
    const text = [...seen.values(), ''].join('\n');
    note({ text, count: seen.size, starts: lineStarts(seen.size, (from) => text.indexOf('\n', from)) }, [
      ...seen.keys(),
    ]);
    return keepWhere(({ ids }, at) => (hits[ids[at] ?? -1] === 1) !== term.exclude);
  }

  private search(terms: Term[], lines: Lines): Uint8Array {
    const mask = new Uint8Array(lines.count).fill(1);
    for (const term of terms) {
      if (this.hasGivenUp) return mask.fill(0);
      const start = performance.now();
      if (term.isRegex) this.watchdog(true);
      applyTerm(term, lines, mask);
      if (!term.isRegex) continue;
      this.watchdog(false);
      this.regexMs += performance.now() - start;
      if (this.regexMs > MOST_REGEX_MS) this.problem = { kind: 'slow' };
    }
    return mask;
  }
}
