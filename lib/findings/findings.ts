import type { CheckedPages } from '@/lib/check/checked-pages';
import { originOf } from '@/lib/model/address';
import { FLAG } from '@/lib/model/chunk';
import type { RowGroup } from '@/lib/model/finding';
import { FILE_FINDINGS, type Finding, ROW_FINDINGS } from '@/lib/model/finding';
import { PAGE_TESTS, type PageFinding } from '@/lib/model/page-check';
import { isSitemap } from '@/lib/model/source';
import { hasAllSitemaps } from '@/lib/model/whole';
import { countDistinct, keeping, type Narrower, withFlag } from '@/lib/query/select';
import type { Listing } from '@/lib/query/view';
import { loadExtras } from '@/lib/rows/extras';
import { inSitemaps } from '@/lib/rows/table';
import { REPEAT } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { filesWith } from './file-findings';
import { ReturnLinks } from './return-links';
import { findingNarrowers } from './row-findings';

// One or two redirects to the home page can be meant.
const MANY = 3;

const isPageFinding = (code: RowGroup): code is PageFinding => code in PAGE_TESTS;

async function lackingReturnLinks(store: Store, { table, records }: Listing): Promise<Narrower[]> {
  // An alternate on another site, or in a file not read, may well link back.
  const origins = new Set(hasAllSitemaps(records) && records.scan.target.kind === 'site' ? [records.scan.origin] : []);
  const links = new ReturnLinks(table.tally.urls, (url) => origins.has(originOf(url)));
  for (const block of table.blocks.filter(({ flags }) => flags.some((flag) => flag & FLAG.alternates))) {
    const { details } = await loadExtras(store, block);
    block.ids.forEach((id, at) => {
      if (id >= 0) links.add(id, details(at).alternates ?? []);
    });
  }
  const lacking = links.finish();
  return [keeping(({ ids }, at) => lacking[ids[at] ?? -1])];
}

/** The findings of a scan as it is now. Make a new one when its rows change. */
export class Findings {
  private readonly known = new Map<RowGroup, Promise<Narrower[]>>();
  private all: Promise<Finding[]> | undefined;

  constructor(
    private readonly store: Store,
    private readonly listing: Listing,
    private readonly checks: CheckedPages,
  ) {}

  narrowers(code: RowGroup): Promise<Narrower[]> {
    const narrowers = this.known.get(code) ?? this.find(code);
    this.known.set(code, narrowers);
    return narrowers;
  }

  /** Counting takes seconds for a million rows, so it awaits `giveWay` every few milliseconds. */
  async list(giveWay?: () => Promise<void>): Promise<Finding[]> {
    const ofFiles = FILE_FINDINGS.map(
      (code): Finding => ({ about: 'files', code, count: filesWith(code, this.listing.records).length }),
    );
    this.all ??= this.countRows(giveWay);
    return [...ofFiles, ...(await this.all)].filter(({ count }) => count);
  }

  private async find(code: RowGroup): Promise<Narrower[]> {
    const { store, listing } = this;
    if (isPageFinding(code)) return [this.checks.narrower(listing.table, code)];
    if (code === 'repeated') return [withFlag(REPEAT)];
    if (code === 'not-in-sitemap') {
      const listed = hasAllSitemaps(listing.records) ? inSitemaps(listing.table) : undefined;
      return [listed ? keeping(({ ids }, at) => listed[ids[at] ?? -1] === 0) : (_, mask) => mask.fill(0)];
    }
    // What another source lists is no fault of the sitemaps.
    const ownRows: Narrower = (block, mask) => isSitemap(block.file) || mask.fill(0);
    return [
      ownRows,
      ...(code === 'hreflang-no-return'
        ? await lackingReturnLinks(store, listing)
        : findingNarrowers(code, listing.table, listing.records)),
    ];
  }

  private async countRows(giveWay?: () => Promise<void>): Promise<Finding[]> {
    const findings: Finding[] = [];
    const ofPages = this.checks.run ? (Object.keys(PAGE_TESTS) as PageFinding[]) : [];
    for (const code of [...ofPages, ...ROW_FINDINGS, 'not-in-sitemap' as const]) {
      const count = await countDistinct(this.listing.table, await this.narrowers(code), giveWay);
      if (code !== 'lands-on-home' || count >= MANY) findings.push({ about: 'rows', code, count });
    }
    return findings;
  }
}
