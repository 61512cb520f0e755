import { expect } from 'vitest';
import { exported } from '../support/disk';
import { test } from '../support/fixtures';
import type { Site } from '../support/site';
import { serveParts, urlset } from '../support/sitemaps';
import { testId } from '../support/view';

const COLUMNS = [
  'url',
  'lastmod',
  'lastmod_raw',
  'source',
  'robots',
  'changefreq',
  'priority',
  'title',
  'image',
  'language',
  'section',
  'rule',
];

const table = (rows: string[][], delimiter: string, newline: string): string =>
  [COLUMNS, ...rows].map((row) => row.join(delimiter) + newline).join('');
const csv = (rows: string[][], delimiter = ','): string => `\uFEFF${table(rows, delimiter, '\r\n')}`;

/** Swedish writes a local day as YYYY-MM-DD. */
const nameToday = (site: Site): string =>
  `${new URL(site.origin).host.replace(':', '_')}-${new Date().toLocaleDateString('sv')}`;

test('every format holds exactly the filtered rows', async ({ lantern, site }) => {
  const [oak, cafe, source] = [site.url('/shop/oak_(1)'), site.url('/shop/café'), site.url('/sitemap.xml')];
  const extra = '<changefreq>daily</changefreq><priority>0.8</priority>';
  site.serve({
    '/robots.txt': 'User-agent: *\nDisallow: /shop/secret\n',
    '/sitemap.xml': urlset([
      { loc: oak, lastmod: '2024-03-05T10:00:00+02:00', extra },
      ...['/blog/a', '/shop/sale', '/shop/secret'].map((path) => site.url(path)),
      cafe,
      cafe,
    ]),
  });
  const rows = [
    [
      oak,
      '2024-03-05T08:00:00Z',
      '2024-03-05T10:00:00+02:00',
      source,
      'allowed',
      'daily',
      '0.8',
      '',
      '',
      '',
      'shop',
      '',
    ],
    [cafe, '', '', source, 'allowed', '', '', '', '', '', 'shop', ''],
  ];
  const objects = rows.map((row) => Object.fromEntries(COLUMNS.map((column, at) => [column, row[at] || null])));
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 4);
  await panel.fill('filter', '/shop/ -sale');
  await panel.reaches('complete', 2);

  for (const [format, extension, text] of [
    ['txt', 'txt', `${oak}\n${cafe}\n`],
    ['csv', 'csv', csv(rows)],
    ['csv-semicolon', 'csv', csv(rows, ';')],
    ['jsonl', 'jsonl', objects.map((object) => `${JSON.stringify(object)}\n`).join('')],
  ] as const)
    expect.soft(await exported(lantern, panel, format)).toEqual({ name: `${nameToday(site)}.${extension}`, text });

  expect(await panel.copy()).toEqual([oak, cafe]);
  expect(await panel.copiedBy(() => panel.pickExport('copy-tsv'))).toBe(table(rows, '\t', '\n'));
  expect(await panel.copiedBy(() => panel.pickExport('copy-markdown'))).toBe(
    `- [/shop/oak\\_(1)](${site.url('/shop/oak_\\(1\\)')})\n- [/shop/café](${cafe})\n`,
  );
});

test('a long list that lacks a file is saved without a cap, and its name says partial', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 2, 21_000);
  site.serve({ '/part-2.xml': { status: 404 } });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('partial', 21_000);
  expect(await exported(lantern, panel, 'txt')).toEqual({
    name: `${nameToday(site)}-partial.txt`,
    text: `${urls.slice(0, 21_000).join('\n')}\n`,
  });
});

test('no cell that a site wrote starts a formula or spills into the next', async ({ lantern, site }) => {
  const [url, source] = [site.url('/a,b;c'), site.url('/sitemap.xml')];
  const extra = '<changefreq>@SUM(1)</changefreq><priority>-1+2</priority>';
  site.serve({ '/sitemap.xml': urlset([{ loc: url, lastmod: '=1+1', extra }]) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 1);
  const rest = ['', `"'=1+1"`, source, 'allowed', `"'@SUM(1)"`, `"'-1+2"`, '', '', '', '', ''];
  expect((await exported(lantern, panel, 'csv')).text).toBe(csv([[`"${url}"`, ...rest]]));
  expect((await exported(lantern, panel, 'csv-semicolon')).text).toBe(csv([[`"${url}"`, ...rest]], ';'));
  expect(await panel.copiedBy(() => panel.pickExport('copy-tsv'))).toBe(table([[url, ...rest]], '\t', '\n'));
});

test('selected rows are copied alone, in the order of the list', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 1, 6);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 6);
  const tick = async (row: number): Promise<void> => {
    const selector = `[aria-rowindex="${row}"]`;
    await panel.page.locator(selector).hover();
    await panel.page.locator(`${selector} ${testId('row-select')}`).click();
  };
  await tick(6);
  await tick(2);
  await panel.page.keyboard.down('Shift');
  await tick(4);
  await panel.page.keyboard.up('Shift');
  await expect.poll(() => panel.text('copy-selected')).toBe('Copy 4 selected');
  expect(await panel.copiedBy(() => panel.click('copy-selected'))).toBe(
    [1, 2, 3, 5].map((at) => `${urls[at]}\n`).join(''),
  );
  expect(await panel.copy()).toEqual(urls);
  await panel.fill('filter', 'page-1');
  await expect.poll(() => panel.texts('copy-selected')).toEqual([]);
});
