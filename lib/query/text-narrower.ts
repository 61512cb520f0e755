import type { Block } from '@/lib/rows/table';
import type { Narrower } from './select';
import { applyTerm, type FilterProblem, parseFilter } from './text-filter';

const MOST_REGEX_MS = 8000;

/** Told before and after a user's regular expression runs: only another thread can stop one that never ends. */
export type Watchdog = (running: boolean) => void;

/** One filter text. Each block is searched once, however often the view or the counts are worked out. */
export class TextNarrower {
  problem: FilterProblem | undefined;
  readonly narrowers: Narrower[];
  private readonly masks = new WeakMap<Block, Uint8Array>();
  private regexMs = 0;

  constructor(
    readonly text: string,
    stopped: boolean,
    watchdog: Watchdog,
  ) {
    const parsed = parseFilter(text);
    const terms = Array.isArray(parsed) ? parsed : [];
    this.problem = stopped ? { kind: 'slow' } : Array.isArray(parsed) ? undefined : parsed;
    const search = (block: Block): Uint8Array => {
      const mask = new Uint8Array(block.count).fill(this.problem ? 0 : 1);
      for (const term of this.problem ? [] : terms) {
        const start = performance.now();
        if (term.isRegex) watchdog(true);
        applyTerm(term, block, mask);
        if (!term.isRegex) continue;
        watchdog(false);
        this.regexMs += performance.now() - start;
        if (this.regexMs > MOST_REGEX_MS) this.problem = { kind: 'slow' };
      }
      this.masks.set(block, mask);
      return mask;
    };
    const narrow: Narrower = (block, mask) => {
      const found = this.masks.get(block) ?? search(block);
      for (let at = 0; at < block.count; at++) if (!found[at]) mask[at] = 0;
    };
    this.narrowers = terms.length || this.problem ? [narrow] : [];
  }
}
