import { expect } from 'vitest';
import { test } from '../support/fixtures';
import { held, startSite } from '../support/site';
import { serveParts, sitemapIndex, urlset } from '../support/sitemaps';

test('a worker killed inside a file reads that file again and no other', async ({ lantern, site }) => {
  const { urls, body } = serveParts(site, 2, 10_000);
  site.serve({ '/part-2.xml': (_, response) => void response.write(body(2).slice(0, -1000)) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await expect.poll(() => panel.text('view-files')).toBe('2 of 3 files read');
  await expect.poll(async () => (await panel.scan()).urls).toBeGreaterThan(10_000);
  site.serve({ '/part-2.xml': body(2) });
  await lantern.killWorker();
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual(urls);
  expect(await panel.text('status')).toContain('20,000 URLs in 3 files');
  expect(['/index.xml', '/part-1.xml', '/part-2.xml'].map(site.hits)).toEqual([1, 1, 2]);
});

test('two windows scan two sites at once, each in its own panel', async ({ lantern, site, onTestFinished }) => {
  const other = await startSite('other.test');
  onTestFinished(other.close);
  const slow = held(urlset([site.url('/slow')]));
  site.serve({ '/sitemap.xml': slow.route });
  const { urls } = serveParts(other, 2, 2);
  const first = await lantern.scanInPanel(site.url('/'));
  const second = await lantern.scanInPanel(other.url('/'), await lantern.newWindow());
  await second.reaches('complete');
  expect((await first.scan()).state).toBe('running');
  slow.release();
  await first.reaches('complete');
  expect(await first.copy()).toEqual([site.url('/slow')]);
  expect(await second.copy()).toEqual(urls);
});

test('going offline pauses the scan, and coming back finishes it', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 2, 2);
  const index = held(sitemapIndex([site.url('/part-1.xml'), site.url('/part-2.xml')]));
  site.serve({ '/index.xml': index.route });
  const panel = await lantern.scanInPanel(site.url('/'));
  const setOffline = async (offline: boolean): Promise<void> => {
    const offscreen = await lantern.browser.waitForTarget((each) => each.url().endsWith('/offscreen.html'));
    await (await offscreen.asPage()).setOfflineMode(offline);
    await lantern.inWorker(async ({ client }) => {
      await client.send('Network.enable');
      await client.send('Network.emulateNetworkConditions', {
        offline,
        latency: 0,
        downloadThroughput: -1,
        uploadThroughput: -1,
      });
    });
    await panel.page.setOfflineMode(offline);
  };
  await expect.poll(() => site.hits('/index.xml')).toBe(1);
  await setOffline(true);
  try {
    index.release();
    await panel.reaches('paused');
    expect(await panel.text('notice')).toBe('This computer is offline. More Continue');
  } finally {
    await setOffline(false);
  }
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual(urls);
});

test('a full disk is named, harms no stored scan, and Continue works once there is room', async ({ lantern, site }) => {
  const { urls, body } = serveParts(site, 2, 2);
  const second = held(body(2));
  site.serve({ '/part-2.xml': second.route, 'stored.test/robots.txt': '' });
  site.serve({ 'stored.test/sitemap.xml': urlset([site.url('/kept', 'stored.test')]) });
  const before = await lantern.clickToolbar(site.url('/', 'stored.test'));
  const stored = await before.reaches('complete', 1);
  await before.close();

  const panel = await lantern.scanInPanel(site.url('/'));
  await expect.poll(() => panel.text('view-files')).toBe('2 of 3 files read');
  // Every write fails, even the one that would record the failure.
  const freeSpace = await lantern.inWorker((worker) =>
    worker.evaluateHandle(() => {
      const { put, add } = IDBObjectStore.prototype;
      const fail = (): never => {
        throw new DOMException('The disk is full.', 'QuotaExceededError');
      };
      Object.assign(IDBObjectStore.prototype, { put: fail, add: fail });
      return () => void Object.assign(IDBObjectStore.prototype, { put, add });
    }),
  );
  try {
    second.release();
    await panel.reaches('error', 2);
    expect(await panel.text('notice')).toBe(
      'The disk is full. Nothing more is stored until you free some space and continue. Continue',
    );
    expect(await panel.texts('stop')).toEqual([]);
  } finally {
    await freeSpace.evaluate((restore) => restore());
  }
  await panel.click('continue');
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual(urls);
  const after = await lantern.clickToolbar(site.url('/', 'stored.test'));
  expect(await after.reaches('complete')).toEqual(stored);
  expect(await after.copy()).toEqual([site.url('/kept', 'stored.test')]);
});
