import { expect } from 'vitest';
import { DAY } from '@/lib/model/limits';
import { chooseFiles, downloaded } from '../support/disk';
import { test } from '../support/fixtures';
import { launch } from '../support/lantern';
import { serveParts } from '../support/sitemaps';
import { testId } from '../support/view';
import { writeLogs } from '../support/write-logs';

const SCANNED = `${testId('site-row')}[data-state="complete"]`;

/** A table with one site, which has had nine changes in three weeks. */
async function withLog(lantern, site) {
  serveParts(site, 1, 3);
  await lantern.acceptPrompts();
  // The table outlives a test.
  const options = await lantern.openInTab('options.html');
  await options.click('delete-all');
  await expect.poll(() => options.text('delete-all')).toBe('Really delete everything?');
  await options.click('delete-all');
  await expect.poll(() => options.text('storage')).toMatch(/^0 scans take/);
  const table = await lantern.openInTab('sidepanel.html?sites');
  await table.fill('sites-text', site.origin);
  await table.click('sites-scan');
  await table.page.waitForSelector(SCANNED);
  await table.page.waitForSelector(testId('sites-progress'), { hidden: true });
  await writeLogs(table, { days: 3, gapMs: 7 * DAY, changes: 3 });
  await table.page.reload();
  return table;
}

test('a digest holds every change once, and saving it marks them as seen', async ({ lantern, site }) => {
  const table = await withLog(lantern, site);
  const saved = async (format: string) =>
    String((await downloaded(lantern, () => table.pick('export-digest', format))).bytes);
  const page = await saved('export-page');
  expect(page).toContain('3 cheaper, 3 new, 3 dropped');
  expect(page.match(/<a href=/g)).toHaveLength(9);
  await table.page.reload();
  await table.page.waitForSelector(`${testId('export-digest')}:disabled`);
  await table.page.select(testId('sites-period'), 'all');
  expect((await saved('export-csv')).trim().split('\r\n')).toHaveLength(10);
});

test('another profile opens a backup, and requests nothing until it is allowed to', async ({ lantern, site }) => {
  await (await withLog(lantern, site)).click('watch-sites');
  const options = await lantern.openInTab('options.html');
  const { name, bytes } = await downloaded(lantern, () => options.click('save-backup'));
  const other = await launch();
  try {
    const before = site.requests.length;
    const page = await other.openInTab('options.html');
    await chooseFiles(page, { [name]: bytes.subarray(0, -9) }, 'open-backup');
    expect(await page.text('backup-result')).toBe('That backup is damaged or cut short. Nothing was changed.');
    await chooseFiles(page, { [name]: bytes }, 'open-backup');
    await expect.poll(() => page.text('backup-result')).toBe('Opened 1 site. Changes added to its log: 9.');
    expect(site.requests).toHaveLength(before);
    await other.acceptPrompts();
    await page.page.bringToFront();
    await page.click('scan-backup');
    await (await other.newView('sidepanel.html')).page.waitForSelector(SCANNED);
  } finally {
    await other.close();
  }
});
