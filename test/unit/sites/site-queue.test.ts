import { expect, test, vi } from 'vitest';
import { AI_CRAWLERS } from '@/lib/query/crawlers';
import { readSites } from '@/lib/read/own-list/sites';
import { loadSiteTable } from '@/lib/sites/records';
import { SiteQueue } from '@/lib/sites/site-queue';
import { type SiteTable, stateOf } from '@/lib/sites/site-table';
import { sortSites } from '@/lib/sites/sort-sites';
import { writeAllUrls, writeSiteTable } from '@/lib/sites/write-sites';
import { Harness } from '../scan/harness';
import { type Routes, SITE } from '../scan/mock-network';
import { shop, urlset } from '../scan/samples';

const at = (name: string): string => `https://${name}.example`;

function tableOf(routes: Routes) {
  const site = new Harness(routes);
  const queue = (): SiteQueue =>
    new SiteQueue(site.store, {
      startScan: (target) => site.runner.start(target, { budget: 'panel', bulk: true }),
      command: (scanId, command) => site.runner.command(scanId, command),
      maybeYield: async () => undefined,
    });
  const table = async (): Promise<SiteTable> => (await loadSiteTable(site.store)) as SiteTable;
  /** Every step has a queue of its own, as if the worker had died in between. */
  async function runUntil(isOver = (now: SiteTable): unknown => now.state !== 'running'): Promise<SiteTable> {
    while (!isOver(await table())) {
      await queue().resume();
      for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
      await vi.advanceTimersByTimeAsync(1000);
    }
    return table();
  }
  const start = (...names: string[]): Promise<void> => queue().start(readSites(names.map(at).join('\n')).targets);
  return { site, queue, table, start, runUntil };
}

test('each site gets its verdict, figures and change, and the table and the URLs are exported', async () => {
  const { site, start, runUntil } = tableOf({
    '/robots.txt': 'User-agent: GPTBot\nDisallow: /',
    '/sitemap.xml': urlset('/gone', '/kept'),
    [`${at('twin')}/sitemap.xml`]: urlset('/kept'),
    [`${at('walled')}/robots.txt`]: { status: 403 },
    [`${at('down')}/robots.txt`]: { status: 500 },
    [`${at('bare')}/robots.txt`]: 'User-agent: *\nDisallow: /$',
  });
  await site.scan();
  site.network.routes['/sitemap.xml'] = urlset('/kept 2026-03-01', '/a', '/b 2099-01-01');
  await start('shop', 'twin', 'walled', 'down', 'bare');
  const { rows } = await runUntil();
  expect((await writeSiteTable(rows).text()).trim().split('\r\n')).toEqual([
    'site,state,whole,sitemap,urls,newest,errors,warnings,ai_crawlers,ai_barred,added,removed,unknown',
    `${SITE},complete,yes,${SITE}/sitemap.xml,3,2026-03-01,1,1,some,GPTBot,2,1,0`,
    `${at('twin')},complete,yes,${at('twin')}/sitemap.xml,1,,2,0,,,,,`,
    `${at('walled')},refused,,,,,,,,,,,`,
    `${at('down')},closed,,,,,,,,,,,`,
    `${at('bare')},none,,,,,,,none,${AI_CRAWLERS.join(' ')},,,`,
  ]);
  const all = await writeAllUrls(site.store, rows);
  expect([await all.text.text(), all.isWhole]).toEqual([`${SITE}/kept\n${SITE}/a\n${SITE}/b\n`, false]);
  const firstBy = (descending: boolean): string | undefined =>
    sortSites(rows, { by: 'urls', descending })[0]?.target.url;
  expect([firstBy(true), firstBy(false)]).toEqual([`${SITE}/`, `${at('twin')}/`]);
});

test('slow sites make room for the others, and Stop and Continue lose none', async () => {
  const slow = ['a', 'b', 'c', 'd'];
  const { queue, table, start, runUntil } = tableOf(
    Object.fromEntries(slow.map((name) => [`${at(name)}/robots.txt`, { delayMs: 24_000 }])),
  );
  await start(...slow, 'quick');
  expect((await table()).rows.map(stateOf)).toEqual([...slow.map(() => 'running'), 'queued']);
  expect((await runUntil(({ rows }) => rows[4]?.digest)).rows.map(stateOf)).toEqual([
    ...slow.map(() => 'running'),
    'none',
  ]);
  await queue().command('stop');
  await queue().resume();
  expect((await table()).rows.map(stateOf)).toEqual([...slow.map(() => 'paused'), 'none']);
  await queue().command('continue');
  expect((await runUntil()).rows.map(stateOf)).toEqual(Array(5).fill('none'));
});

test("a run clears none of the user's other scans", async () => {
  const { site, start, runUntil } = tableOf(shop(1));
  for (let count = 0; count < 20; count++) await site.scan();
  await start('shop');
  await runUntil();
  expect(await site.store.scans()).toHaveLength(21);
});
