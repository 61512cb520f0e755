import robotsParser from 'robots-parser';
import { bareHost } from '@/lib/address/hosts';
import { hasPrefix, hostOf, originOf, writtenStart } from '@/lib/address/url';
import { MAX_ALIKE_RULES } from '@/lib/model/limits';
import type { RobotsRecord, ScanRecords } from '@/lib/model/scan';
import { robotsRefusal } from '@/lib/model/summary';
import { canonicalPattern, canonicalTarget, isCanonical } from './canonical';
import { textsByOrigin } from './robots-answer';
import { groupFor, OWN_AGENT, type Rule } from './robots-file';
import { RuleIndex } from './rule-index';
import { Sieve } from './sieve';

/** ALLOWED, UNCHECKED, or the line of the rule that blocks the URL. */
export type Verdict = number;
export const ALLOWED: Verdict = 0;
export const UNCHECKED: Verdict = -1;

const encoder = new TextEncoder();
const MAX_REMEMBERED = 20_000;

/**
 * robots-parser's verdict on a canonical target under canonical rules. The target travels as the query of a made-up
 * address, where the URL parser neither drops a final "?" nor resolves dots.
 */
export function libraryVerdict(rules: Rule[], target: string): Verdict {
  const text = [
    'User-agent: *',
    ...rules.map(({ allow, pattern }) => `${allow ? 'Allow' : 'Disallow'}: /?${pattern}`),
  ].join('\n');
  const rule = rules[robotsParser('http://site/robots.txt', text).getMatchingLineNumber(`http://site/?${target}`) - 2];
  return rule && !rule.allow ? rule.line : ALLOWED;
}

/** The verdicts of one robots.txt for one agent. The library decides once for each pair of rival rules. */
export class SiteJudge {
  readonly rules: Rule[];
  private madeSieve: Sieve | undefined;
  private readonly canonical: Rule[];
  readonly index: RuleIndex;
  private readonly verdicts = new Map<string, Verdict>();

  constructor(
    text: string,
    readonly agent: string,
  ) {
    this.rules = groupFor(text, agent).rules;
    const seen = new Set<string>();
    this.canonical = this.rules
      .map((rule) => ({ ...rule, pattern: canonicalPattern(rule.pattern) }))
      .filter(({ allow, pattern }) => !seen.has(allow + pattern) && seen.add(allow + pattern));
    this.index = new RuleIndex(this.canonical.map(({ pattern }) => pattern));
  }

  /** Made on demand, because a judge for a single page has no use for it. */
  get sieve(): Sieve {
    this.madeSieve ??= new Sieve(this.canonical.flatMap(({ allow, pattern }) => (allow ? [] : pattern)));
    return this.madeSieve;
  }

  verdict(target: string): Verdict {
    const ids = this.index.matching(target);
    if (!ids.length || target === '/robots.txt') return ALLOWED;
    // Of each kind only the longest can win, which keeps the library's work small however many rules match.
    const lengthOf = (id: number): number => this.canonical[id]?.pattern.length ?? 0;
    ids.sort((a, b) => lengthOf(b) - lengthOf(a) || a - b);
    const rivals = [true, false].flatMap((allow) => ids.find((id) => this.canonical[id]?.allow === allow) ?? []);
    const key = rivals.join();
    let verdict = this.verdicts.get(key);
    if (verdict === undefined) {
      verdict = libraryVerdict(
        rivals.flatMap((id) => this.canonical[id] ?? []),
        target,
      );
      if (this.verdicts.size >= MAX_REMEMBERED) this.verdicts.clear();
      this.verdicts.set(key, verdict);
    }
    return verdict;
  }

  ruleAgainst(url: string): Rule | undefined {
    const verdict = this.verdict(canonicalTarget(url));
    return verdict > 0 ? this.rules.find(({ line }) => line === verdict) : undefined;
  }
}

