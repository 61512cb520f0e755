// The new pages that resemble an old one, and whether the first is so far ahead that it may be filled in.

import { eachItem, equalSteps, type Progress } from '@/lib/model/progress';
import { skusOf } from './identifiers';
import { isHome, isPageNumber, type Page } from './page';
import { type Ranked, Ranking } from './ranking';
import { LEAST_PAIRS } from './rule';
import { addressTerms, nameTerms, slugWords, type Terms, textTerms, wordsOf } from './words';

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
const SURE_OF_TAKEN = 0.8;
/** What a page needs to count as a part of a new page beside it. */
const MERGED_LEAD = 1.15;
const LEAST_COVERAGE = 0.5;

const isBeside = ({ segments: a }: Page, { segments: b }: Page): boolean =>
  a.length === b.length && a.every((segment, at) => at === a.length - 1 || segment === b[at]);

const lacks = (words: string[], others: string[]): boolean => others.some((each) => !words.includes(each));

const ownWords = (page: Page, by: Likeness): string[] =>
  by !== 'words' && page.name ? wordsOf(page.name) : slugWords(page);

/** Likeness proves nothing where the numbers, the SKUs or only the queries differ: phone-15 is not phone-16. */
function isOtherItem(old: Page, fresh: Page, by: Likeness): boolean {
  if (old.sku && fresh.sku && skusOf(old)[0] !== skusOf(fresh)[0]) return true;
  if (by === 'words' && ((old.query && old.segments.join() === fresh.segments.join()) || isPageNumber(old)))
    return true;
  const [was = [], is = []] = [old, fresh].map((page) => ownWords(page, by).join(' ').match(/\d+/g) ?? []);
  return lacks(was, is) && lacks(is, was);
}

/** The new page's words that have taken the place of the old one's, as "red" that of "blue". */
function swappedWords(old: Page, fresh: Page, by: Likeness): string[] {
  const allWords = (page: Page): string[] =>
    by === 'words' ? wordsOf(page.segments.join(' ') + page.query) : ownWords(page, by);
  if (!lacks(allWords(fresh), ownWords(old, by))) return [];
  const [had, has] = [allWords(old), ownWords(fresh, by)];
  const swapped = has.filter((word) => !had.includes(word));
  // One text under quite another title is one page. Under nearly the same title it is a variant.
  return by === 'text' && swapped.length * 2 >= has.length ? [] : swapped;
}

/** An old page whose best candidate stands beside it and has most of its words in it. */
interface Part {
  similar: Similar;
  swapped: string[];
}

const firstOf = ({ ranked }: Similar): Ranked => ranked[0] as Ranked;

/** Where the sofa has found its page, the sofa's cover has not. */
function doubtWeakerRivals(sure: Similar[]): void {
  for (const rivals of Map.groupBy(sure, (each) => firstOf(each).page).values()) {
    const best = rivals.reduce((most, each) => Math.max(most, firstOf(each).cosine), 0);
    for (const each of rivals) each.isSure = firstOf(each).cosine * MERGED_LEAD >= best;
  }
}

/**
 * Pages that were merged have the words of the page that they became, and some of their own. It may have a word instead,
 * such as "overview", if several such pages have that. Otherwise it is only their sibling, as one town's page is.
 */
function acceptMerged(parts: Part[]): void {
  const targetOf = ({ similar }: Part): Page => firstOf(similar).page;
  const gainers = new Map<string, Set<Page>>();
  for (const part of parts)
    for (const word of part.swapped) gainers.set(word, (gainers.get(word) ?? new Set<Page>()).add(targetOf(part)));
  const likely = parts.filter(({ swapped }) => swapped.every((word) => (gainers.get(word)?.size ?? 0) >= LEAST_PAIRS));
  for (const merged of Map.groupBy(likely, targetOf).values())
    if (merged.length >= LEAST_PAIRS) for (const { similar } of merged) similar.isSure = true;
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
  const [sures, parts]: [Similar[], Part[]] = [[], []];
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
    const least = isTaken(first.page) ? Math.max(sure, SURE_OF_TAKEN) : sure;
    const swapped = swappedWords(page, first.page, by);
    similar.isSure = lead >= LEAD && first.cosine >= least && !swapped.length;
    if (similar.isSure) sures.push(similar);
    if (by === 'words' && isNear && lead >= MERGED_LEAD && first.coverage >= LEAST_COVERAGE)
      parts.push({ similar, swapped });
  });
  doubtWeakerRivals(sures);
  acceptMerged(parts);
  return found;
}
