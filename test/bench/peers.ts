// Other programs on the same shop. The sitemap readers check no robots.txt and store nothing.
import { execFile, execSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../tools/commands.mjs';
import { digest } from './digest.mjs';
import { check, type Figure } from './figures';
import type { PageShop } from './page-shop';
import { PATIENCE_MS } from './scan';
import type { Shop } from './shop';

const FOLDER = join(ROOT, 'test', 'bench', 'peers');

type Command = (indexUrl: string) => [program: string, args: string[]];

export const PEERS: Record<string, Command> = {
  Scrapy: (indexUrl) => ['scrapy', ['runspider', 'spider.py', '-a', `index=${indexUrl}`]],
  sitemapper: (indexUrl) => [process.execPath, ['read.mjs', 'sitemapper', indexUrl]],
  '@crawlee/utils': (indexUrl) => [process.execPath, ['read.mjs', '@crawlee/utils', indexUrl]],
};

/** Those from npm. Quick once they are there. */
export function installPeers(): void {
  const flags = '--no-package-lock --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel=error';
  execSync(`npm install ${flags}`, { cwd: FOLDER, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** A peer that runs out of memory or loses URLs is a result, not a failure of the benchmark. */
export async function measurePeer(peer: string, command: Command, shop: Shop): Promise<Figure[]> {
  try {
    const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '1' };
    const options = { cwd: FOLDER, timeout: PATIENCE_MS, maxBuffer: Number.POSITIVE_INFINITY, env };
    const { stdout } = await promisify(execFile)(...command(shop.indexUrl), options);
    const result: { ms: number; peakBytes: number; urls: string[] } = JSON.parse(
      stdout.trimEnd().split('\n').at(-1) ?? '',
    );
    check('Its list', digest(result.urls), digest(shop.all()));
    return [
      { name: peer, ms: result.ms },
      { name: `${peer}, peak RSS`, bytes: result.peakBytes },
    ];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [{ name: peer, note: 'not on the PATH' }];
    const lines = (error instanceof Error ? error.message : String(error)).split('\n');
    return [{ name: peer, note: `failed: ${lines.find((line) => /^(?:FATAL|\w*Error)/.test(line)) ?? lines[0]}` }];
  }
}

/** The time that Crawlee takes to read every page of the shop. */
export async function crawleeMs(shop: PageShop): Promise<number> {
  const storage = await mkdtemp(join(tmpdir(), 'lantern-crawlee-'));
  let ms = Number.NaN;
  try {
    await shop.watch(async () => {
      const options = { cwd: FOLDER, env: { ...process.env, CRAWLEE_STORAGE_DIR: storage } };
      const { stdout } = await promisify(execFile)(process.execPath, ['crawl.mjs', shop.sitemapUrl], options);
      ms = Number(stdout.trimEnd().split('\n').at(-1));
    });
    return ms;
  } finally {
    await rm(storage, { recursive: true, force: true });
  }
}
