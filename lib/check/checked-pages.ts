// A scan's live-check results in memory: their sums, their columns, and filters by them.

import type { Cells } from '@/lib/model/columns';
import {
  type CheckRun,
  isIndexable,
  type OwnerChoices,
  PAGE_TESTS,
  type PageCheck,
  type PageFinding,
  wasChecked,
} from '@/lib/model/page-check';
import { keeping, type Narrower } from '@/lib/query/select';
import type { Table } from '@/lib/rows/table';
import { checksSince } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';

export interface CheckSummary {
  run: CheckRun;
  /** Pages that were requested, and those that robots.txt or missing access kept from it. */
  checked: number;
  skipped: number;
  counts: Record<PageFinding, number>;
  indexable: number;
  /** What any page was checked with. */
  owner: OwnerChoices;
  /** Hosts with URLs that could not be checked for lack of access. */
  hosts: string[];
}

/** The real chain where it is known, as in "301 > 200". A redirect is never a plain 200, and its code is never guessed. */
function statusText({ outcome, hops }: PageCheck): string {
  if (outcome.kind !== 'answered') return hops?.map(({ status }) => status).join(' > ') ?? '';
  if (outcome.refresh) return `${outcome.status} > refresh`;
  const isUnbroken = hops?.at(-1)?.to.replace(/#.*/, '') === outcome.finalUrl;
  return [
    ...(hops && isUnbroken ? hops.map(({ status }) => status) : outcome.redirected ? ['redirected'] : []),
    outcome.status,
  ].join(' > ');
}

function checkCells(check: PageCheck): Cells {
  const { outcome, hops } = check;
  if (outcome.kind !== 'answered')
    return { check: outcome.kind, status: statusText(check), final_url: hops?.at(-1)?.to ?? '' };
  const name = PAGE_TESTS['page-gone'](check)
    ? 'gone'
    : PAGE_TESTS['page-failed'](check)
      ? 'failed'
      : outcome.redirected
        ? 'redirected'
        : 'ok';
  return {
    check: name,
    status: statusText(check),
    final_url: outcome.finalUrl,
    noindex: outcome.noindex ? 'yes' : 'no',
    canonical: outcome.canonical ?? '',
    description: outcome.description ?? '',
    checked_as: [check.cookies && 'cookies', check.despiteRobots && 'despite-robots'].filter(Boolean).join('+'),
  };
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

  cells(url: string): Cells {
    const check = this.byUrl.get(url);
    return check ? checkCells(check) : {};
  }

  /** It was checked, and is not indexable. */
  readonly isUnfit = (url: string): boolean => {
    const check = this.byUrl.get(url);
    return check?.outcome.kind === 'answered' && !isIndexable(check);
  };

  /** Gives the table the pages' own titles and descriptions. */
  lendTexts(table: Table): void {
    for (const { url, outcome } of this.byUrl.values()) {
      const id = outcome.kind === 'answered' ? table.tally.urls.find(url) : -1;
      if (id < 0 || outcome.kind !== 'answered') continue;
      if (outcome.title) table.pageTexts.title.set(id, outcome.title);
      if (outcome.description) table.pageTexts.description.set(id, outcome.description);
    }
  }

  /** Keeps the rows whose check passes the test or, with `wanted` false, all others. */
  narrower(table: Table, test: (check: PageCheck) => boolean, wanted = true): Narrower {
    const ids = new Set([...this.byUrl.values()].filter(test).map(({ url }) => table.tally.urls.find(url)));
    ids.delete(-1);
    return keeping((block, at) => ids.has(block.ids[at] ?? -1) === wanted);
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
        owner: {
          cookies: all.some(({ cookies }) => cookies),
          despiteRobots: all.some(({ despiteRobots }) => despiteRobots),
        },
      }
    );
  }
}
