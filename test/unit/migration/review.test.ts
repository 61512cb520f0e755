import { expect, test } from 'vitest';
import { searchPages } from '@/lib/migration/search-pages';
import { likelySites } from '@/lib/migration/stored-plan';
import type { Scan } from '@/lib/model/scan';
import { listOf, SITE, short } from '../query/source';

const { table } = listOf('/', '/shop/pots/iron', '/shop/pots', { url: '/p/17', title: 'Clay pot' });

test.each([
  ['pot', ['/p/17', '/shop/pots', '/shop/pots/iron']],
  ['example', []],
  [`${SITE}/shop/pots`, ['/shop/pots', '/shop/pots/iron']],
  ['/shop', ['/shop/pots', '/shop/pots/iron', '/shop unlisted']],
  ['https://partner.example/pots', ['https://partner.example/pots unlisted']],
])('a search of the new site for %s offers %j', (text, offers) => {
  const found = searchPages(table, SITE, text, 9);
  expect(found.map(({ url, isUnlisted }) => short(url) + (isUnlisted ? ' unlisted' : ''))).toEqual(offers);
});

const scans = ['live', 'preview', 'preview', 'live'].map(
  (origin, at) => ({ id: 4 - at, startedAt: 4 - at, origin }) as Scan,
);

test.each([
  ['without a plan, the site scanned before the open one', undefined, 3, [1, 3]],
  ['after a rescan of the new site, that scan', { old: 1, fresh: 2 }, 3, [1, 3]],
  ['after the launch, the scans from before it', { old: 1, fresh: 3 }, 4, [1, 3]],
  ['the list of the last plan', { fresh: 3 }, 3, ['list', 3]],
])('the form proposes, %s', (_, planned, openId, ids) => {
  const open = scans.find(({ id }) => id === openId) as Scan;
  const { old, fresh } = likelySites([{ off: [], choices: {}, scans: planned }], scans, open);
  expect([typeof old === 'object' ? old.id : old, fresh.id]).toEqual(ids);
});
