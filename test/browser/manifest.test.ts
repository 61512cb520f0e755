import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Browser as Api } from 'wxt/browser';
import { test } from '../support/fixtures';
import { BUILD_DIR } from '../support/lantern';

declare const chrome: typeof Api;

const text = readFileSync(join(BUILD_DIR, 'manifest.json'), 'utf8');

test('the extension asks for these permissions and no others', () => {
  const reach = Object.entries(JSON.parse(text)).filter(([key]) =>
    /permissions|content_scripts|externally_connectable|web_accessible_resources/.test(key),
  );
  expect(Object.fromEntries(reach)).toEqual({
    permissions: [
      'activeTab',
      'alarms',
      'contextMenus',
      'declarativeNetRequestWithHostAccess',
      'scripting',
      'storage',
      'unlimitedStorage',
      'offscreen',
      'sidePanel',
    ],
    optional_permissions: ['notifications', 'webRequest'],
    optional_host_permissions: ['*://*/*'],
  });
});

test('installing it shows no warning', async ({ lantern }) => {
  const warningsFor = (manifest: string): Promise<string[]> =>
    lantern.inWorker((worker) =>
      worker.evaluate((json) => chrome.management.getPermissionWarningsByManifest(json), manifest),
    );
  expect(await warningsFor(text)).toEqual([]);
  // Shows that the browser would have told us.
  expect(await warningsFor(JSON.stringify({ ...JSON.parse(text), permissions: ['tabs'] }))).toHaveLength(1);
});

test('a keyboard shortcut presses the toolbar button', async ({ lantern }) => {
  expect(JSON.parse(text).commands).toEqual({ _execute_action: { suggested_key: { default: 'Alt+Shift+L' } } });
  // The browser leaves a shortcut unbound where it is one of its own.
  const commands = await lantern.inWorker((worker) => worker.evaluate(() => chrome.commands.getAll()));
  expect(commands).toMatchObject([{ name: '_execute_action', shortcut: expect.stringMatching(/L$/) }]);
});
