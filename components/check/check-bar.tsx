import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { HaltNotice } from '@/components/status/halt-notice';
import { Notice } from '@/components/status/notice';
import { PAUSED_BY_USER } from '@/lib/model/halt';
import type { CheckSummary } from '@/lib/pages/checked-pages';
import { hostPattern } from '@/lib/platform/access';
import { formatDuration, formatList, t } from '@/lib/platform/i18n';
import { mayTrace, requestTracing } from '@/lib/platform/redirects';
import { CheckQuestion } from './check-question';
import { haltText, ownerText } from './check-words';

export const SUMS = [
  ['page-gone', 'sumGone'],
  ['page-redirected', 'sumRedirected'],
  ['page-noindex', 'sumNoindex'],
  ['page-canonical', 'sumCanonical'],
  ['page-failed', 'sumFailed'],
] as const;

function Results({ shown, snapshot, summary }: ScreenProps & { summary: CheckSummary }): JSX.Element {
  const { run, checked, skipped, counts, hosts, owner } = summary;
  const patterns = snapshot.summary.hosts.map(hostPattern);
  const [asked, setAsked] = useState(0);
  const traces = useAnswer(() => mayTrace(patterns), [asked]) ?? true;
  const link = (testId: string, label: string, onClick: () => void): JSX.Element => (
    <>
      {' '}
      ·{' '}
      <button type="button" class="link" data-testid={testId} onClick={onClick}>
        {label}
      </button>
    </>
  );
  const trace = async (): Promise<void> => {
    if (await requestTracing(patterns)) await shown.check.send('start');
    setAsked(asked + 1);
  };
  return (
    <p
      class="small"
      data-testid="page-check"
      data-state={run.state}
      data-checked={checked}
      data-redirected={counts['page-redirected']}
      data-gone={counts['page-gone']}
      data-noindex={counts['page-noindex']}
    >
      {run.state === 'done'
        ? t('pagesChecked', { count: checked })
        : t('checkProgress', {
            done: run.done,
            total: run.total,
            time: formatDuration((run.total - run.done) * (run.gapMs || snapshot.pageGapMs)),
          })}
      {run.state === 'running' && link('check-pause', t('pause'), () => shown.check.send('pause'))}
      {SUMS.map(
        ([code, label]) =>
          counts[code] > 0 &&
          (snapshot.comparison
            ? ` · ${t(label, { count: counts[code] })}`
            : link(`show-${code}`, t(label, { count: counts[code] }), () => shown.showOnly({ finding: code }))),
      )}
      {(owner.cookies || owner.despiteRobots) && ` · ${ownerText(owner)}`}
      {!snapshot.comparison &&
        !snapshot.query.indexable &&
        checked > 0 &&
        link('only-indexable', t('onlyIndexable', { count: summary.indexable }), () =>
          shown.setQuery({ indexable: true, finding: undefined }),
        )}
      {snapshot.query.indexable && snapshot.counts.listed > checked && (
        <span
          class="warn"
          data-testid="not-checked"
        >{` · ${t('notCheckedYet', { count: snapshot.counts.listed - checked })}`}</span>
      )}
      {skipped > 0 && ` · ${t('sumSkipped', { count: skipped })}`}
      {counts['page-gone'] > 0 &&
        !snapshot.query.hideGone &&
        !snapshot.comparison &&
        link('hide-gone', t('hideGone'), () => shown.setQuery({ hideGone: true, finding: undefined }))}
      {run.state === 'done' &&
        counts['page-redirected'] > 0 &&
        !traces &&
        link('trace-redirects', t('traceRedirects'), trace)}
      {run.state === 'done' &&
        hosts.length > 0 &&
        link('check-allow', t('allowAndCheck', { hosts: formatList(hosts.slice(0, 3)) }), () =>
          shown.check.allow(hosts.slice(0, 3).map(hostPattern), 'start'),
        )}
    </p>
  );
}

/** The live check: its question, its progress and its sums. */
export function CheckBar(props: ScreenProps): JSX.Element | null {
  const { check } = props.shown;
  const asking = check.asking.value;
  const summary = props.snapshot.check;
  if (asking) return <CheckQuestion {...props} {...asking} />;
  if (!summary) return null;
  const { halt } = summary.run;
  return (
    <>
      {halt?.kind === 'needs-access' ? (
        <Notice text={t('accessOwn', { host: halt.host })}>
          <button
            type="button"
            data-testid="allow-access"
            onClick={() => check.allow([hostPattern(halt.host)], 'continue')}
          >
            {t('allowHost', { host: halt.host })}
          </button>
        </Notice>
      ) : (
        halt && (
          <HaltNotice
            halt={halt.kind === 'challenge' ? PAUSED_BY_USER.halt : halt}
            text={haltText(halt)}
            onContinue={() => check.send('continue')}
          />
        )
      )}
      <Results {...props} summary={summary} />
    </>
  );
}
