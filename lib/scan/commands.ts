// What a user can do to a scan. Each command changes the ledger and gives what to commit.

import { looksLikePage } from '@/lib/address/sitemap-name';
import { webUrl } from '@/lib/address/url';
import { type FileRecord, hasFailed, isFailedProbe } from '@/lib/model/file';
import { PAUSED_BY_USER } from '@/lib/model/halt';
import { landingOf } from '@/lib/model/landing';
import { BUDGETS, MAX_SCAN_FILES } from '@/lib/model/limits';
import { type Budget, isHeldByPopup, isInProgress, isPast, type RobotsRecord, rulesText } from '@/lib/model/scan';
import { aboutVia, isSitemap } from '@/lib/model/source';
import { isAbsent, STATUSES, waitsForAccess } from '@/lib/model/status';
import { explore, failedIn } from '@/lib/scan/sources/explore';
import type { Change } from '@/lib/store/store';
import type { Command } from './command';
import type { Ledger } from './ledger';
import { applyLimits } from './scan-limits';

function goOn({ scan }: Ledger): void {
  Object.assign(scan, { state: 'running', halt: undefined, listed: undefined });
}

/** Queues files again, and forgets the robots.txt answers that held them up. */
function requeue(ledger: Ledger, files: FileRecord[], forget: (record: RobotsRecord) => boolean): Change {
  return {
    files: ledger.mark(files, { kind: 'queued' }),
    forgetRobots: ledger.robots.filter(forget).map(({ origin }) => origin),
  };
}

function raiseBudget(ledger: Ledger, budget: Budget): void {
  const { scan } = ledger;
  if (BUDGETS[budget].files <= BUDGETS[scan.budget].files) return;
  scan.budget = budget;
  if (scan.halt?.kind === 'budget') goOn(ledger);
}

function retry(ledger: Ledger, cookies: boolean): Change {
  const found = ledger.files.some(({ content }) => content);
  // With cookies, or once a maintenance page is gone, an address that had no sitemap may have one.
  const asksAll = cookies || landingOf(ledger) !== undefined;
  const isWorthIt = (file: FileRecord): boolean => {
    if (aboutVia(file).word === 'none' && !file.content && !asksAll && (found || isAbsent(file.status))) return false;
    if (file.via === 'guess' && !file.content && found) return false;
    if (file.via === 'local' || (!isSitemap(file) && isFailedProbe(file))) return false;
    if (waitsForAccess(file.status)) return true;
    return hasFailed(file) && !STATUSES[file.status.kind].final;
  };
  ledger.scan.cookies ||= cookies;
  goOn(ledger);
  const isBehindWall = ({ origin, status }: RobotsRecord): boolean =>
    asksAll && origin === ledger.scan.origin && status.kind === 'no-rules';
  const failed = ledger.files.filter(isWorthIt);
  const guesses = failed.filter(({ via, content }) => via === 'guess' && !content);
  for (const guess of guesses) guess.guessAgain = true;
  const { forgetRobots } = requeue(
    ledger,
    failed.filter(({ guessAgain }) => !guessAgain),
    (record) => rulesText(record.status) === undefined || isBehindWall(record),
  );
  return { files: failed, forgetRobots };
}

function tick(ledger: Ledger, fileId: number | undefined, ticked: boolean): Change {
  const files = ledger.files.filter(
    ({ id, status: { kind } }) => id === (fileId ?? id) && STATUSES[kind].tickable && ticked === (kind === 'unticked'),
  );
  if (files.length && !ledger.scan.halt) goOn(ledger);
  return { files: ledger.mark(files, { kind: ticked ? 'queued' : 'unticked' }) };
}

export function apply(ledger: Ledger, command: Command): Change {
  const { scan } = ledger;
  switch (command.kind) {
    case 'stop':
      if (isInProgress(scan)) Object.assign(scan, PAUSED_BY_USER);
      return {};
    case 'continue':
      if (scan.halt?.kind === 'budget') scan.budget = scan.budget === 'popup' ? 'panel' : 'full';
      if (scan.halt) goOn(ledger);
      return requeue(ledger, [], ({ status }) => status.kind === 'offline');
    case 'show': {
      // A watch needs every file, whatever the day limit.
      if (scan.watched || isPast(scan)) return {};
      raiseBudget(ledger, 'panel');
      scan.days = command.days;
      const files = applyLimits(ledger);
      if (!scan.halt && files.length) goOn(ledger);
      return { files };
    }
    case 'retry':
      return retry(ledger, command.cookies);
    case 'read-on':
      if (isHeldByPopup(scan) && !isPast(scan)) goOn(ledger);
      return {};
    case 'look-from':
      scan.page = command.page;
      if (!scan.halt) goOn(ledger);
      return {};
    case 'read-here': {
      scan.readHere = [...(scan.readHere ?? []), ...command.hosts];
      goOn(ledger);
      const hosts = new Set(command.hosts);
      return {
        files: ledger.mark(
          ledger.files.filter((file) => isSitemap(file) && hosts.has(webUrl(file.url)?.hostname ?? '')),
          { kind: 'queued' },
        ),
      };
    }
    case 'list-as-pages': {
      scan.asPages = true;
      goOn(ledger);
      const pages = ledger.files.filter(({ via, url, content }) => via === 'index' && !content && looksLikePage(url));
      const indexes = new Set(pages.map(({ parent }) => parent));
      return {
        files: [
          ...ledger.mark(pages, { kind: 'as-page' }),
          ...ledger.mark(
            ledger.files.filter(({ id }) => indexes.has(id)),
            { kind: 'queued' },
          ),
        ],
      };
    }
    case 'expect-access':
      scan.updatedAt = Date.now();
      return {};
    case 'access-granted': {
      // A finished scan may hold a guess that lacked access, and nothing would read it.
      if (!scan.halt && scan.state !== 'running' && scan.state !== 'needs-access') return {};
      const change = requeue(
        ledger,
        ledger.files.filter(({ status }) => waitsForAccess(status)),
        ({ status }) => waitsForAccess(status),
      );
      if (scan.state === 'needs-access') goOn(ledger);
      return change;
    }
    case 'tick':
      return tick(ledger, command.fileId, command.ticked);
    case 'add-files':
      goOn(ledger);
      return {
        files: command.urls.slice(0, MAX_SCAN_FILES - ledger.files.length).flatMap((url) => ledger.add(url, 'listed')),
      };
    case 'check-origins':
      scan.checkedOrigins = [...new Set([...(scan.checkedOrigins ?? []), ...command.origins])];
      goOn(ledger);
      return requeue(
        ledger,
        [],
        ({ origin, status }) => command.origins.includes(origin) && rulesText(status) === undefined,
      );
    case 'label':
      Object.assign(scan, {
        name: (command.name ?? scan.name)?.trim() || undefined,
        pinned: command.pinned ?? scan.pinned,
      });
      return {};
    case 'exported':
      scan.exportedWith = [...new Set([...(scan.exportedWith ?? []), command.filters])];
      return {};
    case 'explore': {
      const { files = [], forgetRobots } = requeue(
        ledger,
        failedIn(ledger, command.wanted),
        ({ origin, status }) => origin !== scan.origin && rulesText(status) === undefined,
      );
      raiseBudget(ledger, 'panel');
      goOn(ledger);
      return { files: [...files, ...explore(ledger, command.wanted)], forgetRobots };
    }
    case 'counted':
      if (scan.state !== 'running') scan.listed = command.listed;
      return {};
  }
}
