// Outcomes and states in words.

import type { IconName } from '@/components/common/icon';
import { type Cause, causeOf } from '@/lib/model/cause';
import type { RobotsStatus, ScanState } from '@/lib/model/scan';
import { type CutCause, type FileStatus, isGoneCode } from '@/lib/model/status';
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

/** Undefined where the state's own title says it. */
const CAUSE_TITLES: Record<Cause['kind'], MessageKey | undefined> = {
  moved: 'titleRedirected',
  redirected: 'titleRedirected',
  'sign-in': undefined,
  challenge: undefined,
  refused: undefined,
  forbidden: undefined,
  limiting: 'titleLimiting',
  down: 'titleDown',
  'no-answer': 'titleNoAnswer',
};

export function causeTitle(state: ScanState, cause: Cause | undefined): string {
  const key = cause && (cause.url ? 'titleRedirected' : CAUSE_TITLES[cause.kind]);
  return t(key ?? EMPTY_TITLES[state], { status: String(cause?.status) });
}

export const emptyTitle = (state: ScanState, summary: Summary | undefined): string =>
  causeTitle(state, summary && causeOf(state, summary));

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
