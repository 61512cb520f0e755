import { shortAddress } from '@/lib/address/display';
import type { CheckRun, OwnerChoices, PageCheck, StandIn } from '@/lib/model/page-check';
import {
  answerOf,
  type CheckResult,
  finalUrlOf,
  isRedirectLoop,
  isShutOut,
  resultOf,
  statusChain,
} from '@/lib/pages/verdicts';
import { formatList, type MessageKey, t } from '@/lib/platform/i18n';

const UNANSWERED: Partial<Record<CheckResult, MessageKey>> = {
  disallowed: 'checkDisallowed',
  'robots-failed': 'checkRobotsFailed',
  'needs-access': 'checkNoAccess',
  'redirect-needs-access': 'checkRedirectNoAccess',
  'redirect-failed': 'checkRedirectFailed',
  'local-address': 'fileLocalAddress',
  unreachable: 'fileUnreachable',
  timeout: 'fileTimeout',
  challenge: 'checkChallenged',
  refused: 'checkRefused',
};

const STAND_INS: Record<StandIn, MessageKey> = {
  'sign-in': 'standInSignIn',
  crash: 'standInCrash',
  'soft-404': 'standInSoft404',
  shell: 'standInShell',
};

/** Undefined where the words for a halted scan fit a check too. */
export function haltText(halt: NonNullable<CheckRun['halt']>, kind: CheckRun['kind']): string | undefined {
  const name = kind === 'audit' || kind === 'sample' ? 'audit' : 'check';
  if (halt.kind === 'challenge') return t('checkChallenge');
  if (halt.kind === 'refusals') return t(`${name}Refusals`, { status: halt.status });
  if (halt.kind === 'offline') return t('fileOffline');
  return halt.kind === 'user' ? t(`${name}Paused`) : undefined;
}

/** A row's live check in one line; empty where it had none. */
export function checkText(check: PageCheck | undefined, origin: string): string {
  if (!check) return '';
  if (isShutOut(check)) return t('checkCookiesWithheld');
  if (isRedirectLoop(check)) return t('checkRedirectLoop');
  const [result, chain, finalUrl, answer] = [resultOf(check), statusChain(check), finalUrlOf(check), answerOf(check)];
  const unanswered = UNANSWERED[result];
  const parts = [
    chain.map((step) => (step === 'redirected' ? t('redirected') : step)).join(' → '),
    result === 'gone' && t('gone'),
    finalUrl && finalUrl !== check.url && (unanswered || chain.length > 1) && shortAddress(finalUrl, origin),
    unanswered && t(unanswered),
    answer?.standIn &&
      (!answer.redirected || result === 'soft-404' || result === 'failed') &&
      t(STAND_INS[answer.standIn]),
    check.closedToGoogle && t('closedToGoogle'),
    answer?.noindex && 'noindex',
    answer?.canonical && `canonical: ${shortAddress(answer.canonical, origin)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** As `checkText`, but empty for a page that just answered 200. */
export const checkRemark = (check: PageCheck | undefined, origin: string): string =>
  checkText(check, origin).replace(/^200(?: · |$)/, '');

export const ownerText = ({ cookies, despiteRobots }: OwnerChoices): string =>
  formatList([...(cookies ? [t('checkedWithCookies')] : []), ...(despiteRobots ? [t('checkedDespiteRobots')] : [])]);
