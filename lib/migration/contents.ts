// What the pages of a site said of themselves when they were last read.

import type { Scan } from '@/lib/model/scan';
import { lastRecords, scansWithPages } from '@/lib/pages/earlier';
import { factsIn } from '@/lib/pages/said';
import { isShell } from '@/lib/pages/verdicts';
import type { Store } from '@/lib/store/store';
import { loadText } from '@/lib/store/texts';
import type { Content } from './page';

/** A text's start tells pages apart. Texts are left out where there are too many to index in seconds. */
const MOST_CHARACTERS = 2000;
const MOST_TEXTS = 10_000;

/** By `contentKey`. */
export async function loadContents(store: Store, scan: Scan): Promise<Map<string, Content>> {
  // The user's own list is no stored scan.
  const records = await lastRecords(store, scan.id ? await scansWithPages(store, scan) : []);
  const contents = new Map<string, Content>();
  for (const [key, check] of records) {
    if (isShell(check)) continue;
    const { sku, title } = factsIn(check);
    const text = check.text && records.size <= MOST_TEXTS ? await loadText(store, check.text.id) : undefined;
    contents.set(key, { sku, name: title, text: text?.slice(0, MOST_CHARACTERS) });
  }
  return contents;
}
