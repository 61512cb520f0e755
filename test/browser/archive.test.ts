import { expect, onTestFinished } from 'vitest';
import { cdxAddress } from '@/lib/read/page/lists';
import { expectAccessible } from '../support/accessible';
import { politePaths } from '../support/exploring';
import { test } from '../support/fixtures';
import type { Lantern } from '../support/lantern';
import { type Site, startSite } from '../support/site';
import type { View } from '../support/view';

/** Points the options at a CDX server on loopback, and only then opens the panel. */
async function withArchive(lantern: Lantern, site: Site): Promise<{ archive: Site; panel: View; query: string }> {
  const { host, hostname } = new URL(site.origin);
  const archive = await startSite(`cdx-${hostname}`);
  onTestFinished(archive.close);
  const endpoint = archive.url('/cdx');
  await lantern.acceptPrompts();
  const options = await lantern.openInTab('options.html');
  await options.fill('archive-endpoint', endpoint);
  await options.page.keyboard.press('Enter');
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('none');
  await expect.poll(() => panel.text()).toContain(`This sends the name ${host} to ${new URL(endpoint).host}.`);
  expect(archive.requests).toEqual([]);
  return { archive, panel, query: cdxAddress(endpoint, host, '/').slice(archive.origin.length) };
}

test('the archive loads more by resume key, slowly, and labels its rows', async ({ lantern, site }) => {
  const { archive, panel, query } = await withArchive(lantern, site);
  const next = `${query}&resumeKey=test%29%2Fold+2001%21`;
  archive.serve({
    [query]: JSON.stringify([['original'], [site.url('/old')], [], ['test%29%2Fold+2001%21']]),
    [next]: { status: 500 },
  });
  await panel.click('try-archive');
  await panel.reaches('complete', 1);
  await panel.click('archive-more');
  await panel.reaches('partial', 1);
  expect(await panel.text('status')).toContain('1 of 2 files failed');
  await expectAccessible(panel, 'archive-partial');
  archive.serve({ [next]: JSON.stringify([['original'], [site.url('/older')]]) });
  await panel.click('retry');
  await panel.reaches('complete', 2);
  expect(politePaths(archive, 1, 2500)).toEqual([query, next, next]);
  await expect
    .poll(() => panel.texts('row'))
    .toEqual(['/old archived, possibly gone', '/older archived, possibly gone']);
  expect(await panel.texts('archive-more')).toEqual([]);
  expect(site.hits('/old')).toBe(0);
});

test('an archive that refuses, talks nonsense or has nothing is asked once for each click', async ({
  lantern,
  site,
}) => {
  const { archive, panel, query } = await withArchive(lantern, site);
  const verdict = await panel.text('notice');
  for (const [reply, words] of [
    [{ status: 429, headers: { 'retry-after': '1' } }, 'The server answered 429.'],
    [{ status: 404 }, 'Not found (404).'],
    ['<h1>Closed today</h1>', 'The answer is not a CDX table.'],
    ['[]', 'Nothing was found.'],
  ] as const) {
    const before = archive.hits(query);
    archive.serve({ [query]: reply });
    await panel.click('try-archive');
    await expect.poll(() => panel.texts('try-archive-outcome')).toEqual([words]);
    await panel.reaches('none');
    expect(archive.hits(query)).toBe(before + 1);
    expect(await panel.text('notice')).toBe(verdict);
  }
  await expectAccessible(panel, 'archive-empty');
});

test('a server that the options replace hears no more of the site', async ({ lantern, site }) => {
  const { archive, panel, query } = await withArchive(lantern, site);
  const other = await startSite('other-cdx.test');
  onTestFinished(other.close);
  archive.serve({ [query]: { status: 500 } });
  other.serve({ [query]: '[]' });
  await panel.click('try-archive');
  await expect.poll(() => panel.texts('try-archive-outcome')).toEqual(['The server answered 500.']);
  const options = await lantern.openInTab('options.html');
  await options.fill('archive-endpoint', other.url('/cdx'));
  await options.page.keyboard.press('Enter');
  await lantern.tab.bringToFront();
  // Test pages are told that they never lose the focus, so its return is played by hand.
  const refocused = (): Promise<string> =>
    panel.page.evaluate('dispatchEvent(new Event("focus"))').then(() => panel.text());
  await expect.poll(refocused).toContain(`to ${new URL(other.origin).host}.`);
  await panel.click('try-archive');
  await expect.poll(() => panel.texts('try-archive-outcome')).toEqual(['Nothing was found.']);
  expect([archive.hits(query), other.hits(query)]).toEqual([1, 1]);
});
