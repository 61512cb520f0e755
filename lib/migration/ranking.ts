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
  private readonly norms: Float64Array;
  /** By term, its weight in the search under way. */
  private readonly asked: Float32Array;
  private readonly lastSearch: Uint32Array;
  private searches = 0;

  private constructor(
    private readonly pages: Page[],
    private readonly termsOf: (page: Page) => Terms,
    private readonly termIds: Map<string, number>,
    /** By term, the positions of the pages that have it. */
    private readonly postings: number[][],
    /** The terms and weights of all pages in a row, and where each page's start. */
    private readonly terms: Int32Array,
    private readonly weights: Float32Array,
    private readonly starts: Int32Array,
  ) {
    this.lastSearch = new Uint32Array(pages.length);
    this.asked = new Float32Array(postings.length);
    this.norms = Float64Array.from(pages, (_, at) => this.weigh(at));
  }

  /** Where a term is too common to look at all of its pages, the first of `pages` are looked at. */
  static async of(pages: Page[], termsOf: (page: Page) => Terms, progress: Progress): Promise<Ranking> {
    const termIds = new Map<string, number>();
    const postings: number[][] = [];
    const [terms, weights, starts]: [number[], number[], number[]] = [[], [], [0]];
    await eachItem(pages, progress, (page, at) => {
      for (const [term, weight] of termsOf(page)) {
        const id = termIds.get(term) ?? postings.length;
        if (!postings[id]?.push(at)) {
          termIds.set(term, id);
          postings.push([at]);
        }
        terms.push(id);
        weights.push(weight);
      }
      starts.push(terms.length);
    });
    return new Ranking(
      pages,
      termsOf,
      termIds,
      postings,
      new Int32Array(terms),
      new Float32Array(weights),
      new Int32Array(starts),
    );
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
    const { starts, terms, weights, asked } = this;
    for (const at of this.pagesWith(known)) {
      let product = 0;
      let covered = 0;
      for (let each = starts[at] ?? 0, end = starts[at + 1] ?? 0; each < end; each++) {
        const wanted = asked[terms[each] ?? 0];
        if (!wanted) continue;
        const weight = weights[each] ?? 0;
        product += wanted * weight;
        covered += weight * weight;
      }
      const norm = this.norms[at] ?? 1;
      const cosine = product / Math.sqrt(squares * norm);
      const least = best[MOST_RANKED - 1]?.score ?? 0;
      if (cosine <= least) continue;
      const candidate = this.pages[at] as Page;
      const score = cosine * prior(candidate);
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

  /** Scales a page's weights by the rarity of their terms, and gives the sum of their squares. */
  private weigh(at: number): number {
    let squares = 0;
    for (let each = this.starts[at] ?? 0; each < (this.starts[at + 1] ?? 0); each++) {
      const weight = (this.weights[each] ?? 0) * this.rarity(this.terms[each]);
      this.weights[each] = weight;
      squares += weight ** 2;
    }
    return squares;
  }
}
