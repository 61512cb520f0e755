// One audit of a shop, from the press to the findings, with the panel open on Findings.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'puppeteer-core';
import { CHECK_WITHOUT_ASKING } from '../../lib/model/limits';
import type { Lantern } from '../support/lantern';
import { testId, type View } from '../support/view';
import { waitUntil } from '../support/wait';
import { check, timed } from './figures';
import { retainedBytes } from './memory';
import type { PageShop } from './page-shop';
import { completeList } from './scan';

const PATIENCE_MS_A_PAGE = 200;
// Looking more often would take time from the audit.
const POLL_MS = 100;

export interface AuditCost {
  pages: number;
  ms: number;
  /** From one request to the next, in the first and in the last tenth of the pages. */
  firstGapMs: number;
  lastGapMs: number;
  storedBytes: number;
  /** Held while the last page is asked for. */
  workerBytes: number;
  panelBytes: number;
}

export async function openFindings(lantern: Lantern, shop: PageShop): Promise<View> {
  const panel = await lantern.scanInPanel(shop.site.origin);
  await completeList(panel, shop.size);
  await panel.click('view-findings');
  await panel.page.waitForSelector(testId('export-report'));
  return panel;
}

const storedBytes = ({ page }: View): Promise<number> =>
  page.evaluate(async () => (await navigator.storage.estimate()).usage ?? Number.NaN);

async function workerSessions(lantern: Lantern): Promise<CDPSession[]> {
  const thread = await lantern.browser.waitForTarget((each) => each.url().endsWith('/unpack-worker.js'));
  return [await (await lantern.workerTarget()).createCDPSession(), await thread.createCDPSession()];
}

export async function measureAudit(lantern: Lantern, panel: View, shop: PageShop): Promise<AuditCost> {
  const { page } = panel;
  const pages = shop.size;
  const storedBefore = await storedBytes(panel);
  const cost = { ms: 0, workerBytes: Number.NaN, panelBytes: Number.NaN };
  let weighingMs = 0;
  const audit = async (): Promise<void> => {
    await panel.click('run-audit');
    if (pages > CHECK_WITHOUT_ASKING + 1) await panel.click('check-confirm');
    const ended = `${testId('audit')}:is([data-state="done"], [data-state="paused"])`;
    // Unlike waitForSelector, this is no single call to the browser that could time out.
    await waitUntil('the audit', () => sleep(POLL_MS).then(() => page.$(ended)), Boolean, pages * PATIENCE_MS_A_PAGE);
    await page.waitForSelector(testId('export-report'));
  };
  const weigh = async (): Promise<void> => {
    cost.workerBytes = await retainedBytes(await workerSessions(lantern));
    cost.panelBytes = await retainedBytes([
      await page.createCDPSession(),
      ...page.workers().map(({ client }) => client),
    ]);
  };
  const times = await shop.watch(
    async () => {
      cost.ms = (await timed(audit)) - weighingMs;
    },
    async () => {
      weighingMs = await timed(weigh);
    },
  );
  check("The audit's count", (await panel.text('audit')).replace(/\D/g, ''), String(pages));
  const tenth = Math.floor(pages / 10);
  const gapFrom = (from: number): number => ((times[from + tenth] ?? Number.NaN) - (times[from] ?? Number.NaN)) / tenth;
  return {
    ...cost,
    pages,
    firstGapMs: gapFrom(0),
    lastGapMs: gapFrom(pages - 1 - tenth),
    storedBytes: (await storedBytes(panel)) - storedBefore,
  };
}
