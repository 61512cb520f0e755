// Each test has a browser of its own, in which no thread runs yet.
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import type { ShownScan } from '../support/base-view';
import { test } from '../support/fixtures';
import { launch } from '../support/lantern';
import { held, type Site } from '../support/site';
import { serveLargeGzip } from '../support/sitemaps';

const HEAR_PORTS = `{
  const { start } = MessagePort.prototype;
  globalThis.heard = { messages: 0, characters: 0 };
  MessagePort.prototype.start = function () {
    this.onmessage = ({ data }) => {
      heard.messages++;
      heard.characters += data.value?.value?.text?.length ?? 0;
    };
    start.call(this);
  };
}`;

/** Scans until the thread has answered, and only then sends the second file, or all but its `lacking` last bytes. */
async function scanWithThread(site: Site, lacking = 0) {
  const lantern = await launch();
  onTestFinished(() => lantern.close());
  const inWorker = (script: string) => lantern.inWorker((worker) => worker.evaluate(script));
  const { urls, second } = serveLargeGzip(site);
  const [answered, ending] = [held(''), held('')];
  site.serve({
    async '/part-2.xml'(request, response) {
      await answered.route(request, response);
      site.serve({ '/part-2.xml': gzipSync(second) });
      if (!lacking) return gzipSync(second);
      response.write(gzipSync(second).subarray(0, -lacking));
      await ending.route(request, response);
      return void response.end(gzipSync(second).subarray(-lacking));
    },
  });
  await inWorker(HEAR_PORTS);
  // On a granted host the service worker makes its own requests, so the offscreen document has only the thread.
  await lantern.acceptPrompts();
  const panel = await lantern.openInTab('sidepanel.html?scan=0');
  await panel.fill('address', site.origin);
  await panel.click('scan-address');
  await expect.poll(() => inWorker('heard.messages')).toBe(1);
  answered.release();
  await expect.poll(() => inWorker('heard.characters')).toBeGreaterThan(0);
  const hosts = () => lantern.browser.targets().filter((each) => each.url().endsWith('/offscreen.html'));
  return { lantern, panel, urls, second, inWorker, hosts, sendRest: ending.release };
}

test('a large gzipped site is inflated in a second thread, which ends with the worker', async ({ site }) => {
  const { lantern, panel, urls, second, inWorker, hosts } = await scanWithThread(site);
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual(urls);
  expect(await inWorker('heard.characters')).toBe(second.length);
  expect(hosts()).toHaveLength(1);
  await lantern.killWorker();
  await expect.poll(hosts).toHaveLength(0);
});

test('Stop ends a file that the second thread waits for, and Continue reads it again', async ({ site }) => {
  const { panel, urls } = await scanWithThread(site, 100);
  await panel.click('stop');
  await panel.reaches('paused');
  await panel.click('continue');
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual(urls);
});

test('a worker killed while the second thread has a file reads it again, and starts a new thread', async ({ site }) => {
  const { lantern, panel, urls, hosts } = await scanWithThread(site, 100);
  const [old] = hosts();
  await lantern.killWorker();
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual(urls);
  await expect.poll(() => hosts().map((each) => each === old)).toEqual([false]);
});

test.for(['document', 'worker'])('a scan loses nothing when the offscreen %s dies', async (victim, { site }) => {
  const { lantern, panel, urls, inWorker, sendRest } = await scanWithThread(site, 100);
  const threads = () => lantern.browser.targets().filter((each) => each.url().endsWith('/unpack-worker.js'));
  await expect.poll(() => threads().length).toBe(1);
  const [old] = threads();
  if (victim === 'document') await inWorker('chrome.offscreen.closeDocument()');
  else {
    const thread = await lantern.browser.waitForTarget((each) => each.url().endsWith('/unpack-worker.js'));
    await (await thread.createCDPSession()).send('Runtime.evaluate', { expression: 'setTimeout(close)' });
  }
  await expect.poll(() => threads().map((each) => each === old)).toEqual([false]);
  sendRest();
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual(urls);
  expect(site.requests.filter(({ path }) => path === '/part-2.xml')).toHaveLength(1);

  const { id } = await panel.scan();
  await inWorker('heard.characters = 0');
  await panel.click('rescan');
  await expect.poll(() => panel.scan()).toSatisfy((scan: ShownScan) => scan.id !== id && scan.state === 'complete');
  expect(await panel.copy()).toEqual(urls);
  expect(await inWorker('heard.characters')).toBeGreaterThan(0);
});
