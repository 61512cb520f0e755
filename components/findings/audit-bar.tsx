import type { JSX } from 'preact';
import { CheckHalt, timeLeft } from '@/components/check/check-bar';
import { CheckQuestion } from '@/components/check/check-question';
import type { ScreenProps } from '@/components/panel/screen-props';
import { t } from '@/lib/platform/i18n';

/** Starts an audit, and shows how far it is. */
export function AuditBar(props: ScreenProps): JSX.Element | null {
  const { shown, snapshot } = props;
  const { check, summary } = snapshot;
  const asking = shown.check.asking.value;
  if (asking)
    return (
      <div class="audit stack">
        <CheckQuestion {...props} {...asking} />
      </div>
    );
  if (!summary.firstSitemap || !snapshot.counts.entries) return null;
  const run =
    check && (check.run.kind === 'audit' || check.run.kind === 'sample' || check.run.audited) ? check.run : undefined;
  const isUnderWay = check !== undefined && check.run.state !== 'done';
  const start = (
    <button
      type="button"
      class={run ? 'link' : undefined}
      data-testid="run-audit"
      onClick={() => shown.check.propose({ kind: 'audit' })}
    >
      {t(run ? 'auditAgain' : 'runAudit')}
    </button>
  );
  return (
    <div class="audit stack" data-testid={run && 'audit'} data-state={run?.state}>
      {isUnderWay ? (
        <>
          <p class="line">
            <span class="grow">
              {t('auditProgress', {
                done: check.run.done,
                total: check.run.total,
                time: timeLeft(check.run, snapshot),
              })}
            </span>
            {check.run.state === 'running' && (
              <button type="button" class="link" data-testid="check-pause" onClick={() => shown.check.send('pause')}>
                {t('pause')}
              </button>
            )}
          </p>
          <progress value={check.run.done} max={check.run.total} aria-label={t('runAudit')} />
          <CheckHalt {...props} halt={check.run.halt} />
        </>
      ) : (
        <p class="line">
          <span class="grow muted small">
            {run && check
              ? `${t('audited', { count: check.checked })}${check.linked ? ` ${t('auditedLinked', { count: check.linked })}` : ''}`
              : t('auditHelp')}
          </span>
          {start}
        </p>
      )}
    </div>
  );
}
