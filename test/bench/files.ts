// Many files instead of many URLs: the cost of one should be the same in a scan of any size.

import { type Lantern, launch } from '../support/lantern';
import { type Site, startSite } from '../support/site';
import { numbered, sitemapIndex, urlset } from '../support/sitemaps';
import { timed } from './figures';
import { completeList, PATIENCE_MS } from './scan';

const CLOSED_HOSTS = 800;
const COUNTS = [1000, 10_000];
// So many that the pace of four requests a second to one host holds nothing up.
const OPEN_HOSTS = 100;
const URLS_EACH = 10;

async function onSite(
  files: number,
  hosts: number,
  measure: (lantern: Lantern, site: Site) => Promise<number>,
): Promise<number> {
  const [lantern, site] = [await launch(), await startSite()];
  try {
    const paths = numbered('/map-', files).map((name) => `${name}.xml`);
    const body = (path: string): string => urlset(numbered(site.url(`${path}/page-`), URLS_EACH));
    site.serve({
      '/robots.txt': `Sitemap: ${site.url('/index.xml')}`,
      '/index.xml': sitemapIndex(paths.map((path, at) => site.url(path, `city${at % hosts}.shop.test`))),
      ...Object.fromEntries(paths.map((path) => [path, () => body(path)])),
    });
    await lantern.acceptPrompts();
    await lantern.tab.goto(site.origin);
    return await measure(lantern, site);
  } finally {
    site.close();
    await lantern.close();
  }
}

export async function benchFiles(): Promise<void> {
  const askedMs = await onSite(CLOSED_HOSTS, CLOSED_HOSTS, (lantern) =>
    timed(async () => (await lantern.clickToolbar()).reaches('needs-access', undefined, PATIENCE_MS)),
  );
  console.log(
    `${CLOSED_HOSTS} files, each on its own subdomain: access is asked for after ${(askedMs / 1000).toFixed(1)} s`,
  );
  for (const count of COUNTS) {
    const ms = await onSite(count, OPEN_HOSTS, async (lantern, site) => {
      const options = await lantern.openInTab('options.html');
      await options.click('allow-all');
      await options.text('revoke');
      return timed(async () => completeList(await lantern.scanInPanel(site.origin), count * URLS_EACH));
    });
    console.log(`${count} files: ${(ms / 1000).toFixed(1)} s, ${(ms / count).toFixed(1)} ms a file`);
  }
}
