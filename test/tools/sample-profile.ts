// A small profile with something in every store, written by the real scanner and checker on a mock network.

import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HttpClient } from '@/lib/http/client';
import type { Target } from '@/lib/model/scan';
import { PageReader } from '@/lib/pages/page-reader';
import { Runner } from '@/lib/scan/runner';
import { saveBackup } from '@/lib/sites/backup';
import { BACKUP_VERSION } from '@/lib/sites/backup-format';
import { editSite } from '@/lib/sites/records';
import { Tracker } from '@/lib/sites/tracker';
import { saveQueue } from '@/lib/store/page-checks';
import { SAVED_VERSION } from '@/lib/store/saved-scan/format';
import { saveScan } from '@/lib/store/saved-scan/save';
import { FORMAT_VERSION } from '@/lib/store/schema';
import { Store } from '@/lib/store/store';
import '../support/node-20';
import { dumpDatabase } from '../support/database-dump';
import { memoryDisk } from '../unit/scan/memory-disk';
import { MockNetwork, SITE } from '../unit/scan/mock-network';
import { declares, index, urlset } from '../unit/scan/samples';

const NAME = 'sample';
const TARGET: Target = { kind: 'site', url: `${SITE}/`, isSitemap: false, links: [] };
const RICH = `<urlset><url><loc>${SITE}/oak</loc><lastmod>2026-03-01T10:00:00+01:00</lastmod>
  <changefreq>daily</changefreq><priority>0.5</priority><xhtml:link rel="alternate" hreflang="de" href="${SITE}/größe"/>
  <image:image><image:loc>${SITE}/oak.png</image:loc></image:image></url><url><loc>${SITE}/private</loc></url></urlset>`;

async function fill(store: Store): Promise<void> {
  const network = new MockNetwork({
    '/robots.txt': `User-agent: *\nDisallow: /private\n${declares('/index.xml')}`,
    '/index.xml': index('/rich.xml', '/news.xml'),
    '/rich.xml': { headers: { etag: '"1"' }, body: RICH },
    '/news.xml': urlset('/old 2026-01'),
    '/oak': { redirect: `${SITE}/elm` },
    '/story': { headers: { 'content-type': 'text/html' }, body: '<title>Oaks</title><p>An oak grows slowly.</p>' },
    '/elm': { headers: { 'x-robots-tag': 'noindex' } },
  });
  const http = new HttpClient(network);
  const runner = new Runner(store, http, {
    disk: memoryDisk(),
    during: (_scan, job) => job(),
    onSettled: () => undefined,
    viewed: async () => new Set(),
  });
  await runner.start(TARGET, { budget: 'full' });
  await runner.idle();
  const fetchInFull = network.fetch.bind(network);
  network.fetch = async (url, init, redirects) =>
    new Headers(init.headers).has('if-none-match')
      ? new Response(null, { status: 304 })
      : fetchInFull(url, init, redirects);
  network.routes['/news.xml'] = urlset('/new 2026-02-03');
  const scanId = await runner.start(TARGET, { budget: 'full' });
  await runner.idle();

  let checking: Promise<void> | undefined;
  const reader = new PageReader({
    store,
    http,
    readContent: async () => ({ markdown: '## Größe\n\nAn oak grows slowly.' }),
    disk: memoryDisk(),
    during(_scan, job) {
      checking = job();
      return checking;
    },
    traceRedirects: async () => async (expected) => (expected ? [{ status: 301, to: `${SITE}/elm` }] : undefined),
  });
  for (const paths of [['/story'], ['/oak', '/private', '/new']]) {
    await saveQueue(
      store,
      scanId,
      paths.map((path) => SITE + path),
    );
    await reader.command(scanId, 'start');
    await checking;
  }

  const nothing = async (): Promise<void> => undefined;
  const tracker = new Tracker(store, {
    startScan: ({ target }) => runner.start(target, { budget: 'full' }),
    stopScan: nothing,
    readPages: nothing,
    sync: nothing,
    notify: nothing,
    maybeYield: nothing,
  });
  await tracker.command({ kind: 'watch', origins: [SITE], scanId });
  await tracker.resume();
  await editSite(store, SITE, ({ watch }) => ({ watch: watch && { ...watch, nextRunAt: Date.UTC(2027, 0) } }));
  await store.updateSite(SITE, { own: true, query: { text: '-private', hideGone: true } });
  await store.saveSettings({ ...(await store.settings()), gentle: true, archiveEndpoint: 'https://cdx.example/' });
}

export async function writeSamples(folder: string): Promise<void> {
  const store = new Store(NAME);
  await fill(store);
  await mkdir(folder, { recursive: true });
  for (const [name, content] of [
    [`database-${FORMAT_VERSION}.dump`, await dumpDatabase(NAME)],
    [`scan-${SAVED_VERSION}.lantern`, Buffer.from(await (await saveScan(store, 2)).arrayBuffer())],
    [`sites-${BACKUP_VERSION}.lantern-backup`, Buffer.from(await (await saveBackup(store)).arrayBuffer())],
  ] as const) {
    // An existing file stands for what a release wrote.
    const exists = existsSync(join(folder, name));
    if (!exists) await writeFile(join(folder, name), content);
    console.log(`${exists ? 'Kept' : 'Wrote'} ${name}`);
  }
}
