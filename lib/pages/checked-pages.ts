// A scan's live-check results in memory: their sums, and filters by them.

import type { CheckRun, OwnerChoices, PageCheck } from '@/lib/model/page-check';
import { keepWhere, type Narrower } from '@/lib/query/select';
import type { Table } from '@/lib/rows/table';
import { checksSince } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { isIndexable, isShell, PAGE_TESTS, type PageFinding, showsLinks, wasChecked } from './verdicts';

export interface CheckSummary {
  run: CheckRun;
  /** Pages that gave an answer about themselves, and those that could not be checked. */
  checked: number;
  skipped: number;
  counts: Record<PageFinding, number>;
  indexable: number;
  /** Pages that scripts make. */
  shells: number;
  /** Pages that were read because a link led there, and that the list lacks. */
  linked: number;
  sawAllLinks: boolean;
  /** What any page was checked with. */
  owner: OwnerChoices;
  /** Hosts with URLs that could not be checked for lack of access. */
  hosts: string[];
}

export class CheckedPages {
  run: CheckRun | undefined;
  private readonly byUrl = new Map<string, PageCheck>();

  constructor(
    private readonly store: Store,
    private readonly scanId: number,
  ) {}

  async load(): Promise<void> {
    const { run, checks } = await checksSince(this.store, this.scanId, this.run?.rev ?? -1);
    this.run = run;
    for (const check of checks) this.byUrl.set(check.url, check);
  }

  get(url: string): PageCheck | undefined {
    return this.byUrl.get(url);
  }

  /** Every page that could hold a link was read, and no script makes its links. */
  get sawAllLinks(): boolean {
    return this.run?.audited === true && this.all().every((check) => check.closedToGoogle || showsLinks(check));
  }

  all(): PageCheck[] {
    return [...this.byUrl.values()];
  }

  /** It was checked, and is not indexable. */
  readonly isNotIndexable = (url: string): boolean => {
    const check = this.byUrl.get(url);
    return check !== undefined && wasChecked(check) && !isIndexable(check);
  };

  /** Gives the table the pages' own titles and descriptions. */
  copyTitlesTo(table: Table): void {
    for (const { url, outcome } of this.byUrl.values()) {
      const id = outcome.kind === 'answered' ? table.tally.urls.find(url) : -1;
      if (id < 0 || outcome.kind !== 'answered' || (outcome.standIn && outcome.standIn !== 'shell')) continue;
      if (outcome.title) table.pageTexts.title.set(id, outcome.title);
      if (outcome.description) table.pageTexts.description.set(id, outcome.description);
    }
  }

  /** Keeps the rows whose check passes the test or, with `wanted` false, all others. */
  narrower(table: Table, test: (check: PageCheck) => boolean, wanted = true): Narrower {
    const ids = new Set([...this.byUrl.values()].filter(test).map(({ url }) => table.tally.urls.find(url)));
    ids.delete(-1);
    return keepWhere((block, at) => ids.has(block.ids[at] ?? -1) === wanted);
  }

  /** With a table, leaves out pages that it lacks, such as the old URLs of a comparison. */
  summary(table?: Table): CheckSummary | undefined {
    const all = [...this.byUrl.values()].filter(({ url }) => !table || table.tally.urls.find(url) >= 0);
    const checked = all.filter(wasChecked).length;
    const counts = Object.fromEntries(
      Object.entries(PAGE_TESTS).map(([code, test]) => [code, all.filter(test).length]),
    ) as CheckSummary['counts'];
    const hosts = [...new Set(all.flatMap(({ outcome }) => (outcome.kind === 'needs-access' ? outcome.host : [])))];
    return (
      this.run && {
        run: this.run,
        checked,
        skipped: all.length - checked,
        counts,
        hosts,
        indexable: all.filter(isIndexable).length,
        shells: all.filter(isShell).length,
        linked: this.byUrl.size - all.length,
        sawAllLinks: this.sawAllLinks,
        owner: {
          cookies: all.some(({ cookies }) => cookies),
          despiteRobots: all.some(({ despiteRobots }) => despiteRobots),
        },
      }
    );
  }
}
