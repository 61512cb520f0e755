import fc from 'fast-check';
import { expect, test } from 'vitest';
import { select } from '@/lib/query/select';
import { TextNarrower } from '@/lib/query/text-narrower';
import { full, listOf, RUNS, shown } from './source';

const source = listOf('/docs/a.pdf', '/docs/12', '/en/docs/x', '/mydocs', '/M%C3%B6bel', '/möbel?a=1');

test.each([
  ['DOCS -pdf -/en/', ['/docs/12', '/mydocs']],
  ['/docs/', ['/docs/a.pdf', '/docs/12', '/en/docs/x']],
  ['docs*.pdf', ['/docs/a.pdf']],
  ['pdf*12', []],
  ['d.cs', []],
  ['Möbel', ['/M%C3%B6bel', '/möbel?a=1']],
  ['?a= -', ['/möbel?a=1']],
  ['/^/docs/', ['/docs/a.pdf', '/docs/12']],
  ['/^https.*\\d\\d$/', ['/docs/12']],
  ['-/docs|%/', ['/möbel?a=1']],
])('filters by %s', (text, urls) => {
  expect(shown(source, { text })).toEqual(urls);
});

test('takes a bad pattern as text, and says so', () => {
  expect(new TextNarrower('api /api/c++/', false, () => {}).problem).toEqual({ kind: 'as-text', word: '/api/c++/' });
  expect(shown(listOf('/api/c++/vector', '/api/c/'), { text: '/api/c++/' })).toEqual(['/api/c++/vector']);
});

test.each([
  ['title:BRÜHL', ['/a', '/c']],
  ['-title:cap', ['/b', '/c', '/cap']],
  ['cap', ['/cap']],
  ['title:/^oak/ title:', ['/b']],
])('searches titles by %s, whichever entry of a URL has one', (text, urls) => {
  const named = listOf(
    '/a',
    { url: '/a', title: 'Brühl Cap' },
    { url: '/b', title: 'Oak' },
    { url: '/c', title: 'Brühl oak' },
    '/cap',
  );
  expect(shown(named, { text })).toEqual(urls);
});

test('tells the watchdog of a regular expression once a block, and never runs a stopped one', () => {
  const calls: boolean[] = [];
  const text = new TextNarrower('a*b /x+/', false, (running) => calls.push(running));
  const stopped = new TextNarrower('/x+/', true, (running) => calls.push(running));
  for (const each of [text, text, stopped]) select(source.table, each.narrowersFor(source.table));
  expect(calls).toEqual([true, false, true, false]);
  expect(stopped.problem).toEqual({ kind: 'slow' });
});

test('finishes a glob on an address of a megabyte', () => {
  expect(shown(listOf(`/${'a'.repeat(1_000_000)}`, '/az'), { text: 'a*a*z' })).toEqual(['/az']);
});

function holds(url: string, word: string): boolean {
  let from = 0;
  return word.split('*').every((piece) => {
    const at = url.toLowerCase().indexOf(piece.toLowerCase(), from);
    from = at + piece.length;
    return at >= 0;
  });
}

test('words and globs find what a search row by row finds', () => {
  const text = (letters: string, maxLength: number) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength });
  const paths = fc.uniqueArray(text('aabB1./(', 8).map((path) => `/${path}`));
  fc.assert(
    fc.property(paths, fc.array(fc.tuple(fc.boolean(), text('aAb1.(**', 4)), { maxLength: 3 }), (urls, terms) => {
      expect(shown(listOf(...urls), { text: terms.map(([not, word]) => (not ? '-' : '') + word).join(' ') })).toEqual(
        urls.filter((url) => terms.every(([not, word]) => holds(full(url), word) !== not)),
      );
    }),
    { ...RUNS, numRuns: 1000 },
  );
});
