// The service worker: joins the runner to the browser and to the pages.

import { originOf, withoutLogin } from '@/lib/address/url';
import { HttpClient } from '@/lib/http/client';
import { coalesced, createYielder, sleep } from '@/lib/model/async';
import { resumesAutomatically } from '@/lib/model/halt';
import { SECOND } from '@/lib/model/limits';
import type { Scan } from '@/lib/model/scan';
import { PageReader } from '@/lib/pages/page-reader';
import { network } from '@/lib/platform/access';
import { listen } from '@/lib/platform/background-events';
import { linkTab, showBadge } from '@/lib/platform/badge';
import { onOpenAsSitemap } from '@/lib/platform/context-menu';
import { disk } from '@/lib/platform/disk';
import { startDomHost } from '@/lib/platform/dom-host';
import { setResumeAlarm, withKeepAlive } from '@/lib/platform/keep-alive';
import { type JobKind, viewedScans, withJobLock } from '@/lib/platform/locks';
import { onMessage } from '@/lib/platform/messages';
import { traceRedirects } from '@/lib/platform/redirects';
import { setRequestRules } from '@/lib/platform/request-rules';
import { startSecondThread } from '@/lib/platform/second-thread';
import { note } from '@/lib/platform/session';
import { showInPanel } from '@/lib/platform/side-panel';
import { activeTab, reopenPopup, targetOfTab } from '@/lib/platform/tabs';
import { listenForWatches, notifyOf, syncSites } from '@/lib/platform/watch-alerts';
import { threadedUnpack } from '@/lib/read/bytes/threaded-unpack';
import { contentReader } from '@/lib/read/page/content-reader';
import { Supervisor } from '@/lib/read/supervisor';
import { Counter } from '@/lib/rows/counter';
import { askLlms } from '@/lib/scan/llms';
import { Runner } from '@/lib/scan/runner';
import { forgetSiteOf, scansOfSites } from '@/lib/sites/records';
import { Tracker } from '@/lib/sites/tracker';
import { Store } from '@/lib/store/store';
import { THREAD_TASKS } from './thread-tasks';
import { typedInTab } from './typed-scan';

const COUNT_DELAY_MS = SECOND;

const warn = (error: unknown): void => console.warn(error);

