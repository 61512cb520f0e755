import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { newEntry } from '@/lib/model/entry';
import { canonicalPattern, canonicalTarget, isCanonical } from '@/lib/read/robots/canonical';
import { ALLOWED, Judge, libraryVerdict, UNCHECKED } from '@/lib/read/robots/judge';
import { groupFor, OWN_AGENT } from '@/lib/read/robots/robots-file';
import { packEntries } from '@/lib/rows/packer';
import { Tally } from '@/lib/rows/tally';

const SITE = 'https://shop.example';
const judgeOf = (text: string) => new Judge(new Map([[SITE, text]]), OWN_AGENT);

test.each([
  ['Disallow: /*filter[', '/c?filter[a]=1', 2],
  ['Disallow: /*?', '/a?', 2],
  ['Disallow: /*?', '/a#?', ALLOWED],
  ['Disallow: /%7Ea', '/~a', 2],
  ['Disallow: /~a', '/%7ea', 2],
  ['Disallow: /größe', '/gr%c3%b6%C3%9Fe', 2],
  ['Disallow: /\u017f', '/\u017f', 2],
  ['Disallow: /a%2Fb', '/a/b', ALLOWED],
  ['Disallow: /', '/robots.txt', ALLOWED],
  ['Disallow: /', '', 2],
  ['Disallow:', '/a', ALLOWED],
  ['Disallow: /b', '/a/../b', 2],
  ['Disallow: /*.pdf$', '/a.pdf?x', ALLOWED],
  ['Disallow: /a\nAllow: /a', '/a', ALLOWED],
  ['Allow: /a\nDisallow: /a/b # old', '/a/b', 3],
  ['Sitemap: /map.xml\nUser-agent: other\nDisallow: /', '/a', 4],
  ['Crawl-delay: 1\nUser-agent: other\nDisallow: /', '/a', 4],
  ['Disallow: /\nUser-agent: sitemaplantern/1.0', '/a', ALLOWED],
])('under %j, gives %j the verdict %i', (rules, path, verdict) => {
  expect(judgeOf(`User-agent: *\n${rules}`).verdict(SITE + path)).toBe(verdict);
});

test('leaves another scheme, host or port unchecked', () => {
  const judge = judgeOf('User-agent: *\nDisallow: /');
  const origins = ['http://shop.example', `${SITE}.org`, `${SITE}:8443`, 'HTTPS://Shop.Example:443'];
  expect(origins.map((origin) => judge.verdict(`${origin}/a`))).toEqual([UNCHECKED, UNCHECKED, UNCHECKED, 2]);
});

test('names the blocking rule as the site wrote it', () => {
  expect(judgeOf('User-agent: *\r\nDisallow: /ö').rule(`${SITE}/ö`, 2)).toEqual({
    allow: false,
    pattern: '/ö',
    line: 2,
  });
});

test('judges under 8,000 agents and 8,000 rules', () => {
  const ids = Array.from({ length: 8000 }, (_, id) => id);
  const judge = judgeOf(
    [...ids.map((id) => `User-agent: bot${id}`), 'User-agent: *', ...ids.map((id) => `Disallow: /*p${id}/`)].join('\n'),
  );
  expect(ids.map((id) => judge.verdict(`${SITE}/shop/p${id}/a`))).toEqual(ids.map((id) => 8002 + id));
});

test('judges a long path that repeats the text of a rule', () => {
  expect(judgeOf('User-agent: *\nDisallow: /*aaaa*ab').verdict(`${SITE}/${'a'.repeat(1e6)}`)).toBe(ALLOWED);
});

const RUNS = { seed: 1, numRuns: 2000 };
const text = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom('shop', 'shop', '/', ..."a/*$?.é['\\%~", '%7e', '%2e', '\u212a'), maxLength });

test('gives the verdict that robots-parser gives on all rules', () => {
  const rule = fc
    .tuple(fc.constantFrom('Allow: /', 'Disallow: /', 'Disallow: /*', 'Allow: *'), text(3))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(rule), fc.array(text(7)), (lines, paths) => {
      const robots = ['User-agent: *', ...lines].join('\n');
      const rules = groupFor(robots, OWN_AGENT).rules.map((each) => ({
        ...each,
        pattern: canonicalPattern(each.pattern),
      }));
      const judge = judgeOf(robots);
      for (const path of paths)
        expect(judge.verdict(`${SITE}/${path}`)).toBe(libraryVerdict(rules, canonicalTarget(`${SITE}/${path}`)));
    }),
    RUNS,
  );
});

test('a list judged by its bytes gets the verdicts that each URL gets on its own', () => {
  const rule = fc
    .tuple(fc.constantFrom('Allow: /', 'Disallow: /', 'Disallow: /*', 'Disallow: *'), text(3))
    .map((parts) => parts.join(''));
  const origin = fc.constantFrom(`${SITE}/`, `${SITE}/`, `${SITE}/`, `${SITE}/`, `${SITE}?`, `${SITE}.org/`);
  const urls = fc.array(
    fc.tuple(origin, text(4)).map((parts) => parts.join('')),
    { maxLength: 30, size: 'max' },
  );
  let quick = 0;
  fc.assert(
    fc.property(fc.array(rule, { maxLength: 4 }), urls, (lines, all) => {
      const robots = ['User-agent: *', ...lines].join('\n');
      const judge = judgeOf(robots);
      const spy = vi.spyOn(judge, 'verdict');
      const { verdicts } = new Tally(judge).add(packEntries(all.map((url) => newEntry('page', url))).chunk);
      expect([...verdicts]).toEqual(all.map((url) => judgeOf(robots).verdict(url)));
      quick += all.length - spy.mock.calls.length;
    }),
    { ...RUNS, numRuns: 400 },
  );
  expect(quick).toBeGreaterThan(300);
});

test('skips the URL parser only for paths that it would not change', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^\/[a./?&=:@+,;!()~%#'-]{0,8}$/).filter(isCanonical), (target) => {
      expect(canonicalTarget(SITE + target)).toBe(target);
    }),
    RUNS,
  );
});
