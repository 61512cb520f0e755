import { expect, test } from 'vitest';
import { mayBeHtml, Traps } from '@/lib/pages/traps';

const at = (path: string): URL => new URL(path, 'https://shop.test');

test.each([
  ['/events/2026/01/N', 10],
  ['/calendar/week/N', 10],
  ['/shop?colour=N', 10],
  ['/?p=N', 12],
  ['/2026/01/post-N', 12],
  ['/parts/12345-N', 12],
  ['/a/b/a/b/a/N', 0],
  ['/?a=1&b=2&c=3&d=4&e=N', 0],
])('of twelve addresses like %s, %i are visited', (pattern, count) => {
  const traps = new Traps();
  const urls = Array.from({ length: 12 }, (_, index) => at(pattern.replace('N', String(index + 1))));
  expect(urls.filter((url) => traps.admit(url))).toHaveLength(count);
});

test('files that are plainly no pages are not requested', () => {
  expect(['/a.PDF', '/a.jpg?w=1', '/a.html', '/v1.2'].filter((path) => mayBeHtml(at(path)))).toEqual([
    '/a.html',
    '/v1.2',
  ]);
});
