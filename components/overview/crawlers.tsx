import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '@/components/common/use-answer';
import { useCounts } from '@/components/narrow/use-counts';
import type { ScreenProps } from '@/components/panel/screen-props';
import { ruleText } from '@/components/urls/columns';
import { t } from '@/lib/platform/i18n';
import type { CrawlerAccess } from '@/lib/query/crawlers';

export function accessText({ allowed, blocked }: Pick<CrawlerAccess, 'allowed' | 'blocked'>): string {
  if (!blocked) return t(allowed ? 'mayAll' : 'verdict_unchecked');
  return allowed ? t('maySome', { allowed, count: allowed + blocked }) : t('mayNone');
}

function Access({ access }: { access: CrawlerAccess }): JSX.Element {
  const { allowed, blocked, rule } = access;
  return (
    <span class="muted">
      <span class={!blocked ? '' : allowed ? 'warn' : 'bad'}>{accessText(access)}</span>
      {rule && ` · ${t('lineNumber', { line: String(rule.line) })}`}
    </span>
  );
}

function Llms({ shown }: ScreenProps): JSX.Element {
  const [asked, setAsked] = useState(0);
  const answer = useAnswer(() => shown.hasLlms(asked > 0), [asked]);
  return (
    <p class="line" data-testid="llms" data-found={answer}>
      <span class="grow">llms.txt</span>
      {answer !== undefined && (
        <span class="muted" role="status">
          {t(answer === 'failed' ? 'llmsFailed' : answer ? 'llmsFound' : 'llmsMissing')}
        </span>
      )}
      {typeof answer !== 'boolean' && (
        <button type="button" class="link" data-testid="ask-llms" onClick={() => setAsked(asked + 1)}>
          {t('llmsAsk')}
        </button>
      )}
    </p>
  );
}

export function Crawlers(props: ScreenProps): JSX.Element | null {
  const { shown, snapshot } = props;
  const isRunning = snapshot.state === 'running';
  const all = useCounts(props, ['agent', 'show'], async () => (isRunning ? undefined : shown.list.crawlers()));
  const unchecked = all?.[0]?.unchecked ?? 0;
  const [isOpen, setOpen] = useState(false);
  const [first] = all ?? [];
  const areAlike = all?.every(({ allowed, rule }) => allowed === first?.allowed && rule?.line === first.rule?.line);
  const isBrief = areAlike && !isOpen && !shown.query.value.agent;
  if (!snapshot.summary.scan.origin || (first && !first.allowed && !first.blocked && !unchecked)) return null;
  return (
    <section class="crawlers stack">
      <h2>{t('whoMayRead')}</h2>
      {!all && <p class="muted small">{t('counting')}</p>}
      <ul>
        {isBrief && first && (
          <li>
            <button
              type="button"
              class="line"
              data-testid="all-crawlers"
              aria-expanded={false}
              onClick={() => setOpen(true)}
            >
              <span class="grow">{t('allCrawlers')}</span>
              <Access access={first} />
            </button>
          </li>
        )}
        {(isBrief ? [] : all)?.map((access) => {
          const { agent, group, allowed, rule } = access;
          const chosen = shown.query.value.agent === agent;
          return (
            <li key={agent}>
              <button
                type="button"
                class="line"
                data-testid="crawler"
                data-agent={agent}
                data-count={allowed}
                aria-pressed={chosen}
                title={[t(group ? 'agentGroup' : 'agentNoGroup', { agent, group }), rule && ruleText(rule)]
                  .filter(Boolean)
                  .join('\n')}
                onClick={() => shown.setQuery({ agent: chosen ? '' : agent })}
              >
                <span class="grow">{agent}</span>
                <Access access={access} />
              </button>
            </li>
          );
        })}
      </ul>
      {unchecked > 0 && <p class="muted small">{t('uncheckedNote', { count: unchecked })}</p>}
      {snapshot.contentSignals.length > 0 && (
        <p data-testid="content-signal">
          Content-Signal: <span class="muted">{snapshot.contentSignals.join(' · ')}</span>
        </p>
      )}
      <Llms {...props} />
    </section>
  );
}
