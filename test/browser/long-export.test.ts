import { expect } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { downloaded, exported } from '../support/disk';
import { test } from '../support/fixtures';
import { serveParts, urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';

/** Keeps every export waiting for its stored columns, as a long one would, until the returned function is called. */
async function holdExports({ page }: View): Promise<() => Promise<void>> {
  const hold = await page.evaluateHandle(async () => {
    const [{ name = '' } = {}] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const extras = opening.result.transaction('extras', 'readwrite').objectStore('extras');
    const state = { isHeld: true };
    const keepBusy = (): void => {
      if (state.isHeld) extras.get(0).addEventListener('success', keepBusy);
    };
    keepBusy();
    return state;
  });
  return () => hold.evaluate((state) => void Object.assign(state, { isHeld: false }));
}

const firstColumn = (table: string, delimiter: string): (string | undefined)[] =>
  table
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(delimiter)[0]);

test('the list is filtered and copied during an export, which keeps its own rows', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 2, 3000);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 6000);
  const release = await holdExports(panel);
  const { bytes } = await downloaded(lantern, async () => {
    await panel.pick('export', 'export-csv');
    expect(await panel.text('export-progress')).toBe('Saving… Cancel');
    await expectAccessible(panel, 'saving');
    await panel.fill('filter', 'part-2');
    await panel.reaches('complete', 3000);
    expect(await panel.copy()).toEqual(urls.slice(3000));
    await release();
  });
  expect(firstColumn(bytes.toString(), ',')).toEqual(urls);
  expect(await panel.texts('export-progress')).toEqual([]);
});

test('a cancelled export saves nothing, and a cancelled copy copies nothing', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 1, 6000);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 6000);
  await panel.page.evaluate(() => navigator.clipboard.writeText('mine'));
  const release = await holdExports(panel);
  for (const item of ['export-xlsx', 'copy-tsv']) {
    await panel.pickExport(item);
    await panel.click('export-cancel');
    await expect.poll(() => panel.texts('export-progress')).toEqual([]);
  }
  // The next file is the first that the browser writes.
  const { name, bytes } = await downloaded(lantern, async () => {
    await release();
    await panel.pick('export', 'export-csv');
  });
  expect([name.slice(-4), firstColumn(bytes.toString(), ',')]).toEqual(['.csv', urls]);
  expect(await panel.page.evaluate(() => navigator.clipboard.readText())).toBe('mine');
  expect([await panel.text('copy'), (await panel.scan()).state]).toEqual(['Copy 6,000 URLs', 'complete']);
});

test('a slow copy gives way to a later one', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 1, 10);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 10);
  const release = await holdExports(panel);
  await panel.pickExport('copy-tsv');
  expect(await panel.text('export-progress')).toBe('Copying… Cancel');
  expect(await panel.copy()).toEqual(urls);
  await release();
  await exported(lantern, panel, 'csv');
  expect(await panel.page.evaluate(() => navigator.clipboard.readText())).toBe(`${urls.join('\n')}\n`);
});

test('an export that a runaway pattern ends says so', async ({ lantern, site }) => {
  site.serve({ '/sitemap.xml': urlset([site.url(`/${'a'.repeat(60)}!`)]) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 1);
  await holdExports(panel);
  await panel.pick('export', 'export-csv');
  await panel.text('export-progress');
  await panel.fill('filter', '/(a+)+$/');
  expect(await panel.text('export-interrupted')).toBe('The list changed, so the export ended. Start it again.');
  expect(await panel.texts('export-progress')).toEqual([]);
});

test('batches follow the selection, and a double click copies one batch', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 1, 8);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 8);
  for (const row of [6, 2, 5]) {
    await panel.page.locator(`[aria-rowindex="${row}"]`).hover();
    await panel.page.locator(`[aria-rowindex="${row}"] ${testId('row-select')}`).click();
  }
  const label = expect.poll(() => panel.text('copy-batch'));
  await panel.pick('export', 'copy-in-batches');
  await panel.fill('batch-size', '2');
  await label.toBe('Copy 1–2 of 3');
  const first = await panel.copiedBy(() => panel.click('copy-batch'));
  await label.toBe('Copy 3–3 of 3');
  // The second click of the two comes when the first has done its work.
  await panel.page.mouse.down({ clickCount: 2 });
  await panel.page.mouse.up({ clickCount: 2 });
  const second = await panel.copiedBy(() => panel.click('copy-batch'));
  expect([first, second]).toEqual([`${urls[1]}\n${urls[4]}\n`, `${urls[5]}\n`]);
  await label.toBe('All copied. Start again');

  await panel.clickNamed('Select none');
  await label.toBe('Copy 1–2 of 8');
  await panel.copiedBy(() => panel.click('copy-batch'));
  await label.toBe('Copy 3–4 of 8');
  await panel.fill('filter', 'page');
  await label.toBe('Copy 1–2 of 8');
});
