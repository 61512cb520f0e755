// The redirect map of a site whose every page has moved, at two sizes: its time should grow in step.

import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Lantern, launch } from '../support/lantern';
import { type Site, startSite } from '../support/site';
import { sitemapIndex, urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';
import { waitUntil } from '../support/wait';
import { timed } from './figures';
import { type Move, movedPages } from './moved-site';

const FILE_URLS = 50_000;

function publish(site: Site, host: string, paths: string[]): void {
  const files = Array.from({ length: Math.ceil(paths.length / FILE_URLS) }, (_, at) => `/part-${at}.xml`);
  site.serve({ [`${host}/sitemap.xml`]: sitemapIndex(files.map((file) => site.url(file, host))) });
  for (const [at, file] of files.entries()) {
    const part = paths.slice(at * FILE_URLS, (at + 1) * FILE_URLS);
    site.serve({ [host + file]: urlset(part.map((path) => site.url(path, host))) });
  }
}

async function savedMap(lantern: Lantern, panel: View): Promise<string[]> {
  const downloadPath = await mkdtemp(join(tmpdir(), 'lantern-'));
  try {
    const browser = await lantern.browser.target().createCDPSession();
    await browser.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
    await panel.pick('export', 'export-redirects');
    const saved = async (): Promise<string> =>
      (await readdir(downloadPath)).find((file) => file.endsWith('.csv')) ?? '';
    const name = await waitUntil('the map', saved, Boolean, 120_000);
    return (await readFile(join(downloadPath, name), 'utf8')).trim().split('\r\n').slice(1);
  } finally {
    await rm(downloadPath, { recursive: true, force: true });
  }
}

async function measure(count: number, move: Move): Promise<number> {
  const [lantern, site] = [await launch(), await startSite('old.test')];
  try {
    const pages = movedPages(count, move);
    publish(site, 'old.test', [...pages.keys()]);
    publish(site, 'new.test', [...pages.values()]);
    const popup = await lantern.clickToolbar(site.url('/'));
    await popup.reaches('complete', count, 120_000);
    await popup.close();
    const panel = await lantern.scanInPanel(site.url('/', 'new.test'));
    await panel.reaches('complete', undefined, 120_000);
    await panel.pick('more', 'plan-redirects');
    const tasks = await panel.page.evaluateHandle(() => {
      const durations = [0];
      const observer = new PerformanceObserver((list) =>
        durations.push(...list.getEntries().map((each) => each.duration)),
      );
      observer.observe({ type: 'longtask' });
      return durations;
    });
    const ms = await timed(async () => {
      await panel.click('match-pages');
      await panel.page.waitForSelector(testId('changes'), { timeout: 600_000 });
    });
    const longest = Math.max(...(await tasks.jsonValue()));
    const rows = await savedMap(lantern, panel);
    const isRight = (old: string, url = ''): boolean =>
      url !== '' && pages.get(new URL(old).pathname) === new URL(url).pathname;
    const cells = rows.map((row) => row.split(','));
    const filled = cells.filter(([, target]) => target);
    const wrong = filled.filter(([old = '', target]) => !isRight(old, target));
    const offered = cells.filter(([old = '', , , candidates]) => isRight(old, candidates?.split(' ')[0]));
    console.log(
      `${count} pages moved ${move}: ${(ms / 1000).toFixed(1)} s; ${filled.length} filled (${wrong.length} wrongly), ${offered.length} with the right first candidate; the panel's longest task ${longest ? `${longest} ms` : 'under 50 ms'}`,
    );
    return ms;
  } finally {
    site.close();
    await lantern.close();
  }
}

export async function benchMoves(count: number): Promise<void> {
  for (const move of ['by a rule', 'by rewording'] as const) {
    const [small, large] = [await measure(Math.round(count / 10), move), await measure(count, move)];
    console.log(`Ten times the pages took ${(large / small).toFixed(1)} times as long.`);
  }
}
