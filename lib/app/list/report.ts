// All that a report says. It is of the whole scan, whatever the filters and the chosen crawler.

import type { CompareResult } from '@/lib/compare/comparison';
import { differences } from '@/lib/compare/request';
import { compareWithEarlier } from '@/lib/compare/with-earlier';
import { type Finding, type Instance, SEVERITY } from '@/lib/findings/finding';
import type { Findings } from '@/lib/findings/findings';
import type { ChangeKind } from '@/lib/model/change';
import { type FileRecord, inTreeOrder, isFailedProbe } from '@/lib/model/file';
import { EMPTY_QUERY } from '@/lib/model/query';
import { isSitemap } from '@/lib/model/source';
import type { CheckedPages, CheckSummary } from '@/lib/pages/checked-pages';
import { buildView, forChanges } from '@/lib/query/build-view';
import { type CrawlerAccess, crawlerAccess } from '@/lib/query/crawlers';
import { type Bar, type DateQuality, dateQuality } from '@/lib/query/dates';
import { MergedCounts } from '@/lib/query/merged-counts';
import { Narrowing } from '@/lib/query/narrowing';
import { type Outlined, outlined } from '@/lib/query/overview';
import { type Listing, rowRefsIn } from '@/lib/query/view';
import { type SitemapCounts, sitemapCounts } from '@/lib/rows/sitemap-counts';
import type { Counts } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { type ShownRow, shownRow } from './shown-row';

const CHANGE_EXAMPLES = 5;
const EVIDENCE_ROWS = 15;

/** A note asks for nothing. */
export const isFix = ({ code }: Finding): boolean => SEVERITY[code] !== 'note';

export interface Audit {
  findings: Finding[];
  counts: SitemapCounts;
  /** Of the whole list, with what other sources gave. */
  listCounts: Counts;
  outline: Outlined;
  bars: Bar[];
  dates: DateQuality;
  crawlers: CrawlerAccess[];
  files: FileRecord[];
  check: CheckSummary | undefined;
  changes: (CompareResult & Record<'added' | 'removed', ShownRow[]>) | undefined;
}

interface Sources {
  store: Store;
  listing: Listing;
  findings: Findings;
  checks: CheckedPages;
  againstId: number | undefined;
}

async function changesOf({ store, listing, againstId }: Sources): Promise<Audit['changes']> {
  const comparison = againstId === undefined ? undefined : await compareWithEarlier(store, listing, againstId);
  const result = comparison?.result(forChanges(EMPTY_QUERY));
  if (!comparison || !result || !(differences(result.counts) + result.counts.unknown)) return undefined;
  const some = (group: ChangeKind): ShownRow[] =>
    rowRefsIn(
      buildView(comparison.pieces([group]), forChanges(EMPTY_QUERY), undefined, []).view,
      0,
      CHANGE_EXAMPLES,
    ).map((place) => shownRow(place));
  return { ...result, added: some('added'), removed: some('removed') };
}

/** A report shows more of a finding than the panel does. */
async function withEvidence(findings: Findings): Promise<Finding[]> {
  const all: Finding[] = [];
  for (const finding of await findings.list()) {
    let { examples } = finding;
    if (isFix(finding) && finding.count > examples.length) {
      for await (const instances of findings.instances(finding)) {
        const keyOf = ({ url, line }: Instance): string => `${line} ${url}`;
        examples = [...new Map(instances.map((each) => [keyOf(each), each])).values()].slice(0, EVIDENCE_ROWS);
        break;
      }
    }
    all.push({ ...finding, examples });
  }
  return all;
}

export async function reportOf(sources: Sources): Promise<Audit> {
  const { listing, findings, checks } = sources;
  const all = new Narrowing(listing, EMPTY_QUERY, []);
  return {
    findings: await withEvidence(findings),
    counts: sitemapCounts(listing.table),
    listCounts: { ...listing.table.tally.counts },
    outline: outlined(listing, new MergedCounts([all]), EMPTY_QUERY),
    bars: all.histogram(),
    dates: dateQuality(listing.table, all.rows()),
    crawlers: listing.records.scan.origin ? await crawlerAccess(listing, all.withBlocked()) : [],
    files: inTreeOrder(listing.records.files).filter((file) => isSitemap(file) && !isFailedProbe(file)),
    check: checks.summary(listing.table),
    changes: await changesOf(sources),
  };
}
