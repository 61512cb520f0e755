// Ranks new pages by the cosine of their TF-IDF vectors. A search starts from its rarest terms and looks at a bounded
// number of pages, so the time for a whole site grows linearly.

import { eachItem, type Progress } from '@/lib/model/progress';
import type { Page } from './page';
import type { Terms } from './words';

const MOST_COMPARED = 150;
const [ENOUGH_RARE, FEW] = [4, 40];
const MOST_RANKED = 5;

export interface Ranked {
  page: Page;
  /** From 0 to 1. */
  cosine: number;
  /** The cosine, scaled by the prior. */
  score: number;
  /** The share of the new page's terms that the old one has too, by weight. */
  coverage: number;
}

export class Ranking {
  private readonly termIds = new Map<string, number>();
  /** By term, the positions of the pages that have it. */
  private readonly postings: number[][] = [];
  /** The terms and weights of all pages in a row, and where each page's start. */
  private readonly terms: number[] = [];
  private readonly weights: number[] = [];
  private readonly starts = [0];
  private readonly norms: number[] = [];
  private asked = new Float64Array();
  private readonly lastSearch: Uint32Array;
  private searches = 0;

  private constructor(
    private readonly pages: Page[],
    private readonly termsOf: (page: Page) => Terms,
  ) {
    this.lastSearch = new Uint32Array(pages.length);
  }

  /** Where a term is too common to look at all of its pages, the first of `pages` are looked at. */
  static async of(pages: Page[], termsOf: (page: Page) => Terms, progress: Progress): Promise<Ranking> {
    const ranking = new Ranking(pages, termsOf);
    await eachItem(pages, progress, (page, at) => ranking.add(page, at));
    ranking.weigh();
    return ranking;
  }

  /** The best first. `prior` scales a page's score by what else is known of it. */
  search(page: Page, prior: (candidate: Page) => number): Ranked[] {
    const known: number[] = [];
    let squares = 0;
    for (const [term, share] of this.termsOf(page)) {
      const id = this.termIds.get(term);
      const weight = share * this.rarity(id);
      squares += weight ** 2;
      if (id === undefined) continue;
      known.push(id);
      this.asked[id] = weight;
    }
    const best: Ranked[] = [];
    for (const at of this.pagesWith(known)) {
      let product = 0;
      let covered = 0;
      for (let each = this.starts[at] ?? 0, end = this.starts[at + 1] ?? 0; each < end; each++) {
        const asked = this.asked[this.terms[each] ?? 0];
        if (!asked) continue;
        const weight = this.weights[each] ?? 0;
        product += asked * weight;
        covered += weight * weight;
      }
      const candidate = this.pages[at] as Page;
      const norm = this.norms[at] ?? 1;
      const cosine = product / Math.sqrt(squares * norm);
      const least = best[MOST_RANKED - 1]?.score ?? 0;
      const score = cosine > least ? cosine * prior(candidate) : 0;
      if (score <= least) continue;
      best.splice(best.findLastIndex((each) => each.score >= score) + 1, 0, {
        page: candidate,
        cosine,
        score,
        coverage: covered / norm,
      });
      best.length = Math.min(best.length, MOST_RANKED);
    }
    for (const id of known) this.asked[id] = 0;
    return best;
  }

  private pagesWith(terms: number[]): number[] {
    const found: number[] = [];
    let rare = 0;
    this.searches++;
    for (const posting of terms.map((id) => this.postings[id] ?? []).sort((a, b) => a.length - b.length)) {
      // Pages with only common terms cannot rival one that shares several rare ones.
      if (rare >= ENOUGH_RARE && found.length + posting.length > FEW) break;
      rare++;
      for (const at of posting) {
        if (found.length === MOST_COMPARED) return found;
        if (this.lastSearch[at] !== this.searches) found.push(at);
        this.lastSearch[at] = this.searches;
      }
    }
    return found;
  }

  private rarity(id: number | undefined): number {
    return Math.log(1 + this.pages.length / (id === undefined ? 1 : (this.postings[id]?.length ?? 1)));
  }

  private add(page: Page, at: number): void {
    for (const [term, weight] of this.termsOf(page)) {
      const id = this.termIds.get(term) ?? this.postings.length;
      if (!this.postings[id]?.push(at)) {
        this.termIds.set(term, id);
        this.postings.push([at]);
      }
      this.terms.push(id);
      this.weights.push(weight);
    }
    this.starts.push(this.terms.length);
  }

  private weigh(): void {
    this.asked = new Float64Array(this.postings.length);
    for (const at of this.pages.keys()) {
      let squares = 0;
      for (let each = this.starts[at] ?? 0; each < (this.starts[at + 1] ?? 0); each++) {
        const weight = (this.weights[each] ?? 0) * this.rarity(this.terms[each]);
        this.weights[each] = weight;
        squares += weight ** 2;
      }
      this.norms.push(squares);
    }
  }
}
