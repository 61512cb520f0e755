import { expect, test } from 'vitest';
import { UrlSet } from '@/lib/rows/url-set';

test('gives the ids that a Set would, through growth and for URLs that are nearly equal', () => {
  const urls = Array.from(
    { length: 150_000 },
    (_, at) => `https://shop.example/${'ö'.repeat(at % 3)}${(at * 7919) % 30_000}`,
  );
  const ids = new Map([...new Set(urls)].map((url, id) => [url, id]));
  const set = new UrlSet();
  expect(urls.filter((url) => set.add(url) !== ids.get(url))).toEqual([]);
  set.reserve(500_000);
  expect(urls.filter((url) => set.find(url) !== ids.get(url) || set.find(`${url}/`) >= 0)).toEqual([]);
  expect(set.size).toBe(ids.size);
});

test("finds another set's URLs", () => {
  const [one, two] = [new UrlSet(), new UrlSet()];
  for (const url of ['a', 'b']) one.add(url);
  for (const url of ['b', 'c']) two.add(url);
  expect([0, 1].map((id) => one.findFrom(two, id))).toEqual([1, -1]);
});

test('gives a line of bytes the id that its text has', () => {
  const set = new UrlSet();
  const id = set.add('https://shop.example/größe');
  const lines = new TextEncoder().encode('None\nhttps://shop.example/größe\nhttps://shop.example/a\n');
  const ends = Uint32Array.from([...lines.keys()].filter((at) => lines[at] === 10).map((at) => at + 1));
  expect([...set.addLines(lines, ends, (line) => line > 0)]).toEqual([-1, id, set.find('https://shop.example/a')]);
  expect(set.size).toBe(2);
});
