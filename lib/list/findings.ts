import { originOf } from '@/lib/model/address';
import { sleep } from '@/lib/model/async';
import { FLAG } from '@/lib/model/chunk';
import { FILE_FINDINGS, type Finding, ROW_FINDINGS, type RowFinding } from '@/lib/model/finding';
import { isWhole } from '@/lib/model/summary';
import { filesWith } from '@/lib/query/file-findings';
import { ReturnLinks } from '@/lib/query/return-links';
import { findingNarrowers } from '@/lib/query/row-findings';
import { keeping, type Narrower, select } from '@/lib/query/select';
import type { Store } from '@/lib/store/store';
import { loadDetails } from './extras';
import type { Source } from './view';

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
  ) {}

  narrowers(code: RowFinding): Promise<Narrower[]> {
    const { store, source } = this;
    const narrowers =
      this.known.get(code) ??
      (code === 'hreflang-no-return'
        ? lackingReturnLinks(store, source)
        : Promise.resolve(findingNarrowers(code, source.table, source.records)));
    this.known.set(code, narrowers);
    return narrowers;
  }

  async list(): Promise<Finding[]> {
    const ofFiles = FILE_FINDINGS.map(
      (code): Finding => ({ about: 'files', code, count: filesWith(code, this.source.records).length }),
    );
    this.all ??= this.countRows();
    return [...ofFiles, ...(await this.all)].filter(({ count }) => count);
  }

  private async countRows(): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const code of ROW_FINDINGS) {
      findings.push({ about: 'rows', code, count: select(this.source.table, await this.narrowers(code)).length });
      // Lets a keystroke's filter in between.
      await sleep(0);
    }
    return findings;
  }
}
