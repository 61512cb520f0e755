import { isWebAddress, originOf } from '@/lib/address/url';
import { memoize } from '@/lib/model/memoize';
import { robotsOf, rulesText, type ScanRecords } from '@/lib/model/scan';
import { canonicalTarget } from '@/lib/read/robots/canonical';
import { SiteJudge } from '@/lib/read/robots/judge';
import { blockOfAll, type Rule, sitemapLines } from '@/lib/read/robots/robots-file';
import type { Instance, RobotsFinding } from './finding';

/** Findings about robots.txt are judged for the crawler whose reports people know. */
const AGENT = 'Googlebot';

const judgeOf = memoize(({ text }: { text: string }) => new SiteJudge(text, AGENT));

function judgeAt(records: ScanRecords, origin: string): SiteJudge | undefined {
  const robots = robotsOf(records, origin);
  return robots?.kind === 'rules' ? judgeOf(robots) : undefined;
}

export function ruleAgainst(records: ScanRecords, url: string): Rule | undefined {
  const judge = judgeAt(records, originOf(url));
  const verdict = judge?.verdict(canonicalTarget(url));
  return judge?.rules.find(({ line }) => line === verdict);
}

export const ruleInstance = (url: string, rule: Rule | undefined): Instance => ({
  url,
  detail: rule && `Disallow: ${rule.pattern}`,
  line: rule?.line,
});

export function robotsInstances(code: RobotsFinding, records: ScanRecords): Instance[] {
  const { origin, target } = records.scan;
  const url = `${origin}/robots.txt`;
  if (code === 'relative-sitemap-line') {
    const lines = target.kind === 'site' ? sitemapLines(rulesText(robotsOf(records, origin)) ?? '') : [];
    return lines.filter((line) => !isWebAddress(line)).map((line) => ({ url, detail: `Sitemap: ${line}` }));
  }
  const rule = blockOfAll(judgeAt(records, origin)?.rules ?? []);
  return rule ? [ruleInstance(url, rule)] : [];
}
