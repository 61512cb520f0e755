import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { type ScriptFormat, writeScript } from '@/lib/export/crawler-scripts';
import { exportFileName } from '@/lib/export/file-name';
import type { OwnColumn } from '@/lib/model/page-facts';
import { NO_PROGRESS } from '@/lib/model/progress';
import type { Store } from '@/lib/store/store';
import { listOf, narrowing, SITE } from '../query/source';

const ODD = `"""'\`\${size}\\ \n\r\u2028Größe 😀\\`;
const ODD_URL = `${SITE}/a?b=\`\${size}\`\\`;

async function script(format: ScriptFormat, urls: string[], columns: OwnColumn[] = []): Promise<string> {
  const listing = listOf(...urls);
  const store = { site: async (origin: string) => ({ origin, columns }) } as Store;
  const view = { segments: [{ listing, rows: narrowing(listing, { show: 'all' }).rows() }], noteGroups: [] };
  return (await writeScript(store, view, format, listing.records.scan, NO_PROGRESS)).text.text();
}

test('quotes and line breaks in addresses, names and selectors stay text in the Crawlee script', async () => {
  const text = await script('crawlee', [ODD_URL], [{ name: ODD, selector: ODD }]);
  expect(text).toMatch(/^[ -~\n]*$/);
  const [, columns] = /const COLUMNS = (.*?\n\]);/s.exec(text) ?? [];
  expect(runInNewContext(columns ?? '')).toEqual([[ODD, ODD]]);
  const call = text.slice(text.indexOf('await crawl(') + 'await '.length);
  expect(runInNewContext(call, { crawl: (urls: string[]) => urls })).toEqual(['', ODD_URL, '']);
});

test('quotes and line breaks in addresses, names and selectors stay text in the Scrapy spider', async () => {
  const text = await script('scrapy', [ODD_URL], [{ name: ODD, selector: ODD }]);
  expect(text).toMatch(/^[ -~\n]*$/);
  const inside = String.raw`((?:[^"\\\n]|\\U[0-9a-f]{8})*)`;
  const strings = (pattern: string): string[] | undefined =>
    new RegExp(pattern)
      .exec(text)
      ?.slice(1)
      .map((each) => each.replace(/\\U(.{8})/g, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16))));
  expect(strings(`COLUMNS = {\n    "${inside}": "${inside}",\n}`)).toEqual([ODD, ODD]);
  expect(strings(`URLS = """\n${inside}\n"""\n$`)).toEqual([ODD_URL]);
});

test("a public site's script lists no local address", async () => {
  const text = await script('scrapy', ['/a', 'http://localhost/b']);
  expect(text.slice(text.indexOf('URLS = """'))).toBe(`URLS = """\n${SITE}/a\n"""\n`);
});

test("the spider's file has a name that Scrapy can load", () => {
  expect(exportFileName('shop.example', new Date(2026, 2, 31).getTime(), ['scrapy'], 'py')).toBe(
    'shop_example-2026-03-31-scrapy.py',
  );
});
