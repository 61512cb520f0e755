// Whether robots.txt keeps search engines from an address. The crawler that the user has chosen has no part in it.

import { memoize } from '@/lib/model/memoize';
import type { RobotsStatus } from '@/lib/model/scan';
import { SiteJudge } from './judge';
import type { Rule } from './robots-file';

export const SEARCH_CRAWLERS = ['Googlebot', 'Bingbot'];

export interface SearchBlock {
  /** The rule against the first of `crawlers`. */
  rule: Rule;
  crawlers: string[];
}

const siteJudges = memoize(({ text }: { text: string }) => SEARCH_CRAWLERS.map((agent) => new SiteJudge(text, agent)));

export const searchJudges = (robots: RobotsStatus | undefined): SiteJudge[] =>
  robots?.kind === 'rules' ? siteJudges(robots) : [];

/** The crawlers among `judges` for which `ruleOf` finds a rule. */
export function searchBlock<Each extends { agent: string }>(
  judges: Each[],
  ruleOf: (judge: Each) => Rule | undefined,
): SearchBlock | undefined {
  const rules = judges.map(ruleOf);
  const rule = rules.find(Boolean);
  return rule && { rule, crawlers: judges.filter((_, at) => rules[at]).map(({ agent }) => agent) };
}

export const blockAt = (robots: RobotsStatus | undefined, url: string): SearchBlock | undefined =>
  searchBlock(searchJudges(robots), (judge) => judge.ruleAgainst(url));

export const isClosedToGoogle = (robots: RobotsStatus, url: string): boolean =>
  blockAt(robots, url)?.crawlers.includes('Googlebot') ?? false;
