// What happened and what to do next, for every state but a scan that is going or went well.

import type { JSX } from 'preact';
import { shortAddress } from '@/lib/address/display';
import { withoutQuery } from '@/lib/address/url';
import type { ScanLink } from '@/lib/app/scan-link';
import { isHeldByPopup, isTyped, type ScanState, siteName } from '@/lib/model/scan';
import type { Summary } from '@/lib/model/summary';
import { t } from '@/lib/platform/i18n';
import { openTab } from '@/lib/platform/tabs';
import { AccessNotice } from './access-notice';
import { describeStatus } from './describe';
import { HaltNotice } from './halt-notice';
import { ReadHereButton } from './host-note';
import { LandingNotice } from './landing-notice';
import { Notice } from './notice';
import { TypedNotice } from './typed-notice';

const REFUSALS = { 'http-error': 'refused', challenge: 'refusedChallenge', 'sign-in': 'refusedSignIn' } as const;

function noneSentences({ scan, firstFailure, attempts: count, forbidden }: Summary, failure = ''): string[] {
  if (scan.target.kind !== 'site') return [failure];
  if (firstFailure?.via !== 'robots')
    return [t('none', { count }), forbidden ? t('noneForbidden', { count: forbidden }) : '', failure];
  return [t('noneDeclared'), failure, count ? t('noneElse', { count }) : ''];
}

function closedText({ scan, robots }: Summary): string {
  if (robots?.kind === 'http-error') return t('closedFailed', { status: robots.status });
  // Nothing may be requested, so only the open page can tell of a sign-in.
  const page = scan.page ?? (scan.target.kind === 'site' ? scan.target : undefined);
  if (!page?.hints?.signIn) return t('closedForbidden');
  return `${t('openPageSignIn', { page: shortAddress(withoutQuery(page.url), scan.origin) })} ${t('closedForbidden')}`;
}

interface Props {
  summary: Summary;
  state: ScanState;
  link: ScanLink;
  onScan(url: URL): void;
  /** The page says elsewhere that files have failed, and offers Retry. */
  hasStatusLine?: boolean;
}

export function StateNotice(props: Props): JSX.Element {
  return (
    <>
      <TypedNotice summary={props.summary} />
      <OutcomeNotice {...props} />
    </>
  );
}

function OutcomeNotice({ summary, state, link, onScan, hasStatusLine }: Props): JSX.Element | null {
  const { scan, files, robots, refusal, landing, firstFailure } = summary;
  const cookies = (
    <button
      type="button"
      data-testid="retry-cookies"
      title={t('cookiesHelp')}
      onClick={() => link.send({ kind: 'retry', cookies: true })}
    >
      {t('retryWithCookies')}
    </button>
  );
  const whenRefused = refusal && (
    <>
      <button type="button" data-testid="open-in-tab" onClick={() => openTab(refusal.url)}>
        {t('openInTab')}
      </button>
      {cookies}
    </>
  );
  const halt = link.fault.value ?? (state === 'running' ? undefined : scan.halt);
  if (halt) {
    const text = halt === scan.halt && isHeldByPopup(scan) ? t('haltPopup', { count: files.pending }) : undefined;
    return (
      <HaltNotice halt={halt} unread={files.pending} text={text} onContinue={() => link.send({ kind: 'continue' })}>
        {halt.kind === 'refusals' && cookies}
      </HaltNotice>
    );
  }
  if (summary.pagesInIndex && state === 'partial')
    return (
      <Notice text={t('pagesInIndex', { count: summary.pagesInIndex })}>
        <button type="button" data-testid="list-as-pages" onClick={() => link.send({ kind: 'list-as-pages' })}>
          {t('listAsPages')}
        </button>
      </Notice>
    );
  const failure =
    firstFailure && `${shortAddress(firstFailure.url, scan.origin)}: ${describeStatus(firstFailure.status)}`;
  const retry = (
    <button type="button" data-testid="retry" onClick={() => link.send({ kind: 'retry', cookies: false })}>
      {t(state === 'partial' ? 'retryFailed' : 'retry')}
    </button>
  );
  switch (state) {
    case 'needs-access':
      // A hidden redirect may well lead to a sign-in on another host.
      return (
        <AccessNotice summary={summary} link={link}>
          {(refusal || summary.needs.some(({ kind }) => kind === 'redirect-needs-access')) && cookies}
        </AccessNotice>
      );
    case 'complete':
      return refusal && scan.target.kind === 'site' ? (
        <Notice tone="neutral" text={t('robotsRefused')}>
          {cookies}
        </Notice>
      ) : null;
    case 'partial':
      if (files.held && robots?.kind === 'http-error')
        return (
          <Notice text={t('heldByRobots', { status: robots.status, count: files.held })}>
            {!hasStatusLine && retry}
          </Notice>
        );
      // An empty list needs its cause in sight.
      if (hasStatusLine && summary.entries && !refusal && !summary.otherHosts.length) return null;
      return (
        <Notice
          tone={summary.hasList && !summary.entries ? 'failure' : undefined}
          text={`${t(summary.hasList ? 'partial' : 'unread', { count: files.failed })} ${failure ?? ''}`}
        >
          {scan.target.kind !== 'files' && !hasStatusLine && retry}
          {whenRefused}
          <ReadHereButton summary={summary} link={link} />
        </Notice>
      );
    case 'none':
      return <Notice tone="neutral" text={noneSentences(summary, failure).filter(Boolean).join(' ')} />;
    case 'refused':
      if (landing)
        return (
          <LandingNotice landing={landing} origin={scan.origin} onScan={onScan}>
            {cookies}
            {landing.kind === 'page' && retry}
          </LandingNotice>
        );
      return (
        <Notice tone="failure" text={t(REFUSALS[refusal?.kind ?? 'http-error'], { status: refusal?.status ?? '' })}>
          {whenRefused}
        </Notice>
      );
    case 'closed':
      return (
        <Notice tone="failure" text={closedText(summary)}>
          {' '}
          {retry} {refusal && cookies}
        </Notice>
      );
    case 'error': {
      const cause = failure ?? (robots ? describeStatus(robots) : '');
      const { target } = scan;
      const isSecure = target.url.startsWith('https:');

      return (
        <Notice tone="failure" text={t('error', { host: siteName(scan), cause })}>
          {' '}
          {retry}
          {isSecure && isTyped(target) && (
            <button
              type="button"
              data-testid="try-http"
              onClick={() => onScan(new URL(target.url.replace('https:', 'http:')))}
            >
              {t('tryHttp')}
            </button>
          )}
          {/* The tab got through, perhaps by a certificate that the user has accepted. */}
          {isSecure && !isTyped(target) && cookies}
        </Notice>
      );
    }
    default:
      return null;
  }
}
