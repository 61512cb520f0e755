import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '@/components/common/use-answer';
import { Arrivals } from '@/components/migration/arrivals';
import type { ScreenProps } from '@/components/panel/screen-props';
import { HaltNotice } from '@/components/status/halt-notice';
import { Notice } from '@/components/status/notice';
import { migrationOf, type Snapshot } from '@/lib/app/list/snapshot';
import { PAUSED_BY_USER } from '@/lib/model/halt';
import type { CheckRun } from '@/lib/model/page-check';
import type { CheckSummary } from '@/lib/pages/checked-pages';
import { hostPattern } from '@/lib/platform/access';
import { formatDuration, formatList, t } from '@/lib/platform/i18n';
import { mayTrace, requestTracing } from '@/lib/platform/redirects';
import { CheckQuestion } from './check-question';
import { haltText, ownerText } from './check-words';

export const SUMS = [
  ['page-gone', 'sumGone'],
  ['soft-404', 'sumSoft404'],
  ['page-redirected', 'sumRedirected'],
  ['page-noindex', 'sumNoindex'],
  ['page-canonical', 'sumCanonical'],
  ['page-failed', 'sumFailed'],
  ['page-unchecked', 'sumSkipped'],
] as const;

export const timeLeft = ({ total, done, gapMs }: CheckRun, { pageGapMs }: Snapshot): string =>
  formatDuration((total - done) * (gapMs || pageGapMs));

function Results({ summary, ...props }: ScreenProps & { summary: CheckSummary }): JSX.Element {
  const { shown, snapshot } = props;
  const migration = migrationOf(snapshot);
  const { run, checked, carriedOver, skipped, tried, counts, hosts, owner } = summary;
  const isList = shown.view.value !== 'changes';
  const unknown = skipped + Math.max(0, snapshot.counts.listed - tried);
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
    if (await requestTracing(patterns))
      await (run.kind === 'links' ? shown.check.propose({ kind: 'view' }) : shown.check.send('start', run.kind));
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
        ? t('pagesChecked', {
            count: migration
              ? Object.values(migration.arrivals ?? {}).reduce((sum, each) => sum + each, 0)
              : checked - carriedOver,
          })
        : t('checkProgress', {
            done: run.done,
            total: run.total,
            time: timeLeft(run, snapshot),
          })}
      {run.state === 'running' && link('check-pause', t('pause'), () => shown.check.send('pause'))}
      {carriedOver > 0 && !migration && ` · ${t('pagesCarriedOver', { count: carriedOver })}`}
      {migration && <Arrivals {...props} result={migration} />}
      {!migration &&
        SUMS.map(
          ([code, label]) =>
            counts[code] > 0 &&
            (!isList
              ? ` · ${t(label, { count: counts[code] })}`
              : link(`show-${code}`, t(label, { count: counts[code] }), () => shown.showOnly({ finding: code }))),
        )}
      {(owner.cookies || owner.despiteRobots) && ` · ${ownerText(owner)}`}
      {isList &&
        !snapshot.query.indexable &&
        checked > 0 &&
        link('only-indexable', t('onlyIndexable', { count: summary.indexable }), () =>
          shown.setQuery({ indexable: true, finding: undefined }),
        )}
      {snapshot.query.indexable && unknown > 0 && (
        <span class="warn" data-testid="not-checked">{` · ${t('indexableUnknown', { count: unknown })}`}</span>
      )}
      {summary.shells > 0 && !migration && ` · ${t('sumShells', { count: summary.shells })}`}
      {counts['page-gone'] > 0 &&
        !snapshot.query.hideGone &&
        isList &&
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

/** Why a run is paused, with the way on. */
export function CheckHalt({
  shown: { check },
  snapshot,
  halt,
}: ScreenProps & Pick<CheckRun, 'halt'>): JSX.Element | null {
  if (!halt) return null;
  if (halt.kind !== 'needs-access')
    return (
      <HaltNotice
        halt={halt.kind === 'challenge' ? PAUSED_BY_USER.halt : halt}
        text={haltText(halt, snapshot.check?.run.kind)}
        onContinue={() => check.send('continue')}
      />
    );
  return (
    <Notice text={t('accessOwn', { host: halt.host })}>
      <button
        type="button"
        data-testid="allow-access"
        onClick={() => check.allow([hostPattern(halt.host)], 'continue')}
      >
        {t('allowHost', { host: halt.host })}
      </button>
    </Notice>
  );
}

/** The live check: its question, its progress and its sums. Link following shows its progress with the scan's. */
export function CheckBar(props: ScreenProps): JSX.Element | null {
  const asking = props.shown.check.asking.value;
  const { check: summary, state } = props.snapshot;
  if (asking) return <CheckQuestion {...props} {...asking} />;
  if (!summary || (summary.run.kind === 'links' && (state === 'running' || summary.run.state !== 'done'))) return null;
  // A check of the new site's own pages says nothing of redirects.
  const migration = migrationOf(props.snapshot);
  if (migration && !migration.arrivals && summary.run.state === 'done') return null;
  return (
    <>
      <CheckHalt {...props} halt={summary.run.halt} />
      <Results {...props} summary={summary} />
    </>
  );
}
