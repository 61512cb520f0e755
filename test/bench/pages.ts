// An audit of a shop and of one a tenth its size: time and storage should grow in step, and the worker's memory hardly.
import { launch } from '../support/lantern';
import { type AuditCost, measureAudit, openFindings } from './audit';
import { PageShop } from './page-shop';
import { crawleeMs, installPeers } from './peers';

const ROWS: Record<string, (cost: AuditCost) => number> = {
  'Time, s': ({ ms }) => ms / 1000,
  'Time a page, ms': ({ ms, pages }) => ms / pages,
  '  in the first tenth': ({ firstGapMs }) => firstGapMs,
  '  in the last tenth': ({ lastGapMs }) => lastGapMs,
  'Stored a page, bytes': ({ storedBytes, pages }) => storedBytes / pages,
  'Service worker and its thread, MB': ({ workerBytes }) => workerBytes / 1e6,
  'Panel and its worker, MB': ({ panelBytes }) => panelBytes / 1e6,
};

const line = (name: string, cells: string[]): string =>
  name.padEnd(36) + cells.map((cell) => cell.padStart(10)).join('');

function table(small: AuditCost, large: AuditCost): string {
  const rows = Object.entries(ROWS).map(([name, of]) =>
    line(name, [of(small).toFixed(1), of(large).toFixed(1), `${(of(large) / of(small)).toFixed(2)}×`]),
  );
  return [line('Pages', [String(small.pages), String(large.pages), 'Ratio']), ...rows].join('\n');
}

/** In a new browser, so that nothing is left of another audit. */
async function audit(shop: PageShop): Promise<AuditCost> {
  console.error(`Auditing ${shop.size} pages…`);
  const lantern = await launch();
  try {
    return await measureAudit(lantern, await openFindings(lantern, shop), shop);
  } finally {
    await lantern.close();
  }
}

export async function benchPages(options: { pages: number; peers: boolean; json: boolean }): Promise<void> {
  const print = options.json ? console.error : console.log;
  if (options.peers) installPeers();
  const { small, peerMs } = await PageShop.serve(Math.round(options.pages / 10), async (shop) => ({
    small: await audit(shop),
    peerMs: options.peers ? await crawleeMs(shop) : undefined,
  }));
  if (peerMs) {
    const [ours, theirs] = [small.ms, peerMs].map((ms) => (ms / 1000).toFixed(1));
    print(`${small.pages} pages: ${ours} s, Crawlee ${theirs} s: ${(small.ms / peerMs).toFixed(2)}× Crawlee's time`);
  }
  const large = await PageShop.serve(options.pages, audit);
  print(table(small, large));
  if (options.json) console.log(JSON.stringify({ small, large, crawleeMs: peerMs }));
}
