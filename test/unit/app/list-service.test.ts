import { expect, test, vi } from 'vitest';
import { isPartial } from '@/lib/app/list/snapshot';
import type { ExportFormat } from '@/lib/export/documents';
import { WRITERS } from '@/lib/export/formats';
import { Harness, page } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { index, shop, unclosed, urlset } from '../scan/samples';
import { listService } from './listing';

test('a selection is of URLs, whatever is read meanwhile', async () => {
  const site = new Harness({ ...shop(2), '/0.xml': unclosed('/a'), '/1.xml': urlset('/x', '/y') });
  await site.scan();
  const { service, show, lines } = listService(site);
  await show();
  const ticked = service.rowIds(1, 2);
  site.network.routes['/0.xml'] = urlset('/a', '/b', '/c');
  await site.command({ kind: 'retry', cookies: false });
  await show();
  expect([await lines(), await lines(ticked)]).toEqual([['/a', '/b', '/c', '/x', '/y'], ['/x']]);
});

test('a URL in a sitemap and in a feed is counted once and can be shown, but is no fault of the sitemap', async () => {
  const site = new Harness({ ...shop(1), '/feed/': `<rss><item><link>${SITE}/p0</link></item></rss>` });
  await site.scan();
  await site.command({ kind: 'explore', wanted: { source: 'feed', pageUrl: SITE, feeds: [] } });
  const { service, show, lines } = listService(site);
  expect((await show({ finding: 'repeated' })).counts).toMatchObject({ duplicates: 1, listed: 1 });
  expect(await lines()).toEqual(['/p0']);
  vi.useRealTimers();
  expect((await service.findings()).map(({ code }) => code)).not.toContain('duplicate');
});

test('a list with an unticked or a skipped file is not whole', async () => {
  const site = new Harness({ ...shop(2), '/index.xml': index('/0.xml', '/1.xml 2020-01-01') });
  await site.scan(page(), { days: 7 });
  const { show } = listService(site);
  expect(isPartial(await show({ days: 7 }))).toBe(true);
  await site.command({ kind: 'tick', ticked: false });
  expect((await show()).summary.isWhole).toBe(false);
  await site.runner.command(site.id, { kind: 'show' });
  await site.command({ kind: 'tick', ticked: true });
  expect(isPartial(await show())).toBe(false);
});

test.each(['\u0085', '\u2028', '\u2029'])(
  'one URL is one line in every copy and export, also with %j in it',
  async (end) => {
    const site = new Harness({ '/sitemap.xml': `<urlset><url><loc>${SITE}/a${end}b</loc></url></urlset>` });
    await site.scan();
    const { show, text } = listService(site);
    await show();
    expect(await site.list()).toEqual([`/a${encodeURIComponent(end)}b`]);
    for (const format of Object.keys(WRITERS) as ExportFormat[]) expect(await text(format)).not.toContain(end);
  },
);

test('a robots.txt with thousands of rules that look alike leaves the URLs unchecked, and says so', async () => {
  const rules = Array.from({ length: 24_000 }, (_, at) => `Disallow: /*${[...at.toString(36)].join('*')}*_`);
  const site = new Harness({ '/robots.txt': `User-agent: *\n${rules.join('\n')}`, '/sitemap.xml': urlset('/a', '/b') });
  await site.scan();
  expect((await listService(site).show()).counts).toMatchObject({ listed: 2, unchecked: 2, tooManyRules: true });
});

test('the findings wait for a filter, but not for a view that needs them', async () => {
  const site = new Harness({ ...shop(1), '/0.xml': urlset('/a', '/a/', '/b') });
  await site.scan();
  const { service, show } = listService(site);
  await show();
  vi.useRealTimers();
  const stored = await site.store.site(SITE);
  // The filter is held until findings that nothing delays, of another panel, have been worked out from start to end.
  const unhindered = listService(site);
  await unhindered.show();
  vi.spyOn(site.store, 'site').mockImplementationOnce(() => unhindered.service.findings().then(() => stored));
  const ended: string[] = [];
  await Promise.all([
    service.findings().then(() => ended.push('findings')),
    show({ text: 'b' }).then(() => ended.push('filter')),
  ]);
  expect(ended).toEqual(['filter', 'findings']);

  const other = listService(site);
  await other.show();
  const [, twice, all] = await Promise.all([
    other.service.findings(),
    other.show({ finding: 'two-spellings' }),
    other.show(),
  ]);
  expect([twice.shown, all.shown]).toEqual([2, 3]);
});
