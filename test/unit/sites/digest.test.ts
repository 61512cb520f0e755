import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { DAY } from '@/lib/model/limits';
import { collectDigest, otherChanges, priceMoves } from '@/lib/sites/digest';
import { writeDigest } from '@/lib/sites/write-digest';
import { entry, profileWith, SHOP } from './logs';

const price = (day, name, before, after) => entry(day, 'price', name, { before, after, currency: 'EUR' });
const digestOf = async (entries, period, fields = {}) =>
  collectDigest(await profileWith(entries, fields), [SHOP], period, 20 * DAY);

test('the table has a row for each unseen change of the watched part, and a title stays text', async () => {
  const log = [
    entry(1, 'added', 'seen'),
    entry(2, 'added', 'oak', { title: '=1+1' }),
    entry(3, 'added', 'blog', { outside: true }),
    price(4, 'oak', 10, 0),
  ];
  const { sites, upTo } = await digestOf(log, 'unseen', { seenAt: DAY });
  expect((await (await writeDigest(sites, 'csv')).text.text()).trim().split('\r\n')).toEqual([
    'site,url,change,seen,before,after,currency,title',
    `${SHOP},${SHOP}/oak,added,1970-01-03T00:00:00Z,,,,"'=1+1"`,
    `${SHOP},${SHOP}/oak,price,1970-01-05T00:00:00Z,10,0,EUR,`,
  ]);
  expect(upTo).toEqual({ [SHOP]: 4 * DAY });
});

test('a digest of seven days does not mark older news as seen', async () => {
  const log = [entry(1, 'added', 'old'), entry(19, 'added', 'new')];
  expect((await digestOf(log, 'week')).upTo).toEqual({});
  expect((await digestOf(log, 'week', { seenAt: DAY })).upTo).toEqual({ [SHOP]: 19 * DAY });
});

test('the page has the largest price move first, up or down, and no change twice', async () => {
  const log = [price(1, 'a', 900, 810), price(2, 'b', 10, 15), price(3, 'c', 10, 7), entry(4, 'removed', 'd')];
  const { sites } = await digestOf(log, 'all');
  expect([...priceMoves(sites), ...otherChanges(sites[0]).flat()].map(({ url }) => url.at(-1))).toEqual([...'bcad']);
});
