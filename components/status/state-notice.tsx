// What happened and what to do next, for every state but a scan that is going or went well.
import type { JSX } from 'preact';
import type { ScanLink } from '@/lib/app/scan-link';
import { shortAddress } from '@/lib/model/address';
import { isHeldByPopup, type ScanState, siteName } from '@/lib/model/scan';
import type { Summary } from '@/lib/model/summary';
import { t } from '@/lib/platform/i18n';
import { openTab } from '@/lib/platform/tabs';
import { AccessNotice } from './access-notice';
import { describeStatus } from './describe';
import { HaltNotice } from './halt-notice';
import { Notice } from './notice';

function noneSentences({ scan, firstFailure, attempts: count }: Summary, failure = ''): string[] {
  if (scan.target.kind !== 'site') return [failure];
  if (firstFailure?.via !== 'robots') return [t('none', { count }), failure];
  return [t('noneDeclared'), failure, count ? t('noneElse', { count }) : ''];
}

export function StateNotice({
  summary,
  state,
  link,
}: {
  summary: Summary;
  state: ScanState;
  link: ScanLink;
}): JSX.Element | null {
  const { scan, files, robots, refusal, firstFailure } = summary;
  const halt = link.fault.value ?? (state === 'running' ? undefined : scan.halt);
  if (halt) {
    const text = halt === scan.halt && isHeldByPopup(scan) ? t('haltPopup', { count: files.pending }) : undefined;
    return (
      <HaltNotice halt={halt} unread={files.pending} text={text} onContinue={() => link.send({ kind: 'continue' })} />
    );
  }

  const failure =
    firstFailure && `${shortAddress(firstFailure.url, scan.origin)}: ${describeStatus(firstFailure.status)}`;
  const retry = (
    <button type="button" data-testid="retry" onClick={() => link.send({ kind: 'retry', cookies: false })}>
      {t(state === 'partial' ? 'retryFailed' : 'retry')}
    </button>
  );
  const whenRefused = refusal && (
    <>
      <button type="button" data-testid="open-in-tab" onClick={() => openTab(refusal.url)}>
        {t('openInTab')}
      </button>
      <button type="button" data-testid="retry-cookies" onClick={() => link.send({ kind: 'retry', cookies: true })}>
        {t('retryWithCookies')}
      </button>
    </>
  );

  switch (state) {
    case 'needs-access':
      return <AccessNotice summary={summary} link={link} />;
    case 'partial':
      return (
        <Notice text={`${t(summary.hasList ? 'partial' : 'unread', { count: files.failed })} ${failure ?? ''}`}>
          {scan.target.kind !== 'files' && retry}
          {whenRefused}
        </Notice>
      );
    case 'none':
      return <Notice tone="neutral" text={noneSentences(summary, failure).filter(Boolean).join(' ')} />;
    case 'refused':
      return (
        <Notice
          tone="failure"
          text={t(refusal?.kind === 'challenge' ? 'refusedChallenge' : 'refused', { status: refusal?.status ?? '' })}
        >
          {whenRefused}
        </Notice>
      );
    case 'closed':
      return (
        <Notice
          tone="failure"
          text={robots?.kind === 'http-error' ? t('closedFailed', { status: robots.status }) : t('closedForbidden')}
        >
          {retry}
        </Notice>
      );
    case 'error': {
      const cause = failure ?? (robots ? describeStatus(robots) : '');
      return (
        <Notice tone="failure" text={t('error', { host: siteName(scan), cause })}>
          {retry}
        </Notice>
      );
    }
    default:
      return null;
  }
}
