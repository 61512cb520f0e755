// Files on the user's computer: those that the extension saves, and those that it is given.
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Lantern } from './lantern';
import { testId, type View } from './view';
import { waitUntil } from './wait';

export type LocalFiles = Record<string, string | Uint8Array>;

async function newFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'lantern-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** The file that the browser writes after `action`. */
export async function downloaded(
  lantern: Lantern,
  action: () => Promise<void>,
): Promise<{ name: string; bytes: Buffer }> {
  const downloadPath = await newFolder();
  const session = await lantern.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath, eventsEnabled: true });
  let state = 'not started';
  session.on('Browser.downloadProgress', (event) => {
    state = event.state;
  });
  await action();
  await waitUntil(
    'the download',
    () => state,
    (now) => now === 'completed',
  );
  await session.detach();
  const [name = ''] = await readdir(downloadPath);
  return { name, bytes: await readFile(join(downloadPath, name)) };
}

/** Picks a format from the Export menu and gives the file that the browser wrote. */
export async function exported(lantern: Lantern, view: View, format: string): Promise<{ name: string; text: string }> {
  const { name, bytes } = await downloaded(lantern, () => view.pickExport(`export-${format}`));
  return { name, text: bytes.toString() };
}

async function written(files: LocalFiles): Promise<string[]> {
  const folder = await newFolder();
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  return Object.keys(files).map((name) => join(folder, name));
}

export async function chooseFiles(view: View, files: LocalFiles, id = 'local-files'): Promise<void> {
  const input = await view.page.waitForSelector(`input${testId(id)}`);
  await input?.uploadFile(...(await written(files)));
}

/** Drags files from the disk onto the page, through the browser's own input handling. */
export async function dropFiles(view: View, files: LocalFiles): Promise<void> {
  const data = { items: [], files: await written(files), dragOperationsMask: 1 };
  const session = await view.page.createCDPSession();
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 100, y: 200, data });
}
