import { expect, test, vi } from 'vitest';
import { lastExport } from '@/lib/compare/coverage';
import { EXACT } from '@/lib/compare/request';
import { EMPTY_QUERY } from '@/lib/model/query';
import { textPrint } from '@/lib/pages/text-print';
import type { ContentReader } from '@/lib/read/page/content-reader';
import { clearOldScans } from '@/lib/store/clean-up';
import { listService } from '../app/listing';
import { Harness } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { urlset } from '../scan/samples';
import { check } from './checking';

const page = (text: string, title = text) => ({
  headers: { 'content-type': 'text/html' },
  body: `<title>${title}</title><p>${text}</p>`,
});
const paragraph: ContentReader = async ({ html }) => ({ markdown: /<p>(.*)<\/p>/.exec(html)?.[1] });
const FIRST = { '/docs/a': page('Ash'), '/docs/b': page('Beech'), '/docs/c': page('Cedar') };
const ALL = Object.keys(FIRST);

/** An index of /docs/, which follows the manual's rule. */
async function indexed(pages: object = FIRST, sitemap = urlset) {
  const site = new Harness({ '/sitemap.xml': sitemap(...ALL), ...pages });
  const index = new Map<string, string>();

  async function feed({ service }: ReturnType<typeof listService>): Promise<boolean | undefined> {
    const { text, baselineFor } = await service.write('jsonl');
    if (baselineFor) await site.runner.command(site.id, { kind: 'exported', filters: baselineFor });
    for (const line of (await text.text()).replaceAll(SITE, '').split('\n').filter(Boolean)) {
      const row = JSON.parse(line);
      index.delete(row.previous_url);
      if (row.markdown) index.set(row.url, `${row.title}: ${row.markdown}`);
      else if (row.change === 'removed' || ['gone', 'redirected'].includes(row.page_change)) index.delete(row.url);
    }
    return baselineFor !== undefined;
  }

  async function rescan(listed: string[], routes = {}): Promise<void> {
    vi.setSystemTime(Date.now() + 7 * 86_400_000);
    Object.assign(site.network.routes, routes, { '/sitemap.xml': sitemap(...listed) });
    await site.scan();
  }

  async function changes({ checks = true, ...request } = {}) {
    const scans = await site.store.scans();
    const against = { kind: 'scan', scanId: lastExport(scans, scans[0], { ...EMPTY_QUERY, text: '/docs/' }).id };
    const list = listService(site);
    const show = () =>
      list.show({ text: '/docs/' }, { comparison: { against, swapped: false, matching: EXACT, ...request } });
    await show();
    const plan = await list.service.queueCheck({ kind: 'changed' });
    if (checks) await check(site, undefined, 'start', { kind: 'changed', plan }, paragraph);
    return { ...list, result: (await show()).comparison };
  }

  async function update(): Promise<object> {
    expect(await feed(await changes())).toBe(true);
    return Object.fromEntries(index);
  }

  await site.scan();
  await check(site, ALL, 'start', {}, paragraph);
  const list = listService(site);
  await list.show({ text: '/docs/' });
  await feed(list);
  return { site, rescan, changes, feed, update };
}
const [A, B, C] = [{ '/docs/a': 'Ash: Ash' }, { '/docs/b': 'Beech: Beech' }, { '/docs/c': 'Cedar: Cedar' }];

test('scans, checks and clearing between two exports lose no change', async () => {
  const { site, rescan, changes, update } = await indexed();
  const listed = ['/docs/a', '/docs/b', '/docs/d'];
  await rescan(listed, { '/docs/b': page('Birch', 'Beech'), '/docs/d': page('Date') });
  await changes();
  await rescan(listed);
  await rescan(listed);
  await clearOldScans(site.store, () => false, 1);
  expect(await update()).toEqual({ ...A, '/docs/b': 'Beech: Birch', '/docs/d': 'Date: Date' });
  await rescan(listed);
  expect(await (await changes()).lines()).toEqual([]);
});

test('an export before the check, or of one group, is not the one that the next starts from', async () => {
  const { rescan, changes, feed } = await indexed();
  await rescan([...ALL, '/docs/d'], { '/docs/d': page('Date') });
  expect(await feed(await changes({ checks: false }))).toBe(false);
  expect(await feed(await changes({ groups: ['added'] }))).toBe(false);
});

test('listed pages that are gone or redirect leave the index and come back, and one that fails stays', async () => {
  const { rescan, update } = await indexed();
  await rescan(ALL, {
    '/docs/a': { status: 404 },
    '/docs/b': { redirect: '/oak' },
    '/oak': page('Oak'),
    '/docs/c': { status: 500 },
  });
  expect(await update()).toEqual(C);
  await rescan(ALL, FIRST);
  expect(await update()).toEqual({ ...A, ...B, ...C });
});

test('a page that was missing or failed at first is added once it answers, also under its old date', async () => {
  const dated = (...paths: string[]): string =>
    `<urlset>${paths.map((path, n) => `<url><loc>${SITE}${path}</loc><lastmod>2020-01-0${n + 1}</lastmod></url>`).join('')}</urlset>`;
  const { rescan, update } = await indexed({ ...FIRST, '/docs/a': { status: 404 }, '/docs/b': { status: 500 } }, dated);
  await rescan(ALL, FIRST);
  expect(await update()).toEqual({ ...A, ...B, ...C });
});

test('a page that moves out of the filter is dropped, and one that moves within it has moved', async () => {
  const { rescan, changes, update } = await indexed();
  await rescan(['/attic/a', '/docs/trees/b', '/docs/c'], {
    '/docs/a': { redirect: '/attic/a' },
    '/attic/a': page('Ash'),
    '/docs/b': { redirect: '/docs/trees/b' },
    '/docs/trees/b': page('Beech'),
  });
  expect((await changes()).result.counts).toMatchObject({ added: 0, removed: 1, moved: 1 });
  expect(await update()).toEqual({ '/docs/trees/b': 'Beech: Beech', ...C });
});

test('an export of another part of the site costs the index no change', async () => {
  const { site, rescan, feed, update } = await indexed();
  await rescan(['/docs/a', '/docs/b', '/blog/news'], { '/blog/news': page('News') });
  await check(site, ['/blog/news'], 'start', {}, paragraph);
  const blog = listService(site);
  await blog.show({ text: '/blog/' });
  await feed(blog);
  await rescan(['/docs/a', '/docs/b', '/blog/news']);
  await clearOldScans(site.store, () => false, 1);
  expect(await update()).toEqual({ ...A, ...B, '/blog/news': 'News: News' });
});

test('indentation is an edit in code, and not in prose', () => {
  expect(textPrint('```\nif a:\n    b()\n```')).not.toBe(textPrint('```\nif a:\nb()\n```'));
  expect(textPrint('```\na\n```\n  Run  it.')).toBe(textPrint('```\na\n```\nRun it.'));
});

test('a new title is an edit', async () => {
  const { rescan, update } = await indexed();
  await rescan(ALL, { '/docs/a': page('Ash', 'Rowan') });
  expect(await update()).toEqual({ '/docs/a': 'Rowan: Ash', ...B, ...C });
});
