import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { held } from '../support/site';
import { serveLargeGzip } from '../support/sitemaps';
import { launchFirefox } from './support/firefox';
import { test } from './support/fixtures';
import { FirefoxView } from './support/view';

const HEAR_PORTS = `void Cu.exportFunction(
  function () {
    this.onmessage = ({ data }) => {
      content.messages = (content.messages ?? 0) + 1;
      content.characters = (content.characters ?? 0) + (data.value?.value?.text?.length ?? 0);
    };
  },
  content.wrappedJSObject.MessagePort.prototype,
  { defineAs: 'start' },
)`;

const KEEP_WORKERS = `void Cu.exportFunction(
  function (lock, ports) {
    content.workers = [...(content.workers ?? []), this];
    content.Worker.prototype.postMessage.call(this, lock, [ports[0]]);
  },
  content.wrappedJSObject.Worker.prototype,
  { defineAs: 'postMessage' },
)`;

test('a large gzipped site is inflated in a second thread', async ({ firefox, site }) => {
  const { urls, second } = serveLargeGzip(site);
  const last = held(gzipSync(second));
  site.serve({ '/part-2.xml': last.route });
  const background = new FirefoxView(firefox, 'background');
  await background.evaluate(HEAR_PORTS);
  const sidebar = await firefox.scanInSidebar(site.url('/'));
  await expect.poll(() => background.evaluate('content.messages')).toBe(1);
  last.release();
  await sidebar.reaches('complete');
  expect(await sidebar.copy()).toEqual(urls);
  expect(await background.evaluate('content.characters')).toBe(second.length);
});

test('a scan loses nothing when the second thread dies', async ({ site, onTestFinished }) => {
  // A browser of its own, since the thread of the test before may still be alive.
  const firefox = await launchFirefox();
  onTestFinished(() => firefox.close());
  const { urls, second } = serveLargeGzip(site);
  const [start, ending] = [held(''), held('')];
  site.serve({
    async '/part-2.xml'(request, response) {
      await start.route(request, response);
      response.write(gzipSync(second).subarray(0, -100));
      await ending.route(request, response);
      response.end(gzipSync(second).subarray(-100));
    },
  });
  const background = new FirefoxView(firefox, 'background');
  await background.evaluate(HEAR_PORTS);
  await background.evaluate(KEEP_WORKERS);
  const sidebar = await firefox.scanInSidebar(site.url('/'));
  await expect.poll(() => background.evaluate('content.messages')).toBe(1);
  start.release();
  await expect.poll(() => background.evaluate('content.characters')).toBeGreaterThan(0);
  await background.evaluate('content.workers[0].terminate()');
  await expect.poll(() => background.evaluate('content.workers.length')).toBe(2);
  ending.release();
  await sidebar.reaches('complete');
  expect(await sidebar.copy()).toEqual(urls);
});
