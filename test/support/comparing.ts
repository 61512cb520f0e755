// Steps that the tests of history and comparisons share.
import { join } from 'node:path';
import axe from 'axe-core';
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
  await expect.poll(read).toEqual({ added: 0, removed: 0, changed: 0, unknown: 0, matched: 0, ...counts });
}

export async function copyGroup(panel: View, group: string): Promise<string[]> {
  await panel.click(`group-${group}`);
  return panel.copy();
}

/** Runs axe-core in both schemes and looks for overflow. Set SCREENSHOT_DIR to keep pictures. */
export async function expectAccessible(view: View, name: string, width = 360): Promise<void> {
  const { page } = view;
  await page.setViewport({ width, height: 720 });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const value of ['dark', 'light']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const options: axe.RunOptions = {
      resultTypes: ['violations'],
      ...(value === 'dark' && { runOnly: ['color-contrast', 'link-in-text-block'] }),
    };
    const violations = await page.evaluate(
      async (given) => (await (window as unknown as { axe: typeof axe }).axe.run(given)).violations,
      options,
    );
    expect.soft(violations.map(({ id, nodes }) => `${name}, ${value}: ${id} ${nodes[0]?.html}`)).toEqual([]);
    const folder = process.env.SCREENSHOT_DIR;
    if (folder) await view.screenshot(`${join(folder, `${name}-${value}`)}.png`);
  }
  const outside = await page.$$eval('button, input, select, textarea, p, label, .number', (all) =>
    all.filter((each) => each.getBoundingClientRect().right > innerWidth + 1).map((each) => each.outerHTML),
  );
  expect.soft(outside, name).toEqual([]);
}
