// Steps that the tests of history and comparisons share.
import { expect } from 'vitest';
import type { ScanState } from '../../lib/model/scan';
import type { Site } from './site';
import { type Listed, sitemapIndex, urlset } from './sitemaps';
import { testId, type View } from './view';
import { waitUntil } from './wait';

/** Serves each list of paths as `/NAME.xml` under one index. */
export function publish(site: Site, files: Record<string, Listed[]>, rules = ''): void {
  const full = (item: Listed): Listed =>
    typeof item === 'string' ? site.url(item) : { ...item, loc: site.url(item.loc) };
  site.serve({
    '/robots.txt': `${rules}Sitemap: ${site.url('/index.xml')}\n`,
    '/index.xml': sitemapIndex(Object.keys(files).map((name) => site.url(`/${name}.xml`))),
    ...Object.fromEntries(Object.entries(files).map(([name, items]) => [`/${name}.xml`, urlset(items.map(full))])),
  });
}

/** Gives the new scan's id once it has ended. */
export async function rescan(panel: View, state: ScanState = 'complete'): Promise<string> {
  const before = await panel.scan();
  await panel.click('rescan');
  const { id = '' } = await waitUntil(
    `a new scan that is ${state}`,
    () => panel.scan(),
    (now) => now.id !== before.id && now.state === state,
  );
  return id;
}

/** Waits for these counts, and for zero in every other group. */
export async function expectCounts(panel: View, counts: Record<string, number>): Promise<void> {
  const read = (): Promise<Record<string, number>> =>
    panel.page.$eval(testId('changes'), (element) => {
      const { testid: _, ...groups } = (element as HTMLElement).dataset;
      return Object.fromEntries(Object.entries(groups).map(([group, count]) => [group, Number(count)]));
    });
  const zeros = { added: 0, removed: 0, moved: 0, changed: 0, unknown: 0, matched: 0, price: 0, stock: 0, edited: 0 };
  await expect.poll(read).toEqual({ ...zeros, ...counts });
}

export async function copyGroup(panel: View, group: string): Promise<string[]> {
  await panel.click(`group-${group}`);
  return panel.copy();
}

/** The named columns of a CSV file without quoted cells. */
export function columns(csv: string, ...names: string[]): (string | undefined)[][] {
  const [head = [], ...rows] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  return rows.map((row) => names.map((name) => row[head.indexOf(name)]));
}
