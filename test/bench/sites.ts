// The table of many sites, on 50, 100 and 200 loopback sites: its time should grow in step, and its memory not at all.
// Before that, what the logs of a year cost.

import { DAY, MAX_SITES, STORAGE_BUDGET_BYTES } from '@/lib/model/limits';
import { newSite, type TrackedSite } from '@/lib/sites/site';
import { DEFAULT_WATCH } from '@/lib/sites/watch';
import { launch } from '../support/lantern';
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

function watchedSite(name: string): TrackedSite {
  const origin = `https://${name}.test`;
  const list = { urls: URLS_EACH, blocked: 0, isElsewhere: false, newest: 0, errors: 0, warnings: 0 };
  return {
    ...newSite(origin, { kind: 'site', url: `${origin}/`, isSitemap: false, links: [] }),
    listed: true,
    watch: { ...DEFAULT_WATCH, interval: 'daily', nextRunAt: Date.now() + DAY },
    figures: { scanId: 0, at: Date.now(), state: 'complete', isWhole: true, list },
    trend: Array.from({ length: 60 }, (_, day) => ({ at: Date.now() - (60 - day) * DAY, urls: URLS_EACH + day })),
  };
}

/** Without scans, which are cleared to fit the limit and which the table does not read. */
async function measureYear(): Promise<string> {
  const lantern = await launch();
  try {
    const options = await lantern.openInTab('options.html');
    await options.text('storage');
    await writeLogs(
      options,
      { days: DAYS, gapMs: DAY, changes: CHANGES_A_DAY },
      numbered('site', MAX_SITES).map(watchedSite),
    );
    const bytes = await options.page.evaluate(async () => (await navigator.storage.estimate()).usage ?? 0);
    check('A year within the storage limit', String(bytes > 0 && bytes <= STORAGE_BUDGET_BYTES), 'true');
    const { page } = await lantern.openInTab('sidepanel.html?sites');
    // By the page's own clock, which starts when it is asked for.
    const shown = await page.waitForFunction(
      (rows, all) => document.querySelectorAll(rows).length === all && performance.now(),
      { timeout: 60_000 },
      testId('site-row'),
      MAX_SITES,
    );
    const seconds = (Number(await shown.jsonValue()) / 1000).toFixed(2);
    return `${MAX_SITES} sites with a year of daily runs, ${CHANGES_A_DAY} changes each: ${Math.round(bytes / 1e6)} MB stored; the table opens in ${seconds} s`;
  } finally {
    await lantern.close();
  }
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
    return `${count} sites: ${(ms / 1000).toFixed(1)} s, ${Math.round(ms / count)} ms a site; service worker ${most} MB at its peak, ${kept} MB afterwards`;
  } finally {
    site.close();
    await lantern.close();
  }
}

export async function benchSites(): Promise<void> {
  console.log(await measureYear());
  for (const count of COUNTS) console.log(await measure(count));
}
