// One run: the floor, the extension and the peers on the same shop, one after another.
import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { launch } from '../support/lantern';
import { startSite } from '../support/site';
import { ROOT } from '../tools/commands.mjs';
import { compareScans } from './compare';
import { saveFiles } from './exports';
import { type Figure, formatFigure } from './figures';
import { measureFloor } from './floor';
import { PANEL_STEPS } from './panel-steps';
import { installPeers, measurePeer, PEERS } from './peers';
import { measureScan } from './scan';
import { Shop, type ShopOptions } from './shop';

export interface BenchOptions {
  shops: ShopOptions[];
  peers: boolean;
  build: boolean;
  json: boolean;
}

/** Prints each figure as it comes, so that a late failure does not cost the earlier ones. */
class Report {
  readonly figures: Figure[] = [];
  floorMs = Number.NaN;
  setting = '';

  constructor(private readonly print: (line: string) => void) {}

  begin(setting: string, floorMs: number): void {
    Object.assign(this, { setting, floorMs });
    this.print(`\n${setting}\n`);
    this.add([{ name: 'Floor: download, inflate, decode', ms: floorMs }]);
  }

  add(figures: Figure[]): void {
    this.figures.push(...figures);
    for (const figure of figures) this.print(formatFigure(figure, this.floorMs));
  }
}

function describe({ options: { size, shape, rules }, files, xmlBytes }: Shop, browser: string): string {
  const shop = `${size.toLocaleString('en-US')} entries (${shape}) in ${files.length} gzip files`;
  const machine = `${browser}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`;
  return `${shop} (${Math.round(xmlBytes / 1e6)} MB of XML), ${rules} robots.txt rules\n${machine}`;
}

async function measureBrowser(shop: Shop, report: Report): Promise<void> {
  // A list's height is capped soonest on a 2× display.
  const lantern = await launch({ deviceScale: 2 });
  try {
    await lantern.tab.goto(shop.site.origin);
    report.begin(describe(shop, await lantern.browser.version()), await measureFloor(lantern.tab, shop));
    const { panel, scanMs, figures } = await measureScan(lantern, shop);
    report.add(figures);
    for (const step of [...PANEL_STEPS, saveFiles, compareScans])
      report.add(await step({ lantern, panel, shop, scanMs }));
  } finally {
    await lantern.close();
  }
}

export async function bench(options: BenchOptions): Promise<void> {
  if (options.build) execSync('npm run build', { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
  if (options.peers) installPeers();
  for (const shopOptions of options.shops) {
    // An address, because the peers know none of the test browser's names.
    const site = await startSite('127.0.0.1');
    const report = new Report(options.json ? console.error : console.log);
    try {
      const shop = new Shop(site, shopOptions);
      await measureBrowser(shop, report);
      for (const [peer, command] of options.peers ? Object.entries(PEERS) : [])
        report.add(await measurePeer(peer, command, shop));
    } finally {
      site.close();
    }
    if (options.json) console.log(JSON.stringify(report));
  }
}
