import { expect, test, vi } from 'vitest';
import { Comparison, pairLists } from '@/lib/compare/comparison';
import { LOOSE, type Matching } from '@/lib/compare/request';
import type { Content } from '@/lib/migration/page';
import { NO_PROGRESS } from '@/lib/model/progress';
import { EMPTY_QUERY } from '@/lib/model/query';
import { buildView, forChanges } from '@/lib/query/build-view';
import { listOf, SITE } from '../query/source';

const NEW = 'https://new.example';
const TEAS = ['assam', 'sencha', 'oolong'];

function sites(oldPaths: string[], newPaths: string[]) {
  const fresh = listOf(...newPaths.map((path) => NEW + path));
  fresh.records.scan.origin = NEW;
  return pairLists(listOf(...oldPaths), fresh, 'migration', NO_PROGRESS);
}

/** Each old page's target and reason, its candidates after a "?", or its kind. `said` is by whole URL. */
async function plan(
  old: string[],
  fresh: string[],
  fields: Partial<Matching> = {},
  said: Record<string, Content> = {},
) {
  const contents = { stamps: 0, load: async () => new Map(Object.entries(said)) };
  const comparison = await Comparison.of(await sites(old, fresh), { ...LOOSE, ...fields }, NO_PROGRESS, contents);
  const { view } = buildView([comparison.redirects()], forChanges(EMPTY_QUERY), undefined, []);
  const rows = view.segments
    .flatMap(({ rows, notes }) => Array.from(rows, (row) => notes?.(row).change))
    .map((change) => {
      const { target, candidates = [], match } = change?.redirect ?? {};
      if (change?.kind === 'matched') return `${target} ${match}`;
      return change?.kind === 'ambiguous' ? `? ${candidates.join(' ')}` : `${change?.kind}`;
    });
  return { rows: rows.map((row) => row.replaceAll(NEW, '')), ...comparison.result(forChanges(EMPTY_QUERY)) };
}

const teas = (pattern: string): string[] =>
  TEAS.map((name, at) => pattern.replace('*', name).replace('N', String(at + 1)));

test.each([
  ['/tea/*.html', '/tea/*', ['ending .html ']],
  ['/tea/*/index.php', '/tea/*/', ['ending /index.php ']],
  ['/news/2023/0N/*', '/news/*', ['date']],
  ['/tea/*', '/shop/leaves/*', ['folder /tea/ /shop/leaves/']],
  ['/Loose_*', '/loose-*', ['spelling']],
  ['/gr%C3%BCner-*', '/gruener-*', ['spelling']],
  ['/item.php?id=70N', '/p/*-70N', ['id']],
  ['/?p=70N', '/p/*-70N', ['id']],
  ['/news/2023-0N-09-*.htm', '/journal/*', ['folder /news/ /journal/', 'ending .htm ', 'date']],
])('pages that move from %s to %s teach their rules', async (from, to, ids) => {
  const { rows, rules, counts } = await plan(teas(from), ['/', ...teas(to)]);
  expect(rows).toEqual(teas(`${to} rule`));
  expect(rules.map(({ id, count }) => [id, count])).toEqual(ids.map((id) => [id, 3]));
  expect(counts.added).toBe(1);
});

test('the pages of a rule that is switched off are left to review', async () => {
  const { rows, rules } = await plan(teas('/*.html'), teas('/*'), { off: ['ending .html '] });
  expect([rows, rules]).toMatchObject([teas('? /*'), [{ count: 3, isOn: false }]]);
});

test('a dropped page does not follow its slug into another part of the site', async () => {
  const { rows } = await plan([...teas('/tea/*'), '/tea/mint'], [...teas('/leaves/*'), '/soap/mint']);
  expect(rows.at(-1)).toBe('? /soap/mint');
});

test('languages stay apart', async () => {
  const { rows } = await plan(['/en/a/green-tea', '/de/a/green-tea'], ['/en/b/green-tea', '/de/b/kontakt']);
  expect(rows).toEqual(['/en/b/green-tea words', 'removed']);
});

test('a site of one language may drop or gain its folder', async () => {
  expect((await plan(teas('/en/*'), teas('/*'))).rows).toEqual(teas('/* rule'));
  expect((await plan(teas('/*'), teas('/en/*'))).rows).toEqual(teas('/en/* rule'));
});

