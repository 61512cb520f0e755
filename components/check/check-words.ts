import { shortAddress } from '@/lib/address/display';
import type { Cells } from '@/lib/model/columns';
import type { CheckRun, OwnerChoices } from '@/lib/model/page-check';
import { formatList, type MessageKey, t } from '@/lib/platform/i18n';

const UNANSWERED: Record<string, MessageKey> = {
  disallowed: 'checkDisallowed',
  'robots-failed': 'checkRobotsFailed',
  'needs-access': 'checkNoAccess',
  'redirect-needs-access': 'checkRedirectNoAccess',
  'redirect-failed': 'fileRedirectFailed',
  'local-address': 'fileLocalAddress',
  unreachable: 'fileUnreachable',
  timeout: 'fileTimeout',
  challenge: 'checkChallenged',
};

/** Undefined where the words for a halted scan fit a check too. */
export function haltText(halt: NonNullable<CheckRun['halt']>): string | undefined {
  if (halt.kind === 'challenge') return t('checkChallenge');
  if (halt.kind === 'refusals') return t('checkRefusals', { status: halt.status });
  if (halt.kind === 'offline') return t('fileOffline');
  return halt.kind === 'user' ? t('checkPaused') : undefined;
}

/** A row's live check in one line; empty where it had none. */
export function checkText(
  { check, status = '', final_url: finalUrl, noindex, canonical }: Cells,
  origin: string,
): string {
  if (!check) return '';
  const unanswered = UNANSWERED[check];
  const codes = status.replace('redirected', t('redirected')).replaceAll('>', '→');
  const target = finalUrl && (unanswered || status.includes('>')) && shortAddress(finalUrl, origin);
  const parts = [
    codes,
    check === 'gone' && t('gone'),
    target,
    unanswered && t(unanswered),
    noindex === 'yes' && 'noindex',
    canonical && `canonical: ${shortAddress(canonical, origin)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export const ownerText = ({ cookies, despiteRobots }: OwnerChoices): string =>
  formatList([...(cookies ? [t('checkedWithCookies')] : []), ...(despiteRobots ? [t('checkedDespiteRobots')] : [])]);
