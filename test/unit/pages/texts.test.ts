import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ListService } from '@/lib/app/list/list-service';
import type { ExportFormat } from '@/lib/export/documents';
import { pageFileNamer } from '@/lib/export/page-file-names';
import { EMPTY_QUERY } from '@/lib/model/query';
import { type ContentReader, contentReader } from '@/lib/read/page/content-reader';
import { deleteScan, diskUse } from '@/lib/store/clean-up';
import { Harness } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { urlset } from '../scan/samples';
import { check } from './checking';

const page = (text: string, title = 'Oars', description = 'All about oars.') => ({
  headers: { 'content-type': 'text/html', etag: '"1"' },
  body: `<title>${title}</title><meta name="description" content="${description}"><p>${text}</p>`,
});
const paragraph: ContentReader = async ({ html }) => ({ markdown: /<p>(.*)<\/p>/.exec(html)?.[1] });
const stored = async ({ store }: Harness): Promise<string[]> => (await (await store.database()).getAll('texts')).sort();

async function scanned(pages: Record<string, ReturnType<typeof page>>) {
  const site = new Harness({ '/sitemap.xml': urlset(...Object.keys(pages)), ...pages });
  await site.scan();
  return { site, read: (reader = paragraph, owner = {}) => check(site, Object.keys(pages), 'start', owner, reader) };
}

async function written(site: Harness, format: ExportFormat): Promise<Blob> {
  const service = new ListService(site.store, site.id, () => undefined);
  while (!(await service.refresh({ query: EMPTY_QUERY, pageUrl: '', stopped: false }))?.caughtUp);
  return (await service.write(format)).text;
}
const textOf = async (site: Harness, format: ExportFormat): Promise<string> =>
  (await (await written(site, format)).text()).replaceAll(SITE, '');

test('a text is stored once, and goes with the last scan that has it', async () => {
  const { site, read } = await scanned({ '/a': page('Ash'), '/b': page('Ash'), '/c': page('Oak') });
  await read();
  const first = site.id;
  site.network.routes['/c'] = page('Elm');
  await site.scan();
  await read();
  expect(await stored(site)).toEqual(['Ash', 'Elm', 'Oak']);
  await deleteScan(site.store, first);
  expect(await stored(site)).toEqual(['Ash', 'Elm']);
  await deleteScan(site.store, site.id);
  expect(await stored(site)).toEqual([]);
});

test('a page that is checked again leaves no old text behind, and texts count as used room', async () => {
  const { site, read } = await scanned({ '/a': page('Ash') });
  site.store.bytesOnDisk = async () => Number.POSITIVE_INFINITY;
  const before = (await diskUse(site.store)).bytes;
  await read();
  site.network.routes['/a'] = page('Föhre');
  await read();
  expect([await stored(site), (await diskUse(site.store)).bytes - before]).toEqual([['Föhre'], 6]);
});

test('with text switched off, none is stored', async () => {
  const { site, read } = await scanned({ '/a': page('Ash') });
  await site.store.saveSettings({ ...(await site.store.settings()), keepText: false });
  expect((await read()).get(`${SITE}/a`)?.outcome).toMatchObject({ title: 'Oars' });
  expect(await stored(site)).toEqual([]);
});

test('a page whose parsing failed keeps its facts, and is asked for in full the next time', async () => {
  const { site, read } = await scanned({ '/a': page('Ash') });
  const record = (await read(async () => undefined)).get(`${SITE}/a`);
  expect([record?.outcome, record?.text, record?.etag]).toEqual([
    expect.objectContaining({ title: 'Oars' }),
    undefined,
    undefined,
  ]);
  await read();
  expect(await stored(site)).toEqual(['Ash']);
});

test('a parser that fails is replaced for the next page', async () => {
  let starts = 0;
  const read = contentReader(
    async () => {
      const markdown = `host ${++starts}`;
      return {
        read: async ({ html }) => (html ? { markdown } : Promise.reject(new Error())),
        close: async () => undefined,
      };
    },
    () => undefined,
  );
  const results = await Promise.all(['a', '', 'b', 'c'].map((html) => read({ html, url: SITE, wantsText: true })));
  expect(results.map((each) => each?.markdown)).toEqual(['host 1', undefined, 'host 2', 'host 2']);
});

test('every export of a text that was read with cookies says so, and a CSV has no text', async () => {
  const { site, read } = await scanned({ '/a': page('Ash') });
  await site.store.updateSite(SITE, { own: true });
  await read(paragraph, { cookies: true });
  expect(await textOf(site, 'pages')).toBe('# Oars\n\nSource: </a> (read with cookies)\n\nAsh\n\n');
  expect(JSON.parse(await textOf(site, 'jsonl'))).toMatchObject({ checked_as: 'cookies', markdown: 'Ash' });
  expect(await textOf(site, 'llms')).toContain('- [Oars](/a): All about oars. (read with cookies)\n');
  const zip = unzipSync(new Uint8Array(await (await written(site, 'pages-zip')).arrayBuffer()));
  expect(strFromU8(zip['a.md'])).toContain('\nchecked_as: "cookies"\n---\n\n# Oars\n\nAsh\n');
  expect(await textOf(site, 'csv')).not.toMatch(/markdown|Ash/);
});

test("llms.txt has the home page's description as its summary, and no bracket that ends a link early", async () => {
  const { site, read } = await scanned({
    '/': page('Hello', 'Home', 'We sell oars.'),
    '/a_(b)': page('Ash', 'Oars [new]'),
  });
  await read();
  expect((await textOf(site, 'llms')).split('\n').filter((line) => /^[>-]/.test(line))).toEqual([
    '> We sell oars.',
    '- [Home](/): We sell oars.',
    '- [Oars &#91;new&#93;](/a_%28b%29): All about oars.',
  ]);
});

test("llms.txt leaves the site's name off the titles, and keeps a page's own dash", async () => {
  const { site, read } = await scanned({
    '/a': page('Ash', 'Oars - long | Acme'),
    '/b': page('Oak', 'Boats | Acme'),
    '/c': page('Elm', 'Sails - red'),
  });
  await read();
  expect((await textOf(site, 'llms')).match(/(?<=^- \[)[^\]]+/gm)).toEqual(['Oars - long', 'Boats', 'Sails - red']);
});

test("a zip's file names stay inside it, differ, and unpack on Windows", () => {
  const paths = [
    '/',
    '/index.html',
    '/Docs/',
    '/docs/INDEX',
    '/..%2F..%2Fx',
    '/con',
    '/a?b=1',
    '/a.md/b',
    '/gr%C3%B6%C3%9Fe',
  ];
  expect([...paths.map((path) => SITE + path), 'https://other.test/a'].map(pageFileNamer(SITE, []))).toEqual([
    'index.md',
    'index-2.md',
    'Docs/index.md',
    'docs/INDEX-2.md',
    '_._.._x.md',
    'con_.md',
    'a_b_1.md',
    'a_md/b.md',
    'größe.md',
    'other.test/a.md',
  ]);
});
