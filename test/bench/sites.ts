// The table of many sites, on 50, 100 and 200 loopback sites: its time should grow in step, and its memory not at all.
// The largest table then gets the logs of a year.

import { DAY, STORAGE_BUDGET_BYTES } from '@/lib/model/limits';
import { type Lantern, launch } from '../support/lantern';
import { startSite } from '../support/site';
import { numbered, urlset } from '../support/sitemaps';
import { testId } from '../support/view';
import { writeLogs } from '../support/write-logs';
import { check, timed } from './figures';
import { retainedBytes, watchMemory } from './memory';

const COUNTS = [50, 100, 200];
const URLS_EACH = 5000;

const DAYS = 365;
const CHANGES_A_DAY = 10;

async function measureYear(lantern: Lantern, count: number): Promise<string> {
  const options = await lantern.openInTab('options.html');
  await writeLogs(options, { days: DAYS, gapMs: DAY, changes: CHANGES_A_DAY });
  const bytes = await options.page.evaluate(async () => (await navigator.storage.estimate()).usage ?? 0);
  check('A year within the storage limit', String(bytes > 0 && bytes <= STORAGE_BUDGET_BYTES), 'true');
  const ms = await timed(async () => {
    const { page } = await lantern.openInTab('sidepanel.html?sites');
    await page.waitForFunction(
      (rows, all) => document.querySelectorAll(rows).length === all,
      {},
      testId('site-row'),
      count,
    );
  });
  return `With a year of daily runs, ${CHANGES_A_DAY} changes each: ${Math.round(bytes / 1e6)} MB stored; the table opens in ${(ms / 1000).toFixed(2)} s`;
}

async function measure(count: number): Promise<string> {
  const [lantern, site] = [await launch(), await startSite()];
  try {
    site.serve({
      '/robots.txt': 'User-agent: *\nDisallow: /cart\nSitemap: /sitemap.xml',
      '/sitemap.xml': ({ headers }) => urlset(numbered(`http://${headers.host}/products/item-`, URLS_EACH)),
    });
    await lantern.acceptPrompts();
    const tab = await lantern.openInTab('sidepanel.html?sites');
    await tab.click('sites-text');
    await tab.page.keyboard.sendCharacter(
      numbered('site', count)
        .map((name) => site.url('', `${name}.test`))
        .join('\n'),
    );
    const worker = await lantern.inWorker(async ({ client }) => client);
    const peak = watchMemory(() => [worker]);
    const ms = await timed(async () => {
      await tab.click('sites-scan');
      await tab.page.waitForSelector(testId('sites-progress'));
      await tab.page.waitForSelector(testId('sites-progress'), { hidden: true, timeout: 600_000 });
    });
    const whole = await tab.page.$$(`${testId('site-row')}[data-state="complete"][data-urls="${URLS_EACH}"]`);
    check('The sites with a whole list', String(whole.length), String(count));
    const [most, kept] = [await peak(), await retainedBytes([worker])].map((bytes) => Math.round(bytes / 1e6));
    const line = `${count} sites: ${(ms / 1000).toFixed(1)} s, ${Math.round(ms / count)} ms a site; service worker ${most} MB at its peak, ${kept} MB afterwards`;
    await tab.close();
    return count === COUNTS.at(-1) ? `${line}\n${await measureYear(lantern, count)}` : line;
  } finally {
    site.close();
    await lantern.close();
  }
}

export async function benchSites(): Promise<void> {
  for (const count of COUNTS) console.log(await measure(count));
}