export function startBackground(): void {
  const store = new Store();
  const running = new Set<Scan>();

  const syncBrowser = coalesced(async () => {
    const scans = [...running];
    const cookieHosts = scans.filter(({ cookies }) => cookies).map(({ origin }) => new URL(origin).hostname);
    await setRequestRules(cookieHosts).catch(warn);
    await setResumeAlarm(running.size > 0 || (await store.scans()).some(resumesAutomatically));
  });

  async function refreshBadge(scanId: number): Promise<void> {
    const records = await store.records(scanId);
    if (records) await showBadge(records);
  }

  /** A page that shows the scan counts it anyway, and reports that. */
  async function countUnseen({ id }: Scan): Promise<void> {
    await sleep(COUNT_DELAY_MS);
    if (!(await viewedScans()).has(id) && (await store.scan(id))?.listed === undefined) {
      const counter = new Counter(store, id);
      if (await counter.catchUp()) await runner.command(id, { kind: 'counted', listed: counter.tally.counts.listed });
    }
    await refreshBadge(id);
  }

  const during =
    (kind: JobKind) =>
    (scan: Scan, job: () => Promise<void>): Promise<void> =>
      withJobLock(scan.id, kind, async () => {
        running.add(scan);
        if (kind === 'scan') showBadge({ scan, files: [] }).catch(warn);
        await syncBrowser().catch(warn);
        await withKeepAlive(job).finally(() => {
          running.delete(scan);
          if (kind === 'check') resumeSites();
          syncBrowser().catch(warn);
        });
      });

  const thread = new Supervisor(THREAD_TASKS, startSecondThread, warn);
  const http = new HttpClient(network);
  const readContent = contentReader(startDomHost, warn);
  const reader = new PageReader({ store, http, thread, readContent, disk, during: during('check'), traceRedirects });
  const runner: Runner = new Runner(store, http, {
    disk,
    unpack: threadedUnpack(thread),
    followLinks: reader.followLinks,
    during: during('scan'),
    onSettled(scan) {
      if (scan.bulk || scan.watched) resumeSites();
      syncBrowser().catch(warn);
      withKeepAlive(() => countUnseen(scan).then(resumeSites)).catch(warn);
    },
    viewed: viewedScans,
    needed: async () => [...Array.from(running, ({ id }) => id), ...(await scansOfSites(store))],
  });

  const tracker = new Tracker(store, {
    startScan: ({ target, corrections: chosen }, cause) =>
      runner.start(
        target,
        cause === 'alarm' ? { budget: 'full', watched: true, chosen } : { budget: 'panel', bulk: true, chosen },
      ),
    stopScan: (scanId) => reader.command(scanId, 'pause').then(() => runner.command(scanId, { kind: 'stop' })),
    readPages: (scanId, plan) => reader.command(scanId, 'start', { kind: 'changed', plan }),
    sync: syncSites,
    notify: notifyOf,
    maybeYield: createYielder(),
  });
  const resumeSites = (): void => void withKeepAlive(async () => (await disk.isFull()) || tracker.resume()).catch(warn);
  onMessage('sites', async ({ data: command }) => {
    if (command.kind === 'add' || command.kind === 'scan') await disk.setFull(false);
    await tracker.command(command);
    resumeSites();
  });
  listenForWatches(resumeSites);

  onMessage('scanTab', async ({ data: { tabId, windowId, url, afresh } }) => {
    const scanId = await runner[afresh ? 'start' : 'open'](await targetOfTab(tabId, url), {
      budget: 'popup',
      chosen: afresh,
    });
    await Promise.all([showInPanel(windowId, scanId), linkTab(tabId, scanId)]);
    refreshBadge(scanId).catch(warn);
    return scanId;
  });
  onMessage('scan', ({ data: { target, ...options } }) => runner.start(target, options));
  onMessage('scanTyped', async ({ data: { target, login, popupOf: tab } }) => {
    if (login) await note('login', originOf(target.url), login);
    const scanId = await runner.start(target, { budget: 'panel' });
    if (tab)
      await Promise.all([
        showInPanel(tab.windowId, scanId),
        note('typed', tab.tabId, { scanId, pageUrl: tab.url, at: Date.now() }),
      ]);
    return scanId;
  });
  onMessage('command', async ({ data: { scanId, command } }) => {
    await runner.command(scanId, command);
    if (command.kind === 'counted') await refreshBadge(scanId);
    if (command.kind === 'continue') await reader.resume();
  });
  onMessage('remove', async ({ data: scanId }) => {
    const scan = await store.scan(scanId);
    await reader.command(scanId, 'pause');
    await runner.remove(scanId);
    if (scan) await forgetSiteOf(store, scan);
  });
  onMessage('askLlms', ({ data: scanId }) => askLlms(store, http, scanId));
  onMessage('check', ({ data: { scanId, kind, options } }) => reader.command(scanId, kind, options));
  onMessage('previewPage', ({ data: { scanId, url, owner } }) =>
    // The rules give the request our name.
    syncBrowser().then(() => withKeepAlive(() => reader.preview(scanId, url, owner))),
  );
  onMessage('resume', ({ data: scanId }) => reader.resume().then(() => runner.resume(scanId)));

  const wake = (): void =>
    void Promise.all([runner.resume(), reader.resume()]).then(syncBrowser).then(resumeSites).catch(warn);
  onOpenAsSitemap((url, windowId) => {
    runner
      .start({ kind: 'sitemap', url: withoutLogin(url) }, { budget: 'panel' })
      .then((scanId) => showInPanel(windowId, scanId))
      .catch(warn);
  });
  async function granted(): Promise<void> {
    await runner.accessGranted();
    // The prompt has closed the popup in which an address was typed.
    const typed = await typedInTab(await activeTab());
    if (typed !== undefined && !(await viewedScans()).has(typed)) await reopenPopup();
  }
  listen({ wake, granted: () => void granted().catch(warn) });
  wake();
}
