import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { held } from '../support/site';
import { serveLargeGzip } from '../support/sitemaps';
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
