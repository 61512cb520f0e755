// A rescan starts without page records. This tells whether an earlier scan has some that the list could use.

import { memoizeLast } from '@/lib/model/memoize';
import type { CheckedPages } from '@/lib/pages/checked-pages';
import { scansWithPages } from '@/lib/pages/earlier';
import { forChanges } from '@/lib/query/build-view';
import { Narrowing } from '@/lib/query/narrowing';
import { keepWhere } from '@/lib/query/select';
import { checkedUrls, lastReadAt } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import type { Shown } from './view-maker';

export class LastReading {
  private readonly urls = memoizeLast<Promise<string[][]>>();

  constructor(
    private readonly store: Store,
    private readonly checks: CheckedPages,
  ) {}

  /** When an earlier scan last read pages. Undefined once this one has all of them that pass the filters. */
  async time(shown: Shown): Promise<number | undefined> {
    const { scan } = shown.listing.records;
    const earlier = (await scansWithPages(this.store, scan)).filter((id) => id !== scan.id);
    if (!earlier.length || (this.checks.run && !(await this.lacksSome(shown, earlier)))) return undefined;
    for (const id of earlier) {
      const time = await lastReadAt(this.store, id);
      if (time) return time;
    }
    return undefined;
  }

  private async lacksSome({ listing, query, text }: Shown, scanIds: number[]): Promise<boolean> {
    const { table } = listing;
    const urls = await this.urls(scanIds, () => Promise.all(scanIds.map((id) => checkedUrls(this.store, id))));
    const lacking = new Set(urls.flat().flatMap((url) => (this.checks.get(url) ? [] : table.tally.urls.find(url))));
    lacking.delete(-1);
    if (!lacking.size) return false;
    const narrowers = [keepWhere(({ ids }, at) => lacking.has(ids[at] ?? -1)), ...text.narrowersFor(table)];
    return new Narrowing(listing, { ...forChanges(query), sort: 'sitemap' }, narrowers).rows().length > 0;
  }
}
