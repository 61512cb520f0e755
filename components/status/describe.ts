// Outcomes and states in words.

import type { IconName } from '@/components/common/icon';
import type { RobotsStatus, ScanState } from '@/lib/model/scan';
import { type CutCause, type FileStatus, isGoneCode, isRefusal } from '@/lib/model/status';
import type { Summary } from '@/lib/model/summary';
import { type MessageKey, t } from '@/lib/platform/i18n';
import { type Counts, isAllBlocked, isAllElsewhere } from '@/lib/rows/tally';

const CUT: Record<CutCause, MessageKey> = {
  connection: 'cutConnection',
  silence: 'cutSilence',
  trickle: 'cutTrickle',
  unclosed: 'cutUnclosed',
  gzip: 'cutGzip',
  'file-size': 'cutFileSize',
  'entry-size': 'cutEntrySize',
  'scan-urls': 'limitUrls',
  pages: 'cutPages',
  'scan-files': 'limitFiles',
};

const PLAIN = {
  queued: 'fileQueued',
  reading: 'fileReading',
  read: 'fileRead',
  skipped: 'fileSkipped',
  unticked: 'fileUnticked',
  'left-site': 'fileLeftSite',
  replaced: 'fileReplaced',
  'bad-reply': 'fileBadReply',
  'error-page': 'fileErrorPage',
  duplicate: 'fileDuplicate',
  disallowed: 'fileDisallowed',
  'invalid-address': 'fileInvalidAddress',
  crashed: 'fileCrashed',
  'redirect-needs-access': 'fileRedirectNeedsAccess',
  'redirect-failed': 'fileRedirectFailed',
  'local-address': 'fileLocalAddress',
  unreachable: 'fileUnreachable',
  timeout: 'fileTimeout',
  offline: 'fileOffline',
  'sign-in': 'fileSignIn',
  'like-page': 'fileLikePage',
  'as-page': 'fileAsPage',
} as const;

export function describeStatus(status: FileStatus | RobotsStatus): string {
  switch (status.kind) {
    case 'rules':
      return t(status.truncated ? 'robotsTruncated' : 'fileRead');
    case 'no-rules':
      if (status.signIn) return t('fileSignIn');
      return status.status < 300 ? t('robotsIsPage') : t('robotsNone', { status: status.status });
    case 'cut':
      return t(CUT[status.cause]);
    case 'not-sitemap':
      return t(({ html: 'fileIsPage', empty: 'fileEmpty', other: 'fileOther' } as const)[status.body]);
    case 'limit':
      return t(status.limit === 'depth' ? 'limitDepth' : 'limitUrls');
    case 'http-error':
      return t(isGoneCode(status.status) ? 'fileNotFound' : 'fileHttpError', {
        status: status.status,
      });
    case 'challenge':
      return t('fileChallenge', { status: status.status });
    case 'needs-access':
      return t('fileNeedsAccess', { host: status.host });
    case 'robots-failed':
      return t('fileRobotsFailed', { host: status.host });
    default:
      return t(PLAIN[status.kind]);
  }
}

export const STATE_LOOKS: Record<ScanState, { name: IconName; tone: string }> = {
  running: { name: 'progress', tone: 'muted' },
  paused: { name: 'pause', tone: 'muted' },
  complete: { name: 'check', tone: 'good' },
  partial: { name: 'alert', tone: 'warn' },
  'needs-access': { name: 'lock', tone: 'warn' },
  none: { name: 'none', tone: 'muted' },
  refused: { name: 'lock', tone: 'bad' },
  closed: { name: 'lock', tone: 'bad' },
  error: { name: 'alert', tone: 'bad' },
};

/** The verdict on a scan that has found no sitemap. */
export const EMPTY_TITLES: Record<ScanState, MessageKey> = {
  running: 'titleLooking',
  paused: 'titlePaused',
  complete: 'titleFound',
  partial: 'titleUnread',
  'needs-access': 'titleNeedsAccess',
  none: 'titleNone',
  refused: 'titleRefused',
  closed: 'titleClosed',
  error: 'titleError',
};

export const closedTitle = (status: number): string =>
  t(isRefusal({ kind: 'http-error', status }) ? 'titleLimiting' : 'titleDown', { status: String(status) });

/** robots.txt closes a site by its rules. Where it only fails, the site is down or asks for fewer requests. */
export function emptyTitle(state: ScanState, summary: Summary | undefined): string {
  const robots = summary?.robots;
  if (state === 'refused' && summary?.landing) return t('titleRedirected');
  if (state === 'closed' && robots?.kind === 'http-error') return closedTitle(robots.status);
  return t(
    state === 'error' && robots && robots.kind !== 'rules' && robots.kind !== 'no-rules' && !summary.scan.halt
      ? 'titleNoAnswer'
      : EMPTY_TITLES[state],
  );
}

/** The green tick is for a whole list of this site's own URLs. */
export function lookOf(
  state: ScanState,
  shown: { summary: Summary; counts: Counts } | undefined,
): (typeof STATE_LOOKS)[ScanState] & { done?: number } {
  const { total = 0, pending = 0 } = shown?.summary.files ?? {};
  if (state === 'running' && total) return { ...STATE_LOOKS.running, done: 1 - pending / total };
  const hasCatch = shown && (!shown.summary.isWhole || isAllBlocked(shown.counts) || isAllElsewhere(shown.counts));
  return STATE_LOOKS[state === 'complete' && hasCatch ? 'partial' : state];
}
