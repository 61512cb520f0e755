import { fileURLToPath } from 'node:url';
import { defineConfig } from 'wxt';

const icons = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icons/${size}.png`]));

// A private window gets a service worker, a database and cookies of its own.
const CHROMIUM = {
  minimum_chrome_version: '120',
  incognito: 'split' as const,
  // The frame that parses pages may request nothing. Style attributes say what a page hides.
  content_security_policy: {
    extension_pages: "script-src 'self'; object-src 'self'",
    sandbox: "sandbox allow-scripts; default-src 'none'; script-src 'self'; style-src 'unsafe-inline'",
  },
};

const FIREFOX = {
  // Firefox cannot keep a private window's scans apart.
  incognito: 'not_allowed' as const,

  browser_specific_settings: {
    gecko: {
      id: 'sitemap-lantern@sitemap-lantern',
      // The first release that knows the declaration below.
      strict_min_version: '140.0',
      // A search of the Wayback Machine sends the site's name there.
      data_collection_permissions: { required: ['none'], optional: ['browsingActivity'] },
    },
  },
  // Firefox's default policy adds upgrade-insecure-requests, which puts http:// sites out of reach.
  content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
};

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser }) => ({
    name: '__MSG_name__',
    description: '__MSG_description__',
    default_locale: 'en',
    ...(browser === 'firefox' ? FIREFOX : CHROMIUM),
    icons,
    // Firefox would otherwise put the button away in its extensions menu.
    action: { default_icon: icons, ...(browser === 'firefox' && { default_area: 'navbar' }) },
    // None of these shows a warning at install.
    permissions: [
      'activeTab',
      'alarms',
      'contextMenus',
      'declarativeNetRequestWithHostAccess',
      'scripting',
      'storage',
      'unlimitedStorage',
      ...(browser === 'firefox' ? [] : ['offscreen']),
    ],
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+L' } } },
    optional_permissions: ['notifications', 'webRequest'],
    optional_host_permissions: ['*://*/*'],
  }),
  zip: {
    // A list of what the build needs, so that no stray file of a checkout reaches a store.
    includeSources: [
      '{components,entrypoints,lib,public}/**',
      '{package,package-lock,tsconfig}.json',
      'wxt.config.ts',
      'LICENSE',
      'docs/{stores,privacy}.md',
    ],
  },
  vite: () => ({
    build: { modulePreload: { polyfill: false } },
    plugins: [
      {
        name: 'fflate-in-thread',
        enforce: 'pre',
        resolveId: (source: string, importer = '') =>
          source === 'fflate' && importer.includes('-excel-file')
            ? fileURLToPath(new URL('lib/export/fflate-in-thread.ts', import.meta.url))
            : null,
      },
    ],
    // encoding-sniffer needs only the names of encodings, not 190 kB of tables that the browser has already.
    resolve: { alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-browser.js' } },
  }),
});
