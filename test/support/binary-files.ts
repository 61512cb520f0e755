// Saved scans and spreadsheets' exports, which are not UTF-8 text.
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Lantern } from './lantern';
import { testId, type View } from './view';
import { waitUntil } from './wait';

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

export async function chooseFile(view: View, input: string, name: string, bytes: Uint8Array): Promise<void> {
  const path = join(await newFolder(), name);
  await writeFile(path, bytes);
  await (await view.page.waitForSelector(`input${testId(input)}`))?.uploadFile(path);
}
