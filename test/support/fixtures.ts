// `test` for browser tests: one browser for each file, and a new site for each test.
import { test as base } from 'vitest';
import { type Lantern, type LaunchOptions, launch } from './lantern';
import { type Site, startSite } from './site';

let sites = 0;

export function testWith(options: LaunchOptions) {
  return base.extend<{ sharedLantern: Lantern; lantern: Lantern; site: Site }>({
    sharedLantern: [
      // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
      async ({}, use) => {
        const lantern = await launch(options);
        await use(lantern);
        await lantern.close();
      },
      { scope: 'file' },
    ],
    async lantern({ sharedLantern }, use) {
      await use(sharedLantern);
      await sharedLantern.reset();
    },
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async site({}, use) {
      // Pace, cookies and grants go by host name, so no two tests share one.
      const site = await startSite(`shop${++sites}.test`);
      await use(site);
      site.close();
    },
  });
}

export const test = testWith({});