/** Verdicts for URLs of any origin. Where its robots.txt is not among `texts`, a twin is held to the site's, and any other is unchecked. */
export class Judge {
  /** Some robots.txt is past MAX_ALIKE_RULES, so its URLs stay unchecked. */
  tooManyRules = false;
  /** The last URL's host, where it is not the scanned site's. */
  otherHost: string | undefined;
  private readonly sites = new Map<string, SiteJudge | undefined>();
  /** The last URL's origin as it was written, and its judge. Neighbours nearly always share them. */
  private start = '\n';
  private site: SiteJudge | undefined;
  private startBytes: Uint8Array | undefined;

  constructor(
    private readonly texts = new Map<string, string>(),
    readonly agent = OWN_AGENT,
    private readonly siteOrigin = '',
  ) {}

  /** Made on demand and once for each text, since hundreds of subdomains may serve the same. */
  private siteAt(origin: string): SiteJudge | undefined {
    const isTwin = this.siteOrigin !== '' && bareHost(origin) === bareHost(this.siteOrigin);
    const text = this.texts.get(origin) ?? (isTwin ? this.texts.get(this.siteOrigin) : undefined);
    if (text === undefined) return undefined;
    if (!this.sites.has(text)) {
      const site = new SiteJudge(text, this.agent);
      const isTooMany = site.index.largestBucket > MAX_ALIKE_RULES;
      this.tooManyRules ||= isTooMany;
      this.sites.set(text, isTooMany ? undefined : site);
    }
    return this.sites.get(text);
  }

  /** Takes a valid http(s) address. */
  verdict(url: string): Verdict {
    if (!hasPrefix(url, this.start)) {
      this.start = writtenStart(url) ?? '\n';
      const written = this.start.slice(0, -1);
      this.site = this.siteAt(this.texts.has(written) ? written : originOf(url));
      this.startBytes = undefined;
      this.otherHost = this.siteOrigin && bareHost(url) !== bareHost(this.siteOrigin) ? hostOf(url) : undefined;
    } else this.startBytes ??= encoder.encode(this.start);
    if (!this.site) return UNCHECKED;
    if (!this.site.rules.length) return ALLOWED;
    const target = url.slice(this.start.length - 1);
    return this.site.verdict(this.start !== '\n' && isCanonical(target) ? target : canonicalTarget(url));
  }

  /** The verdict on a valid address in UTF-8, where it is plain to see. Otherwise, ask `verdict`. */
  quickVerdict(bytes: Uint8Array, from: number, to: number): Verdict | undefined {
    const { startBytes, site } = this;
    const pathFrom = from + (startBytes?.length ?? 0);
    if (!startBytes || pathFrom > to) return undefined;
    for (let at = from; at < pathFrom; at++) if (bytes[at] !== startBytes[at - from]) return undefined;
    if (!site) return UNCHECKED;
    return !site.rules.length || site.sieve.passes(bytes, pathFrom - 1, to) ? ALLOWED : undefined;
  }

  /** The rule behind a verdict on `url`. */
  rule(url: string, verdict: Verdict): Rule | undefined {
    return verdict > 0 ? this.siteAt(originOf(url))?.rules.find(({ line }) => line === verdict) : undefined;
  }
}

/** Equal for two crawlers that follow the same group in every robots.txt, and so get the same verdicts. */
export const followedGroups = ({ robots }: ScanRecords, agent: string): string =>
  [...new Set(textsByOrigin(robots).values())].map((text) => groupFor(text, agent).name).join('\n');

export function judgeFor({ scan, robots }: ScanRecords, agent = OWN_AGENT): Judge {
  // A robots.txt that is refused has no rules, but a twin's was not read either.
  const isUnreadTwin = ({ origin, status }: RobotsRecord): boolean =>
    origin !== scan.origin && bareHost(origin) === bareHost(scan.origin) && robotsRefusal(status) !== undefined;
  return new Judge(textsByOrigin(robots.filter((record) => !isUnreadTwin(record))), agent, scan.origin);
}
