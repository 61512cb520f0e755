// What a scan's readings of pages add to the log.

import type { Comparison } from '@/lib/compare/comparison';
import { earlierReading } from '@/lib/compare/page-changes';
import { countsAs } from '@/lib/model/change';
import type { PageCheck } from '@/lib/model/page-check';
import { lastRecords, scansWithPages } from '@/lib/pages/earlier';
import { pageChange } from '@/lib/pages/page-change';
import { answerOf, isThePage } from '@/lib/pages/verdicts';
import { checksSince } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import type { Found } from './list-changes';

function entriesOf(earlier: PageCheck | undefined, check: PageCheck): Found[] {
  const change = pageChange(earlier, check);
  const { price, stock, currency } = change ?? {};
  const page = { url: check.url, title: answerOf(check)?.title };
  const turnedNoindex = isThePage(check) && answerOf(check)?.noindex === true && answerOf(earlier)?.noindex === false;
  const entries: (Found | false | undefined)[] = [
    turnedNoindex && { kind: 'noindex', ...page },
    price && { kind: 'price', ...page, ...price },
    stock && { kind: 'stock', ...page, ...stock },
    countsAs(change, 'edited') && { kind: 'edited', ...page, ...currency },
  ];
  return entries.filter((entry) => entry !== false && entry !== undefined);
}

export async function pageChanges(store: Store, comparison: Comparison): Promise<Found[]> {
  const { table, records } = comparison.fresh;
  const { scan } = records;
  const [own, ...before] = await scansWithPages(store, scan);
  if (own !== scan.id || !before.length) return [];
  const earlier = await lastRecords(store, before);
  const { checks } = await checksSince(store, scan.id, -1);
  return checks
    .filter(({ url }) => table.tally.urls.find(url) >= 0)
    .flatMap((check) => entriesOf(earlierReading(comparison, earlier, check.url), check));
}
