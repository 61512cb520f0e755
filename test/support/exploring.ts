// What the tests of the sources beyond the sitemap share.
import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'vitest';
import type { Site } from './site';
import type { View } from './view';

/** The paths asked for after the first `skipped` requests, which must have kept the gap and carried no cookie. */
export function politePaths(site: Site, skipped: number, gapMs = 1000): string[] {
  const requests = site.requests.slice(skipped);
  // The two clocks round to whole milliseconds.
  expect(requests.filter(({ at }, index) => at - (requests[index - 1]?.at ?? 0) < gapMs - 5)).toEqual([]);
  expect(requests.filter(({ headers }) => headers.cookie)).toEqual([]);
  return requests.map(({ path }) => path);
}

/** Runs axe at 360 px. Set SCREENSHOT_DIR to keep a picture. */
export async function expectAccessible(view: View, name: string): Promise<void> {
  const { page } = view;
  await page.setViewport({ width: 360, height: 800 });
  if (process.env.SCREENSHOT_DIR) await view.screenshot(`${join(process.env.SCREENSHOT_DIR, name)}.png`);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] }),
  );
  expect.soft(violations.map(({ id, nodes }) => `${name}: ${id} ${nodes[0]?.html}`)).toEqual([]);
  await page.setViewport(null);
}
