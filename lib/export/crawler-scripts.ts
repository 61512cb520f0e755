// A program that reads the list's pages outside the browser. Whatever a site or the user wrote stands in it only
// inside a string, and only as printable ASCII.

import { isLocalHost } from '@/lib/address/hosts';
import { webUrl, withoutLogin } from '@/lib/address/url';
import type { Progress } from '@/lib/model/progress';
import { isLocalScan, rulesText, type Scan } from '@/lib/model/scan';
import type { View } from '@/lib/query/view';
import { gentleGapMs } from '@/lib/read/robots/gentle-gap';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { batchesOf } from './batches';
import { CRAWLEE } from './crawlee-script';
import { SCRAPY } from './scrapy-script';
import type { Written } from './write-table';

const SCRIPTS = { scrapy: SCRAPY, crawlee: CRAWLEE };

export type ScriptFormat = keyof typeof SCRIPTS;

/** All but printable ASCII, and the signs that could end a string or start code inside one. */
const UNSAFE = /[^ -~]|["\\`$]/gu;

export async function writeScript(
  store: Store,
  view: View,
  format: ScriptFormat,
  scan: Scan,
  progress: Progress,
): Promise<Written> {
  const { extension, escapeOf, around } = SCRIPTS[format];
  const inert = (text: string): string =>
    text.replace(UNSAFE, (sign) => escapeOf((sign.codePointAt(0) ?? 0).toString(16)));
  // A crawler would also open a file, or a machine in the user's network, if a sitemap named it.
  const requestable = (listed: string): string[] => {
    const url = webUrl(listed);
    return url && (isLocalScan(scan) || !isLocalHost(url.hostname)) ? [withoutLogin(url.href)] : [];
  };
  const parts: Blob[] = [];
  let count = 0;
  for await (const rows of batchesOf(view, progress)) {
    const urls = rows.flatMap(({ block, at }) => requestable(urlAt(block, at)));
    count += urls.length;
    parts.push(new Blob([urls.map((url) => `${inert(url)}\n`).join('')]));
  }
  const site = await store.site(scan.origin);
  const gaps = (view.segments[0]?.listing.records.robots ?? []).map(({ origin, status }) =>
    gentleGapMs(rulesText(status) ?? '', origin === scan.origin ? site : undefined),
  );
  const [head, tail] = around(
    Math.max(gentleGapMs('', site), ...gaps) / 1000,
    (site.columns ?? []).map(({ name, selector }) => [`"${inert(name)}"`, `"${inert(selector)}"`]),
  );
  return { text: new Blob([head, ...parts, tail], { type: 'text/plain' }), count, extension };
}
