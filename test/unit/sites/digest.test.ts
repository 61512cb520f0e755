import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { DAY } from '@/lib/model/limits';
import { collectDigest, hasDigestNews, otherChanges, priceMoves } from '@/lib/sites/digest';
import { siteRecords } from '@/lib/sites/records';
import { newSite } from '@/lib/sites/site';
import { writeDigest } from '@/lib/sites/write-digest';
import { entry, profileWith, SHOP, TARGET } from './logs';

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

const RIVAL = 'https://rival.example';
const comparedOn = (day) => ({ journal: { against: { scanId: 1, page: 0 } }, figures: { at: day * DAY } });

/** What the digest says of a rival, beside a shop with news on the 15th day. */
async function rivalIn(period, fields) {
  const store = await profileWith([entry(15, 'added', 'oak')]);
  await siteRecords(store).update(RIVAL, () => ({ site: { ...newSite(RIVAL, TARGET), ...fields } }));
  return (await collectDigest(store, [SHOP, RIVAL], period, 20 * DAY)).sites[1];
}

test("news that was opened before saving still counts on the digest's days", async () => {
  const tallies = [2, 19].map((day, page) => ({ page, at: day * DAY, size: 1, counts: { added: 1 } }));
  const { entries, unlisted } = await rivalIn('unseen', { ...comparedOn(19), tallies, seenAt: 19 * DAY });
  expect([entries, unlisted]).toEqual([[], { added: 1 }]);
});

test.each([
  ['was scanned only once', { figures: { at: 19 * DAY } }, false],
  ['was last scanned before the period', comparedOn(2), false],
  ['was compared in the period', comparedOn(14), true],
])('whether a site that %s can be said to have no changes', async (_, fields, expected) => {
  expect((await rivalIn('week', fields)).wasCompared).toBe(expected);
});

test('an outage is worth a digest, and a site that never had a sitemap is not', () => {
  const site = { ...newSite(SHOP, TARGET), gap: { blindSpot: { kind: 'unfinished' } } };
  expect([{ ...site, ...comparedOn(19) }, site].map((each) => hasDigestNews(each, 'week'))).toEqual([true, false]);
});
