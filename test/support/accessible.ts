import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'vitest';
import type { View } from './view';

/** Runs axe-core in both schemes and looks for overflow. Set SCREENSHOT_DIR to keep pictures. */
export async function expectAccessible(view: View, name: string, width: number | 'as it is' = 360): Promise<void> {
  const { page } = view;
  if (width !== 'as it is') await page.setViewport({ width, height: 720 });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const value of ['dark', 'light']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    // The scheme changes nothing but colours.
    const options: axe.RunOptions = {
      resultTypes: ['violations'],
      ...(value === 'dark' && { runOnly: ['color-contrast', 'link-in-text-block'] }),
    };
    const violations = await page.evaluate(
      async (given) => (await (window as unknown as { axe: typeof axe }).axe.run(given)).violations,
      options,
    );
    const found = violations.map(({ id, nodes }) => `${id} ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
    expect.soft(found, `${name}, ${value}`).toEqual([]);
    await keepPicture(view, `${name}-${value}`);
  }
  await expectNoOverflow(view, name);
}

export async function expectNoOverflow({ page }: View, name: string): Promise<void> {
  const outside = await page.$$eval('button, input, select, textarea, p, label, .number', (all) =>
    all
      .filter((each) => each.getBoundingClientRect().right > innerWidth + 1 || each.getBoundingClientRect().left < -1)
      .map((each) => each.outerHTML.slice(0, 120)),
  );
  expect.soft(outside, name).toEqual([]);
}

export async function keepPicture(view: View, name: string): Promise<void> {
  const folder = process.env.SCREENSHOT_DIR;
  if (folder) await view.screenshot(`${join(folder, name)}.png`);
}
