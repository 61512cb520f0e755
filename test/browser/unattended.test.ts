// Each test has a browser of its own, and attaches no debugger that would keep the worker alive.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { test } from '../support/fixtures';
import { launch } from '../support/lantern';
import { held } from '../support/site';
import { serveParts } from '../support/sitemaps';
import { waitUntil } from '../support/wait';

const SLOW_SECONDS = 36;

test('a scan of more than 30 seconds finishes with no page open', async ({ site, onTestFinished }) => {
  const { urls, body } = serveParts(site, 1, 5000);
  let isSent = false;
  site.serve({
    async '/part-1.xml'(_, response) {
      const xml = body(1);
      const step = Math.ceil(xml.length / SLOW_SECONDS);
      for (let at = 0; at < xml.length; at += step) {
        response.write(xml.slice(at, at + step));
        await sleep(1000);
      }
      response.end();
      isSent = true;
      return undefined;
    },
  });
  const lantern = await launch();
  onTestFinished(() => lantern.close());
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('running');
  await popup.close();
  await waitUntil('the end of the file', () => isSent, Boolean, 2 * SLOW_SECONDS * 1000);
  const later = await lantern.clickToolbar();
  await later.reaches('complete');
  expect(await later.copy()).toEqual(urls);
  expect(site.hits('/part-1.xml')).toBe(1);
});

test('a browser restarted in mid-scan loses no finished file', async ({ site, onTestFinished }) => {
  const { urls, body } = serveParts(site, 2, 2);
  const second = held(body(2));
  site.serve({ '/part-2.xml': second.route });
  const profileDir = await mkdtemp(join(tmpdir(), 'lantern-profile-'));
  let lantern = await launch({ profileDir });
  onTestFinished(async () => {
    await lantern.close();
    await rm(profileDir, { recursive: true, force: true, maxRetries: 3 });
  });
  const before = await lantern.clickToolbar(site.url('/'));
  await waitUntil(
    'the first file',
    () => before.text(),
    (text) => text.includes('2 of 3 files'),
  );
  const { id } = await before.scan();
  await lantern.close();
  second.release();

  lantern = await launch({ profileDir });
  const after = await lantern.clickToolbar(site.url('/'));
  expect((await after.reaches('complete')).id).toBe(id);
  expect(await after.copy()).toEqual(urls);
  expect(['/index.xml', '/part-1.xml', '/part-2.xml'].map(site.hits)).toEqual([1, 1, 2]);
});
