import { expect, test } from 'vitest';
import { DEFAULT_CRAWL } from '@/lib/model/limits';
import type { Exploration } from '@/lib/model/source';
import { summarize } from '@/lib/model/summary';
import { cdxAddress, cdxNextAddress } from '@/lib/read/page/lists';
import { Harness } from './harness';
import { SITE } from './mock-network';

const ENDPOINT = 'https://archive.example/cdx';
const QUERY = cdxAddress(ENDPOINT, new URL(SITE).host, '/');
const ARCHIVE = { source: 'archive', endpoint: ENDPOINT, path: '/' } as const;
const CRAWL = { source: 'crawl', pageUrl: `${SITE}/start`, limits: DEFAULT_CRAWL } as const;
const NOT_FOUND = { kind: 'http-error', status: 404 };

async function tried(site: Harness, wanted: Exploration) {
  await site.command({ kind: 'explore', wanted });
  return summarize(await site.records()).sources;
}

test.each([ARCHIVE, CRAWL, { source: 'page-map', url: `${SITE}/overview` } as const])(
  'a dead first address of the $source is told apart from an empty result',
  async (wanted) => {
    const site = new Harness({});
    await site.scan();
    expect((await tried(site, wanted))[wanted.source]).toMatchObject({ entries: 0, failure: NOT_FOUND });
    expect((await site.records()).scan.state).toBe('none');
  },
);

test('missing usual feeds and dead links on the way are no failure of their source', async () => {
  const site = new Harness({
    '/start': { headers: { 'content-type': 'text/html' }, body: '<a href="/dead">Link</a>' },
  });
  await site.scan();
  await tried(site, { source: 'feed', pageUrl: SITE, feeds: [] });
  expect(await tried(site, CRAWL)).toEqual({ feed: { pending: 0, entries: 0 }, crawl: { pending: 0, entries: 1 } });
  expect(site.network.requested).toContain('/dead');
});

test.each([400, 404])(
  'an archive that answers %i to "load more" leaves a partial list, and is retried',
  async (status) => {
    const next = cdxNextAddress(QUERY, 'key');
    const site = new Harness({
      [QUERY]: JSON.stringify([['original'], [`${SITE}/old`], [], ['key']]),
      [next]: { status },
    });
    await site.scan();
    await tried(site, ARCHIVE);
    expect((await site.command({ kind: 'explore', wanted: { source: 'archive-more' } })).state).toBe('partial');
    site.network.routes[next] = JSON.stringify([['original'], [`${SITE}/older`]]);
    expect((await site.command({ kind: 'retry', cookies: false })).state).toBe('complete');
    expect(await site.list()).toEqual(['/old', '/older']);
  },
);

test('a mistyped archive server that is corrected leaves no failure, and is asked again only by name', async () => {
  const mistyped = { ...ARCHIVE, endpoint: `${ENDPOINT}x` };
  const site = new Harness({ [QUERY]: JSON.stringify([['original'], [`${SITE}/old`]]) });
  const asked = (): number => site.network.requested.filter((url) => url.startsWith(mistyped.endpoint)).length;
  await site.scan();
  await tried(site, mistyped);
  expect(await tried(site, ARCHIVE)).toEqual({ archive: { pending: 0, entries: 1 } });
  expect((await site.command({ kind: 'retry', cookies: false })).state).toBe('complete');
  expect(asked()).toBe(1);
  await tried(site, mistyped);
  expect(asked()).toBe(2);
});
