import { originOf } from '@/lib/model/address';
import { FLAG } from '@/lib/model/chunk';
import { FILE_FINDINGS, type Finding, ROW_FINDINGS, type RowFinding } from '@/lib/model/finding';
import { PAGE_TESTS, type PageFinding } from '@/lib/model/page-check';
import { isWhole } from '@/lib/model/summary';
import { filesWith } from '@/lib/query/file-findings';
import { ReturnLinks } from '@/lib/query/return-links';
import { findingNarrowers } from '@/lib/query/row-findings';
import { countDistinct, keeping, type Narrower } from '@/lib/query/select';
import type { Store } from '@/lib/store/store';
import { inSitemaps, isFromSitemap } from './annotate';
import type { CheckedPages } from './checked-pages';
import { loadDetails } from './extras';
import type { Source } from './view';

// One or two redirects to the home page can be meant.
const MANY = 3;

const isPageFinding = (code: RowFinding): code is PageFinding => code in PAGE_TESTS;

async function lackingReturnLinks(store: Store, { table, records }: Source): Promise<Narrower[]> {
  // An alternate on another site, or in a file not read, may well link back.
  const origins = new Set(isWhole(records) && records.scan.target.kind === 'site' ? [records.scan.origin] : []);
  const links = new ReturnLinks(table.tally.urls, (url) => origins.has(originOf(url)));
  for (const block of table.blocks.filter(({ flags }) => flags.some((flag) => flag & FLAG.alternates))) {
    const detailsAt = await loadDetails(store, block);
    block.ids.forEach((id, at) => {
      if (id >= 0) links.add(id, detailsAt(at).alternates ?? []);
    });
  }
  const lacking = links.finish();
  return [keeping(({ ids }, at) => lacking[ids[at] ?? -1])];
}

/** The findings of a scan as it is now. Make a new one when its rows change. */
export class Findings {
  private readonly known = new Map<RowFinding, Promise<Narrower[]>>();
  private all: Promise<Finding[]> | undefined;

  constructor(
    private readonly store: Store,
    private readonly source: Source,
    private readonly checks: CheckedPages,
  ) {}

  narrowers(code: RowFinding): Promise<Narrower[]> {
    const narrowers = this.known.get(code) ?? this.find(code);
    this.known.set(code, narrowers);
    return narrowers;
  }

  /** Counting takes seconds for a million rows, so it awaits `giveWay` every few milliseconds. */
  async list(giveWay?: () => Promise<void>): Promise<Finding[]> {
    const ofFiles = FILE_FINDINGS.map(
      (code): Finding => ({ about: 'files', code, count: filesWith(code, this.source.records).length }),
    );
    this.all ??= this.countRows(giveWay);
    return [...ofFiles, ...(await this.all)].filter(({ count }) => count);
  }

  private async find(code: RowFinding): Promise<Narrower[]> {
    const { store, source } = this;
    if (isPageFinding(code)) return [this.checks.narrower(source.table, code)];
    if (code === 'not-in-sitemap') {
      const listed = isWhole(source.records) ? inSitemaps(source) : undefined;
      return [listed ? keeping(({ ids }, at) => listed[ids[at] ?? -1] === 0) : (_, mask) => mask.fill(0)];
    }
    // What another source lists is no fault of the sitemaps.
    const ownRows: Narrower = (block, mask) => isFromSitemap(source, block) || mask.fill(0);
    return [
      ownRows,
      ...(code === 'hreflang-no-return'
        ? await lackingReturnLinks(store, source)
        : findingNarrowers(code, source.table, source.records)),
    ];
  }

  private async countRows(giveWay?: () => Promise<void>): Promise<Finding[]> {
    const findings: Finding[] = [];
    const ofPages = this.checks.run ? (Object.keys(PAGE_TESTS) as PageFinding[]) : [];
    for (const code of [...ofPages, ...ROW_FINDINGS, 'not-in-sitemap' as const]) {
      const count = await countDistinct(this.source.table, await this.narrowers(code), giveWay);
      if (code !== 'lands-on-home' || count >= MANY) findings.push({ about: 'rows', code, count });
    }
    return findings;
  }
}
