// Who may read a list: the main search and AI crawlers, each by its own group of robots.txt.

import { robotsOf, rulesText } from '@/lib/model/scan';
import { ALLOWED, followedGroups, judgeFor, UNCHECKED, type Verdict } from '@/lib/read/robots/judge';
import { groupFor, type Rule } from '@/lib/read/robots/robots-file';
import { SEARCH_CRAWLERS } from '@/lib/read/robots/search-block';
import { CHUNK_ENTRIES } from '@/lib/rows/packer';
import type { Yielder } from './select';
import type { Listing } from './view';

export const AI_CRAWLERS = [
  'GPTBot',
  'OAI-SearchBot',
  'ClaudeBot',
  'Claude-SearchBot',
  'PerplexityBot',
  'Google-Extended',
  'Meta-ExternalAgent',
  'Meta-WebIndexer',
  'CCBot',
];

export interface CrawlerAccess {
  agent: string;
  /** The group of the site's robots.txt that it follows. */
  group: string;
  allowed: number;
  blocked: number;
  /** On origins whose robots.txt was not read. */
  unchecked: number;
  /** The rule that blocks the most. */
  rule: Rule | undefined;
}

/** Crawlers that follow the same groups are judged once. `maybeYield` is awaited between blocks of rows. */
export async function crawlerAccess(
  { table, records }: Listing,
  rows: Uint32Array,
  maybeYield?: Yielder,
): Promise<CrawlerAccess[]> {
  const groupsOf = (agent: string): string => followedGroups(records, agent);
  const known = new Map<string, Omit<CrawlerAccess, 'agent' | 'group'>>();
  const tableGroups = table.tally.lazy ? undefined : groupsOf(table.tally.judge.agent);

  async function count(agent: string): Promise<Omit<CrawlerAccess, 'agent' | 'group'>> {
    const judge = judgeFor(records, agent);
    const isJudged = groupsOf(agent) === tableGroups;
    const byVerdict = new Map<Verdict, { count: number; row: number }>();
    for (let from = 0; from < rows.length; from += CHUNK_ENTRIES) {
      await maybeYield?.();
      for (const row of rows.subarray(from, from + CHUNK_ENTRIES)) {
        const block = table.blockOf(row);
        const verdict = isJudged ? (block.verdicts[row - block.base] ?? UNCHECKED) : judge.verdict(table.urlOf(row));
        const tally = byVerdict.get(verdict) ?? { count: 0, row };
        if (tally.count++ === 0) byVerdict.set(verdict, tally);
      }
    }
    const [allowed = 0, unchecked = 0] = [ALLOWED, UNCHECKED].map((verdict) => byVerdict.get(verdict)?.count);
    const [most] = [...byVerdict].filter(([verdict]) => verdict > 0).sort(([, a], [, b]) => b.count - a.count);
    return {
      allowed,
      unchecked,
      blocked: rows.length - allowed - unchecked,
      rule: most && judge.rule(table.urlOf(most[1].row), most[0]),
    };
  }

  const all: CrawlerAccess[] = [];
  for (const agent of [...SEARCH_CRAWLERS, 'Applebot', ...AI_CRAWLERS]) {
    const groups = groupsOf(agent);
    const counts = known.get(groups) ?? (await count(agent));
    known.set(groups, counts);
    all.push({
      agent,
      group: groupFor(rulesText(robotsOf(records, records.scan.origin)) ?? '', agent).name,
      ...counts,
    });
  }
  return all;
}
