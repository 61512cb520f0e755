// What `npm start` does once the extension is built. Only URLs go to standard output, so that they can be piped.
import { type Lantern, launch } from '../support/lantern';
import { startSite } from '../support/site';
import { waitUntil } from '../support/wait';
import { serveJournal } from './journal';
import { serveShop } from './shop';

const SCAN_TIMEOUT_MS = 30 * 60_000;

async function handOver(lantern: Lantern, url: string): Promise<number> {
  const closed = new Promise((resolve) => lantern.browser.once('disconnected', resolve));
  await lantern.tab.goto(url, { waitUntil: 'domcontentloaded' });
  console.error(`${url} is open. Click Sitemap Lantern in the toolbar, behind the puzzle piece.`);
  console.error('Close the browser or press Ctrl+C to end.');
  await closed;
  return 0;
}

async function printUrls(lantern: Lantern, url: string): Promise<number> {
  console.error(`There is no display, so a headless browser scans ${url}`);
  const panel = await lantern.scanInPanel(url);
  const { state, urls } = await waitUntil(
    'the scan to end',
    () => panel.scan(),
    // A scan that the popup's budget paused goes on as soon as the panel shows it.
    (scan) => scan.state && scan.state !== 'running',
    SCAN_TIMEOUT_MS,
  );
  if (urls) console.log((await panel.copy()).join('\n'));
  for (const words of [
    ...(await panel.texts('status')),
    ...(await panel.texts('accounting')),
    ...(await panel.texts('notice')),
  ])
    console.error(words);
  console.error(`The scan's state: ${state}`);
  return state === 'complete' || state === 'none' ? 0 : 1;
}

/** Shows `address`, or the demo shop. Gives the exit code. */
export async function tour(address: string | undefined, visible: boolean): Promise<number> {
  const shop = address ? undefined : await startSite('127.0.0.1');
  const journal = shop && (await startSite('127.0.0.1'));
  if (journal) serveJournal(journal);
  if (shop) serveShop(shop, journal?.url('/'));
  try {
    const lantern = await launch({ visible, internet: visible || !shop });
    const url = shop?.url('/') ?? address ?? '';
    return await (visible ? handOver : printUrls)(lantern, url).finally(() => lantern.close());
  } finally {
    shop?.close();
    journal?.close();
  }
}
