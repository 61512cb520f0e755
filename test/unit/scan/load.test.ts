import { expect, test } from 'vitest';
import { Harness, page } from './harness';
import { SITE } from './mock-network';
import { index, shop } from './samples';

test('a new scan of a site ends the one before it, so Stop leaves none', async () => {
  const site = new Harness({ ...shop(3), '/index.xml': { delayMs: 5000, body: index('/0.xml') } });
  for (let press = 0; press < 5; press++) site.id = await site.runner.start(page(), { budget: 'full' });
  await site.command({ kind: 'stop' });
  expect((await site.store.scans()).map(({ state }) => state)).toEqual(Array(5).fill('paused'));
  expect(site.network.requested).not.toContain('/0.xml');
});

test('what is written for a file does not grow with the number of hosts', async () => {
  const origins = Array.from({ length: 60 }, (_, at) => SITE.replace('//', `//city${at}.`));
  const site = new Harness({ ...shop(0), '/index.xml': index(...origins.map((origin) => `${origin}/map.xml`)) });
  for (const origin of origins) site.network.denied.add(origin);
  let written = 0;
  site.store.fault = ({ robots = [] }) => {
    written += robots.length;
    return undefined;
  };
  expect((await site.scan()).state).toBe('needs-access');
  expect(written).toBe(61);
});
