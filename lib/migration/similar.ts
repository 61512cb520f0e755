// The new pages that resemble an old one, and whether the first is so far ahead that it may be filled in.

import { eachItem, equalSteps, type Progress } from '@/lib/model/progress';
import { skusOf } from './identifiers';
import { isHome, type Page } from './page';
import { type Ranked, Ranking } from './ranking';
import { LEAST_PAIRS } from './rule';
import { addressTerms, nameTerms, slugWords, type Terms, textTerms } from './words';

export type Likeness = 'words' | 'name' | 'text';

export interface Similar {
  by: Likeness;
  ranked: Ranked[];
  isSure: boolean;
}

/** What the stronger evidence has settled. */
export interface Known {
  isTaken(fresh: Page): boolean;
  /** Rules lead the old page's neighbours to other folders than the new page's. */
  isAstray(old: Page, fresh: Page): boolean;
}

/** `sure` is the least score that fills a target. */
const LIKENESSES: Record<Likeness, { termsOf: (page: Page) => Terms; applies: (page: Page) => boolean; sure: number }> =
  {
    words: { termsOf: addressTerms, applies: () => true, sure: 0.55 },
    name: { termsOf: nameTerms, applies: ({ name }) => !!name, sure: 0.7 },
    text: { termsOf: textTerms, applies: ({ text }) => !!text, sure: 0.6 },
  };
const LEAST_OFFERED = 0.05;
/** How many times the second's score the first must have. */
const LEAD = 1.4;
/** A page that has its match, or that stands in another folder, is less likely. */
const [TAKEN, ELSEWHERE] = [0.6, 0.75];
const SURE_OF_TAKEN = 0.7;
/** What a page needs to count as a part of a new page beside it. */
const MERGED_LEAD = 1.15;
const LEAST_COVERAGE = 0.5;

const isBeside = ({ segments: a }: Page, { segments: b }: Page): boolean =>
  a.length === b.length && a.every((segment, at) => at === a.length - 1 || segment === b[at]);

/** Like words prove nothing where the numbers or the SKUs differ: phone-15 is not phone-16. */
function isOtherItem(old: Page, fresh: Page, by: Likeness): boolean {
  if (old.sku && fresh.sku && skusOf(old)[0] !== skusOf(fresh)[0]) return true;
  const numbersOf = (page: Page): string[] =>
    (by !== 'words' && page.name ? page.name : slugWords(page).join(' ')).match(/\d+/g) ?? [];
  const [was, is] = [numbersOf(old), numbersOf(fresh)];
  return was.some((each) => !is.includes(each)) && is.some((each) => !was.includes(each));
}

export async function findSimilar(
  by: Likeness,
  old: Page[],
  fresh: Page[],
  { isTaken, isAstray }: Known,
  progress: Progress,
): Promise<Map<Page, Similar>> {
  const { termsOf, applies, sure } = LIKENESSES[by];
  const found = new Map<Page, Similar>();
  const asked = old.filter(applies);
  if (!asked.length) return found;
  const step = equalSteps(progress, 2);
  const offered = fresh.filter((page) => applies(page) && !isHome(page));
  const ranking = await Ranking.of(
    [...offered.filter((page) => !isTaken(page)), ...offered.filter(isTaken)],
    termsOf,
    step(),
  );
  const parts: [Page, Similar][] = [];
  await eachItem(asked, step(), (page) => {
    const prior = (other: Page): number =>
      by === 'words' ? (isTaken(other) ? TAKEN : 1) * (isBeside(page, other) ? 1 : ELSEWHERE) : 1;
    const ranked = ranking.search(page, prior).filter(({ score }) => score >= LEAST_OFFERED);
    const [first, second] = ranked;
    if (!first) return;
    const similar = { by, ranked, isSure: false };
    found.set(page, similar);
    const isNear = isBeside(page, first.page);
    if (isOtherItem(page, first.page, by) || (by === 'words' && !isNear && isAstray(page, first.page))) return;
    const lead = first.score / (second?.score ?? 0);
    similar.isSure = lead >= LEAD && first.cosine >= (isTaken(first.page) ? Math.max(sure, SURE_OF_TAKEN) : sure);
    if (by === 'words' && isNear && lead >= MERGED_LEAD && first.coverage >= LEAST_COVERAGE)
      parts.push([page, similar]);
  });
  // Pages that were merged have the words of the page that they became, and some of their own.
  for (const merged of Map.groupBy(parts, ([, { ranked }]) => ranked[0]?.page).values())
    if (merged.length >= LEAST_PAIRS) for (const [, similar] of merged) similar.isSure = true;
  return found;
}
