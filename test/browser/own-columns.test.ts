import { expect } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { publish } from '../support/comparing';
import { exported } from '../support/disk';
import { test } from '../support/fixtures';

const WAIT = { timeout: 20_000 };
const PATHS = ['/lamps/a', '/lamps/b', '/lamps/c', '/lamps/d'];

/** The price has a class that only the first page has, and is a link. Scripts write the stock. */
const lamp = (at: number): string => `<!doctype html><meta charset="utf-8"><title>Lamp ${at}</title><body>
  <aside><span class="amount">4,90 €</span></aside>
  <main><h1>Lamp ${at}</h1><p>${'Made by hand, in small batches. '.repeat(20)}</p>
  <a href="/cart" class="${at ? '' : 'sale'} amount">1.29${at},00 €</a><p id="stock"></p></main>
  <script>document.getElementById('stock').textContent = '3 left'</script>`;

test('cents in an element of their own and struck prices make no false price', async ({ lantern, site }) => {
  const prices = [
    '<del>€26.95</del><ins>€19</ins>',
    '€44<sup>95</sup>',
    '<span>€68</span><span>95</span>',
    'From <span>€65</span><span>.95</span>',
  ];
  publish(site, { pages: PATHS });
  const page = (at: number): string => `<meta charset="utf-8"><h1>Lamp ${at}</h1><p class="cost">${prices[at]}</p>`;
  site.serve(Object.fromEntries(PATHS.map((path, at) => [path, `<!doctype html>${page(at)}`])));
  const panel = await lantern.scanInPanel(site.url('/lamps/a'));
  await panel.reaches('complete');
  await panel.pick('check-options', 'open-own-columns');
  await panel.fill('column-name', 'Cost');
  await panel.fill('column-selector', '.cost');
  await panel.click('column-is-price');
  await expect
    .poll(() => panel.texts('preview-value'), WAIT)
    .toEqual(['€19.00', 'Not a clear price: €44 95', 'Not a clear price: €68 95', 'from €65.95']);
  await panel.click('column-save');
  await panel.click('columns-check');
  await expect.poll(() => panel.text('page-check'), WAIT).toContain('4 pages checked');
  const rows = (await exported(lantern, panel, 'jsonl')).text.trim().split('\n');
  expect(rows.map((line) => JSON.parse(line).price)).toEqual([19, null, null, 65.95]);
});

test('a price that is clicked in the tab is previewed, remembered, checked and exported', async ({ lantern, site }) => {
  publish(site, { pages: [...PATHS, '/lamps/private', '/about'] }, 'User-agent: *\nDisallow: /lamps/private\n');
  site.serve(Object.fromEntries(PATHS.map((path, at) => [path, lamp(at)])));
  const panel = await lantern.scanInPanel(site.url('/lamps/a'));
  await panel.reaches('complete');
  site.requests.length = 0;
  const shows = (id: string, texts: unknown[]): Promise<void> =>
    expect.poll(() => panel.texts(id), WAIT).toEqual(texts);
  await panel.pick('check-options', 'open-own-columns');

  await panel.fill('column-name', 'Title');
  await panel.fill('column-selector', 'p[');
  await shows('column-problem', [expect.stringContaining('already exists'), expect.stringContaining('not a CSS')]);
  await panel.fill('column-name', 'Cost');
  await panel.fill('column-selector', '#stock');
  await shows('preview-scripts', [expect.stringContaining('“3 left”, but only scripts')]);

  await panel.click('column-pick');
  await lantern.tab.waitForSelector('html > div');
  await lantern.tab.click('.sale');
  await shows('preview-value', ['1.290,00 €', '1.291,00 €', '1.292,00 €', '1.293,00 €']);
  await panel.click('column-is-price');
  await shows('preview-value', ['€1,290.00', '€1,291.00', '€1,292.00', '€1,293.00']);
  await shows('preview-scripts', []);
  expect(site.requests.map(({ path }) => path).filter((path) => /^\/(lamps|cart)/.test(path))).toEqual(PATHS);
  await expectAccessible(panel);
  await panel.click('column-save');
  await panel.fill('column-name', 'Heading');
  await panel.fill('column-selector', 'h1');
  await panel.click('column-save');
  await shows('own-column', [expect.stringMatching(/^Cost price main \.amount/), expect.stringMatching(/^Heading h1/)]);

  await panel.click('columns-check');
  await shows('page-check', [expect.stringContaining('5 pages checked')]);
  const rows = (await exported(lantern, panel, 'jsonl')).text.trim().split('\n');
  expect(rows.map((line) => JSON.parse(line))).toMatchObject([
    ...PATHS.map((_, at) => ({ price: 1290 + at, currency: 'EUR', Cost: `1.29${at},00 €`, Heading: `Lamp ${at}` })),
    { price: null, Cost: null },
  ]);
  expect((await exported(lantern, panel, 'scrapy')).text).toContain('"Cost": "main .amount",');
});
