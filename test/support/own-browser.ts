// Browsers and folders that last for one test.
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BUILD_DIR, Lantern, launch } from './lantern';

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'lantern-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A test cannot answer the browser's prompt for an optional permission, so a copy of the build has all from the start. */
export async function launchWithAllPermissions(): Promise<Lantern> {
  const copy = await temporaryFolder();
  await cp(BUILD_DIR, copy, { recursive: true });
  const manifest = JSON.parse(await readFile(join(copy, 'manifest.json'), 'utf8'));
  manifest.permissions.push(...manifest.optional_permissions.splice(0));
  await writeFile(join(copy, 'manifest.json'), JSON.stringify(manifest));
  const { browser, id, tab } = await launch();
  onTestFinished(() => browser.close());
  await browser.uninstallExtension(id);
  const lantern = new Lantern(browser, await browser.installExtension(copy), tab, {});
  await lantern.workerTarget();
  return lantern;
}
