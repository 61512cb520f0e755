import { checkText } from '@/components/check/check-words';
import { describeStatus } from '@/components/status/describe';
import { shortAddress } from '@/lib/address/display';
import { isPartial, type Snapshot } from '@/lib/app/list/snapshot';
import type { Finding, FindingCode, Instance, RowGroup } from '@/lib/findings/finding';
import type { FindingWords } from '@/lib/findings/write-findings';
import type { XmlFault } from '@/lib/model/file';
import type { CheckSummary } from '@/lib/pages/checked-pages';
import { t } from '@/lib/platform/i18n';
import { SEARCH_CRAWLERS } from '@/lib/read/robots/search-block';

type Underscored<Code> = Code extends `${infer Head}-${infer Rest}` ? `${Head}_${Underscored<Rest>}` : Code;

// Message keys cannot hold a hyphen.
const keyOf = <Code extends string>(code: Code): Underscored<Code> => code.replaceAll('-', '_') as Underscored<Code>;

export const findingTitle = (code: FindingCode | RowGroup): string =>
  t(code === 'repeated' ? 'repeated' : `finding_${keyOf(code)}`);
export const findingCost = ({ code, unreadPages = 0 }: Finding): string =>
  t(`why_${keyOf(code)}`, { count: unreadPages });
export const findingCure = (code: FindingCode): string => t(`cure_${keyOf(code)}`);

export const findingWords = (findings: Finding[]): FindingWords =>
  Object.fromEntries(findings.map(({ code }) => [code, { title: findingTitle(code), fix: findingCure(code) }]));

const UNITS = { rows: 'urlCount', files: 'fileCount', robots: 'lineCount', links: 'urlCount' } as const;
export const findingCount = ({ about, count }: Finding): string => t(UNITS[about], { count });

export const faultText = ({ cause, line, near = '' }: XmlFault): string =>
  `${t('lineNumber', { line: String(line) })}: ${t(`xml_${keyOf(cause)}`, { near })}`;

function versusText(versus: NonNullable<Instance['versus']>, origin: string): string {
  if ('index' in versus) return t('versusIndex', versus);
  return t('versus', { sitemap: shortAddress(versus.sitemap, origin), page: shortAddress(versus.page, origin) });
}

export function instanceText(
  { url, detail, check, line, status, fault, linked, versus, crawlers }: Instance,
  origin: string,
): string {
  const text = detail?.startsWith('∅ ')
    ? t('lacks', { what: detail.slice(2) })
    : checkText(check, origin) || (detail && shortAddress(detail, origin));
  const said = [
    line ? `${t('lineNumber', { line: String(line) })}: ${text}` : text,
    status && describeStatus(status),
    fault && faultText(fault),
    crawlers && crawlers.length < SEARCH_CRAWLERS.length && t('onlyForCrawler', { agent: crawlers.join(', ') }),
    versus && versusText(versus, origin),
    linked && t('linkedFrom', { count: linked.count, url: shortAddress(linked.from[0] ?? '', origin) }),
  ];
  return [shortAddress(url, origin) || t('emptyAddress'), ...said].filter(Boolean).join(' · ');
}

export const withStatusWord = (text: string): string =>
  /^\d{3}\b/.test(text) ? t('reportStatus', { status: text }) : text;

function orphanGap({ unread }: CheckSummary, origin: string): string {
  if (!unread) return t('gapOrphans');
  const reason = unread.check ? withStatusWord(checkText(unread.check, origin)) : t(`unread_${unread.reason}`);
  return t('gapOrphansBehind', { url: shortAddress(unread.url, origin), reason });
}

/** What the findings say nothing about. */
export function gapsOf({ summary: { files, isUnvalidated, scan }, counts, check }: Snapshot): string[] {
  const unread = files.total - files.read;
  return [
    unread > 0 && t('gapFiles', { count: unread }),
    isUnvalidated && t('gapOld'),
    counts.unchecked > 0 && t('uncheckedNote', { count: counts.unchecked }),
    check !== undefined && check.shells > 0 && t('gapShells', { count: check.shells }),
    check?.run.audited !== undefined && !check.sawAllLinks && orphanGap(check, scan.origin),
    check?.run.kind === 'sample' && t('gapSample'),
  ].filter((gap) => gap !== false);
}

/** "Nothing looks wrong" is said only where every file was read and judged. */
export function noFindingsText(snapshot: Snapshot): string {
  const { firstSitemap, isUnvalidated, sitemapsRead } = snapshot.summary;
  if (!firstSitemap) return t('findingsNoSitemap');
  return isPartial(snapshot) || isUnvalidated
    ? t('findingsNoneSoFar', { count: sitemapsRead })
    : t('findingsNone', { count: sitemapsRead });
}
