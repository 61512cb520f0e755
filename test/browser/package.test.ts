// The Chrome package as a store delivers it: zipped, unpacked far from the sources, and new to the profile.
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { serveShop } from '../demo/shop';
import type { Lantern } from '../support/lantern';
import { startSite } from '../support/site';
import type { View } from '../support/view';
import { runTool } from '../tools/commands.mjs';
import { MAX_PACKAGE_BYTES, packagePath } from '../tools/packages.mjs';

// Text that outlasts minifying, from each part of the panel, and from its style sheet.
const PANEL_MARKS = [
  'tabpanel',
  'export-',
  'folder-include',
  'only-section',
  'check-pages',
  'google.com/search',
  '.narrow{',
];

let folder: string;
let zip: Buffer;
let lantern: Lantern;

beforeAll(async () => {
  // Vitest's NODE_ENV would make it another build than the released one.
  runTool('wxt', 'wxt', ['zip', '--level', 'warn'], { env: { ...process.env, NODE_ENV: 'production' } });
  zip = await readFile(packagePath('chrome'));
  folder = await mkdtemp(join(tmpdir(), 'lantern-package-'));
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
  // The launcher reads this as it loads.
  vi.stubEnv('EXTENSION_DIR', folder);
  const { BUILD_DIR, launch } = await import('../support/lantern');
  expect(BUILD_DIR).toBe(folder);
  lantern = await launch();
});

afterAll(async () => {
  await lantern?.close();
  vi.unstubAllEnvs();
  if (folder) await rm(folder, { recursive: true });
});

/** The files of all scripts that the engine has parsed for a page, late imports included, and of its style sheets. */
async function loadedFiles({ page }: View): Promise<string[]> {
  const urls = await page.evaluate(() => Array.from(document.styleSheets, ({ href }) => href ?? ''));
  const session = await page.createCDPSession();
  session.on('Debugger.scriptParsed', ({ url }) => urls.push(url));
  await session.send('Debugger.enable');
  await session.detach();
  return urls.filter((url) => url.startsWith(lantern.origin)).map((url) => new URL(url).pathname);
}

async function panelMarksIn(files: string[]): Promise<string[]> {
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  return PANEL_MARKS.filter((mark) => texts.some((text) => text.includes(mark)));
}

test('the package is a download of at most 600 kB', () => {
  expect(zip.length).toBeLessThanOrEqual(MAX_PACKAGE_BYTES);
});

test('a new user copies the URLs from the popup, which loads none of the panel, and then from the panel', async ({
  onTestFinished,
}) => {
  const site = await startSite();
  onTestFinished(site.close);
  const urls = serveShop(site).sort();

  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('complete');
  expect((await popup.copy()).sort()).toEqual(urls);
  const popupFiles = await loadedFiles(popup);
  expect(popupFiles).toContainEqual(expect.stringMatching(/popup.*\.js$/));
  expect(popupFiles.filter((file) => file.includes('sidepanel'))).toEqual([]);
  expect(await panelMarksIn(popupFiles)).toEqual([]);

  const panel = await lantern.openPanel(popup);
  await panel.reaches('complete');
  expect((await panel.copy()).sort()).toEqual(urls);
  expect(await panelMarksIn(await loadedFiles(panel))).toEqual(PANEL_MARKS);
  expect(await lantern.grantedHosts()).toEqual([]);
});
