// Outcomes and states in words.

import type { IconName } from '@/components/common/icon';
import type { RobotsStatus, ScanState } from '@/lib/model/scan';
import type { CutCause, FileStatus } from '@/lib/model/status';
import { isGoneCode } from '@/lib/model/status';
import { type MessageKey, t } from '@/lib/platform/i18n';

const CUT: Record<CutCause, MessageKey> = {
  connection: 'cutConnection',
  silence: 'cutSilence',
  trickle: 'cutTrickle',
  unclosed: 'cutUnclosed',
  gzip: 'cutGzip',
  'file-size': 'cutFileSize',
  'entry-size': 'cutEntrySize',
  'scan-urls': 'limitUrls',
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
} as const;

export function describeStatus(status: FileStatus | RobotsStatus): string {
  switch (status.kind) {
    case 'rules':
      return t(status.truncated ? 'robotsTruncated' : 'fileRead');
    case 'no-rules':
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
  running: { name: 'busy', tone: 'muted' },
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
