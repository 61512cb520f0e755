// The table of many sites, on 50, 100 and 200 loopback sites: its time should grow in step, and its memory not at all.

import { launch } from '../support/lantern';
import { startSite } from '../support/site';
import { numbered, urlset } from '../support/sitemaps';
import { testId } from '../support/view';
import { check, timed } from './figures';
import { retainedBytes, watchMemory } from './memory';

const COUNTS = [50, 100, 200];
const URLS_EACH = 5000;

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
      await tab.page.waitForSelector(`${testId('sites-progress')}[data-state="done"]`, { timeout: 600_000 });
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
  for (const count of COUNTS) console.log(await measure(count));
}
