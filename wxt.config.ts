import { defineConfig } from 'wxt';

const icons = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icons/${size}.png`]));

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  manifest: {
    name: '__MSG_name__',
    description: '__MSG_description__',
    default_locale: 'en',
    minimum_chrome_version: '120',
    icons,
    action: { default_icon: icons },
    // None of these shows a warning at install.
    permissions: [
      'activeTab',
      'alarms',
      'contextMenus',
      'declarativeNetRequestWithHostAccess',
      'scripting',
      'storage',
      'unlimitedStorage',
    ],
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+L' } } },
    optional_permissions: ['notifications', 'webRequest'],
    optional_host_permissions: ['*://*/*'],
  },
  vite: () => ({ build: { modulePreload: false } }),
});
