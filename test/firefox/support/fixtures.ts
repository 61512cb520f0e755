// `test` for Firefox: one browser for each file, and a new site for each test.
import { test as base } from '../../support/fixtures';
import { type Firefox, launchFirefox } from './firefox';

export const test = base.extend<{ sharedFirefox: Firefox; firefox: Firefox }>({
  sharedFirefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const firefox = await launchFirefox();
      await use(firefox);
      await firefox.close();
    },
    { scope: 'file' },
  ],
  async firefox({ sharedFirefox }, use) {
    await use(sharedFirefox);
    await sharedFirefox.reset();
  },
});
