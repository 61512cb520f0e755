import type { Page } from 'puppeteer-core';
import { waitUntil } from '../support/wait';
import type { Capture, Scheme, Size } from './poster';

/** Gives a picture of `size`, in which the page is `zoom` times as large as usual. */
export async function capture(page: Page, scheme: Scheme, size: Size, zoom = 1): Promise<Capture> {
  const [width, height] = [Math.round(size.width / zoom), Math.round(size.height / zoom)];
  await page.setViewport({ width, height, deviceScaleFactor: zoom });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  // Rows and counts arrive from a worker, so the page is ready when it stops changing.
  let before = '';
  const data = await waitUntil(
    'the page to settle',
    () => page.screenshot({ encoding: 'base64', captureBeyondViewport: false }),
    (now) => {
      const isSame = now === before;
      before = now;
      return isSame;
    },
  );
  return { data, width: Math.round(width * zoom), height: Math.round(height * zoom) };
}
