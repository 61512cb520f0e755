import type { Page } from 'puppeteer-core';
import { timed } from './figures';
import type { Shop } from './shop';

async function discard(paths: string[]): Promise<void> {
  for (const path of paths) {
    const response = await fetch(path, { cache: 'no-store' });
    if (!response.ok || !response.body) throw new Error(`${path} answered ${response.status}`);
    const text = response.body.pipeThrough(new DecompressionStream('gzip')).pipeThrough(new TextDecoderStream());
    await text.pipeTo(new WritableStream());
  }
}

/** What the browser needs only to download, inflate and decode the files, one after another: the median of three. */
export async function measureFloor(tab: Page, shop: Shop): Promise<number> {
  const once = (): Promise<number> => timed(() => tab.evaluate(discard, shop.files));
  const times = [await once(), await once(), await once()];
  return times.sort((a, b) => a - b)[1] ?? Number.NaN;
}