test('pages that were merged lead to one page, also one that has its match', async () => {
  const { rows } = await plan(['/brewing', ...teas('/brewing-*')], ['/brewing', '/contact']);
  expect(rows).toEqual(['/brewing exact', ...TEAS.map(() => '/brewing words')]);
});

test('neither the home page, another route nor the next model is filled in', async () => {
  const old = ['/?p=12', '/thanks', '/app#/one', '/app#/two', '/steel-travel-kettle-with-lid-15'];
  const { rows } = await plan(old, ['/', '/app#/one', '/steel-travel-kettle-with-lid-16']);
  expect(rows).toEqual(['removed', 'removed', '/app#/one exact', '? /app#/one', '? /steel-travel-kettle-with-lid-16']);
});

test.each([
  ['another colour', ['/cotton-oxford-shirt-slim-fit-blue'], ['/cotton-oxford-shirt-slim-fit-red']],
  [
    'another town',
    ['leeds', 'york', 'bath'].map((town) => `/emergency-plumber-in-${town}`),
    ['/emergency-plumber-in-hull'],
  ],
  ['another query', ['/item?sku=two'], ['/item?sku=one']],
  ['the script without its query', teas('/index.php?tea=*'), ['/index.php']],
  ['the same page number of another list', teas('/blog/page/N'), teas('/shop/page/N')],
  [
    'the post of another year',
    ['/2019/12/greetings', '/2020/12/greetings', ...teas('/2021/01/*')],
    ['/greetings', ...teas('/*')],
  ],
  ['the product of which it is a part', ['/a/linen-sofa-cover', '/a/linen-sofa'], ['/b/linen-sofa', '/b/rug']],
])('a dropped page is not led to %s', async (_, old, fresh) => {
  expect((await plan(old, fresh)).rows[0]).toMatch(/^\? |^removed$/);
});

test('a home page leads to the home page of its language', async () => {
  const { rows } = await plan(['/de/', '/fr/index.html'], ['/de-de/', '/fr-fr/']);
  expect(rows).toEqual(['/de-de/ home', '/fr-fr/ home']);
});

test('a page keeps its match where an id follows its slug', async () => {
  expect((await plan(teas('/loose-*'), teas('/loose-*/p/880N'))).rows).toEqual(teas('/loose-*/p/880N words'));
});

test('each version of the docs leads to its own', async () => {
  const { rows } = await plan([...teas('/v1/*'), ...teas('/v2/*')], [...teas('/2.x/*'), ...teas('/1.x/*')]);
  expect(rows).toEqual([...teas('/1.x/* rule'), ...teas('/2.x/* rule')]);
});

test.each<[string, Content, Content]>([
  ['sku', { sku: 'T-1' }, { sku: 'T-2' }],
  ['name', { name: 'Cast iron pot' }, { name: 'Bamboo whisk' }],
  ['text', { text: 'Warm the pot before the leaves go in.' }, { text: 'We ship on weekdays.' }],
])('a page that was read is found by its %s', async (match, same, other) => {
  const said = { [`${SITE}/a`]: same, [`${NEW}/b`]: other, [`${NEW}/c`]: same };
  expect((await plan(['/a'], ['/b', '/c'], {}, said)).rows).toEqual([`/c ${match}`]);
});

test('a product with the same name and another SKU is only offered', async () => {
  const said = { [`${SITE}/a`]: { name: 'Pot', sku: '1' }, [`${NEW}/b`]: { name: 'Pot', sku: '2' } };
  expect((await plan(['/a'], ['/b'], {}, said)).rows).toEqual(['? /b']);
});

test('a product with the same text in another colour is only offered', async () => {
  const text = 'Woven from long cotton, with a button-down collar.';
  const said = {
    [`${SITE}/a`]: { name: 'Oxford shirt, blue', text },
    [`${NEW}/b`]: { name: 'Oxford shirt, red', text },
  };
  expect((await plan(['/a'], ['/b'], {}, said)).rows).toEqual(['? /b']);
});

test('a choice does not start the matching again', async () => {
  const lists = await sites(teas('/a/*'), teas('/b/*'));
  const [first, second] = [vi.fn(), vi.fn()];
  await Comparison.of(lists, LOOSE, first);
  const chosen = await Comparison.of(lists, { ...LOOSE, choices: { [`${SITE}/a/assam`]: '' } }, second);
  expect(first).toHaveBeenCalled();
  expect(second).not.toHaveBeenCalled();
  expect(chosen.result(forChanges(EMPTY_QUERY)).counts).toMatchObject({ matched: 2, removed: 1 });
});
