import { isWebAddress, originOf } from '@/lib/address/url';
import { robotsOf, rulesText, type ScanRecords } from '@/lib/model/scan';
import { keepWhere, type Narrower } from '@/lib/query/select';
import type { Listing } from '@/lib/query/view';
import { followedGroups, judgeFor } from '@/lib/read/robots/judge';
import { blockOfAll, sitemapLines } from '@/lib/read/robots/robots-file';
import { blockAt, SEARCH_CRAWLERS, type SearchBlock, searchBlock, searchJudges } from '@/lib/read/robots/search-block';
import { urlAt } from '@/lib/rows/tally';
import type { Instance, RobotsFinding } from './finding';

export const fileBlock = (records: ScanRecords, url: string): SearchBlock | undefined =>
  blockAt(robotsOf(records, originOf(url)), url);

export const blockInstance = (url: string, block: SearchBlock | undefined): Instance => ({
  url,
  detail: block && `Disallow: ${block.rule.pattern}`,
  line: block?.rule.line,
  crawlers: block?.crawlers,
});

/** Of valid rows, keeps those that a search crawler may not fetch. */
export function blockedRows({ table: { tally }, records }: Listing): Narrower {
  const byGroups = new Map(SEARCH_CRAWLERS.map((agent) => [followedGroups(records, agent), agent]));
  // On most sites all crawlers follow one group, and the rows have their verdicts already.
  const isJudged = !tally.lazy && byGroups.delete(followedGroups(records, tally.judge.agent));
  const judges = [...byGroups.values()].map((agent) => judgeFor(records, agent));
  return keepWhere(
    (block, at) =>
      (isJudged && (block.verdicts[at] ?? 0) > 0) || judges.some((judge) => judge.verdict(urlAt(block, at)) > 0),
  );
}

export function blockedInstances(records: ScanRecords, urls: string[]): Instance[] {
  const judges = SEARCH_CRAWLERS.map((agent) => judgeFor(records, agent));
  return urls.map((url) =>
    blockInstance(
      url,
      searchBlock(judges, (judge) => judge.rule(url, judge.verdict(url))),
    ),
  );
}

export function robotsInstances(code: RobotsFinding, records: ScanRecords): Instance[] {
  const { origin, target } = records.scan;
  const url = `${origin}/robots.txt`;
  const robots = robotsOf(records, origin);
  if (code === 'relative-sitemap-line') {
    const lines = target.kind === 'site' ? sitemapLines(rulesText(robots) ?? '') : [];
    return lines.filter((line) => !isWebAddress(line)).map((line) => ({ url, detail: `Sitemap: ${line}` }));
  }
  const block = searchBlock(searchJudges(robots), ({ rules }) => blockOfAll(rules));
  return block ? [blockInstance(url, block)] : [];
}
