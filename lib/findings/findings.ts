import { memoizeLast } from '@/lib/model/memoize';
import type { PageCheck } from '@/lib/model/page-check';
import type { CheckedPages } from '@/lib/pages/checked-pages';
import { answerOf, finalUrlOf, PAGE_TESTS, type PageFinding } from '@/lib/pages/verdicts';
import { ofSitemaps } from '@/lib/query/narrow';
import { ExtrasReader } from '@/lib/query/row-values';
import { countDistinct, keepWhere, type Narrower, select, withFlag, type Yielder } from '@/lib/query/select';
import { type Listing, rowRefsIn } from '@/lib/query/view';
import { CHUNK_ENTRIES, isBadHint } from '@/lib/rows/packer';
import { REPEAT, urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { type AuditFindings, answerInstance, auditFindings } from './audit-findings';
import { alternateText, DETAIL_FAULTS, findInDetails } from './detail-findings';
import { fileInstance, filesWith } from './file-findings';
import {
  AUDITED_ROW_FINDINGS,
  type AuditedRowFinding,
  DETAIL_FINDINGS,
  type DetailFinding,
  FILE_FINDINGS,
  type FileFinding,
  type Finding,
  type Instance,
  LINK_FINDINGS,
  ROBOTS_FINDINGS,
  ROW_FINDINGS,
  type RowFinding,
  type RowGroup,
} from './finding';
import { byHarm } from './harm';
import { blockedInstances, robotsInstances } from './robots-findings';
import { findingNarrowers } from './row-findings';
import { twoSpellings } from './two-spellings';

// One or two redirects to the home page can be meant.
const MANY = 3;
const EXAMPLES = 5;

const isPageFinding = (code: RowGroup): code is PageFinding => code in PAGE_TESTS;
const isDetailFinding = (code: RowGroup): code is DetailFinding => DETAIL_FINDINGS.includes(code as DetailFinding);
const isAudited = (code: RowGroup): code is AuditedRowFinding =>
  AUDITED_ROW_FINDINGS.includes(code as AuditedRowFinding);
const marked = (marks: Uint8Array): Narrower => keepWhere(({ ids }, at) => marks[ids[at] ?? -1]);

const hintDetail = (changefreq = '', priority = ''): string =>
  [isBadHint(changefreq, '') && `<changefreq>${changefreq}`, isBadHint('', priority) && `<priority>${priority}`]
    .filter(Boolean)
    .join(' ');

function pageDetail(code: PageFinding, check: PageCheck | undefined): Omit<Instance, 'url'> {
  if (!check) return {};
  if (code === 'page-canonical') return { detail: answerOf(check)?.canonical };
  if (code === 'page-noindex') return { detail: 'noindex' };
  if (code === 'soft-404') return { detail: answerOf(check)?.title && `“${answerOf(check)?.title}”` };
  const target = (code === 'page-redirected' || code === 'lands-on-home') && finalUrlOf(check);
  return target ? { detail: target } : answerInstance(check);
}

/** The findings of a scan as it is now. Make a new one when its rows change. */
export class Findings {
  private readonly known = new Map<RowGroup, Promise<Narrower[]>>();
  private ofDetails: ReturnType<typeof findInDetails> | undefined;
  private all: Promise<Finding[]> | undefined;
  private readonly audited = memoizeLast<Promise<AuditFindings>>();
  private readonly extras: ExtrasReader;

  constructor(
    private readonly store: Store,
    private readonly listing: Listing,
    private readonly checks: CheckedPages,
    private readonly maybeYield?: Yielder,
  ) {
    this.extras = new ExtrasReader(store);
  }

  narrowers(code: RowGroup): Promise<Narrower[]> {
    if (isPageFinding(code)) return Promise.resolve([this.checks.narrower(this.listing.table, PAGE_TESTS[code])]);
    if (isAudited(code))
      return this.audit().then((found) => {
        const urls = new Set(found[code].map(({ url }) => url));
        return [this.checks.narrower(this.listing.table, ({ url }) => urls.has(url))];
      });
    const narrowers = this.known.get(code) ?? this.find(code);
    this.known.set(code, narrowers);
    return narrowers;
  }

  /** The most harmful first. */
  async list(): Promise<Finding[]> {
    const { records } = this.listing;
    const summed = (instances: Instance[]): Pick<Finding, 'count' | 'examples'> => ({
      count: instances.length,
      examples: instances.slice(0, EXAMPLES),
    });
    this.all ??= this.countRows([...ROW_FINDINGS, ...DETAIL_FINDINGS]);
    const audit = await this.audit();
    const unreadPages = this.checks.unreadCount;
    const findings = [
      ...ROBOTS_FINDINGS.map((code): Finding => ({ about: 'robots', code, ...summed(robotsInstances(code, records)) })),
      ...FILE_FINDINGS.map((code): Finding => ({ about: 'files', code, ...summed(this.fileInstances(code)) })),
      ...(await this.all),
      ...LINK_FINDINGS.map((code): Finding => ({ about: 'links', code, ...summed(audit[code]) })),
      ...AUDITED_ROW_FINDINGS.map((code): Finding => ({ about: 'rows', code, ...summed(audit[code]), unreadPages })),
      ...(await this.countRows(this.checks.run ? (Object.keys(PAGE_TESTS) as PageFinding[]) : [])),
    ];
    return byHarm(
      findings.filter(({ code, count }) => count >= (code === 'lands-on-home' ? MANY : 1)),
      this.listing,
    );
  }

  /** All that a finding concerns, some thousands at a time. */
  async *instances(finding: Finding): AsyncIterable<Instance[]> {
    if (finding.about === 'robots') yield robotsInstances(finding.code, this.listing.records);
    else if (finding.about === 'files') yield this.fileInstances(finding.code);
    else if (finding.about === 'links') yield (await this.audit())[finding.code];
    else if (isAudited(finding.code)) yield (await this.audit())[finding.code];
    else {
      const rows = select(this.listing.table, await this.narrowers(finding.code));
      for (let from = 0; from < rows.length; from += CHUNK_ENTRIES)
        yield await this.rowInstances(finding.code, rows.subarray(from, from + CHUNK_ENTRIES));
    }
  }

  private audit(): Promise<AuditFindings> {
    const { store, listing, checks } = this;
    return this.audited([checks.run?.rev], () => auditFindings(store, listing, checks));
  }

  private fileInstances(code: FileFinding): Instance[] {
    const { records } = this.listing;
    return filesWith(code, records).map((file) => fileInstance(code, file, records));
  }

  private async rowInstances(code: RowFinding, rows: Uint32Array): Promise<Instance[]> {
    const { table, records } = this.listing;
    if (code === 'blocked-by-robots')
      return blockedInstances(
        records,
        Array.from(rows, (row) => table.urlOf(row)),
      );
    const links = code === 'hreflang-no-return' ? (await this.ofDetails)?.links : undefined;
    const places = rowRefsIn({ segments: [{ listing: this.listing, rows }], noteGroups: [] }, 0, rows.length);
    return this.extras.read(places, ({ block, at }, extras): Instance => {
      const url = urlAt(block, at);
      if (code === 'hreflang-no-return') {
        const alternate = links?.unreturned(block.ids[at] ?? -1, extras.details(at).alternates ?? []);
        return { url, detail: alternate && alternateText(alternate) };
      }
      if (isPageFinding(code)) return { url, ...pageDetail(code, this.checks.get(url)) };
      if (isDetailFinding(code))
        return { url, detail: DETAIL_FAULTS[code](extras.details(at), url, records.scan.startedAt) };
      if (code === 'bad-hint') return { url, detail: hintDetail(extras.changefreqs[at], extras.priorities[at]) };
      return {
        url,
        detail: /date/.test(code)
          ? extras.rawDate(at)
          : code === 'relative-address' || code === 'no-scheme'
            ? extras.details(at).written
            : undefined,
      };
    });
  }

  private async find(code: Exclude<RowGroup, PageFinding | AuditedRowFinding>): Promise<Narrower[]> {
    const { store, listing, maybeYield } = this;
    if (code === 'repeated') return [withFlag(REPEAT)];
    // What another source lists is no fault of the sitemaps.
    if (code === 'two-spellings') return [ofSitemaps, marked(await twoSpellings(listing.table, maybeYield))];
    if (!isDetailFinding(code)) return [ofSitemaps, ...findingNarrowers(code, listing.table, listing.records)];
    this.ofDetails ??= findInDetails(store, listing, maybeYield);
    return [ofSitemaps, marked((await this.ofDetails).marks[code])];
  }

  private async countRows(codes: RowFinding[]): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const code of codes) {
      const { count, first } = await countDistinct(
        this.listing.table,
        await this.narrowers(code),
        EXAMPLES,
        this.maybeYield,
      );
      findings.push({
        about: 'rows',
        code,
        count,
        examples: count ? await this.rowInstances(code, Uint32Array.from(first)) : [],
      });
    }
    return findings;
  }
}
