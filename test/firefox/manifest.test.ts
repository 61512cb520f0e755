import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { BUILD_DIR } from './support/firefox';
import { test } from './support/fixtures';

const manifest = JSON.parse(readFileSync(join(BUILD_DIR, 'manifest.json'), 'utf8'));

test('the manifest has a sidebar, a policy that lets http sites through, and declares what a Wayback search sends', () => {
  expect(manifest).toMatchObject({
    manifest_version: 3,
    sidebar_action: { default_panel: 'sidepanel.html', open_at_install: false },
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
    browser_specific_settings: {
      gecko: { data_collection_permissions: { required: ['none'], optional: ['browsingActivity'] } },
    },
    optional_permissions: ['notifications', 'webRequest'],
    optional_host_permissions: ['*://*/*'],
  });
  expect(manifest.host_permissions).toBeUndefined();
});

test('installing it shows no warning', async ({ firefox }) => {
  const warningsWith = (more: string[]): Promise<string[]> =>
    firefox.inWindow(`
      const { ExtensionData } = ChromeUtils.importESModule('resource://gre/modules/Extension.sys.mjs');
      const { origins, permissions } = extension.getRequiredPermissions();
      return ExtensionData.formatPermissionStrings({
        addon: { name: extension.name },
        permissions: { origins, permissions: [...permissions, ...${JSON.stringify(more)}] },
      }).msgs;`);
  expect(await warningsWith([])).toEqual([]);
  // Shows that the browser would have told us.
  expect(await warningsWith(['tabs'])).toHaveLength(1);
});
