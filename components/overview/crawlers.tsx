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
  if (!snapshot.summary.scan.origin) return null;
  return (
    <section class="crawlers stack">
      <h2>{t('whoMayRead')}</h2>
      {!all && <p class="muted small">{t('counting')}</p>}
      <ul>
        {all?.map((access) => {
          const { agent, group, allowed, blocked, rule } = access;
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
                <span class="muted">
                  <span class={!blocked ? '' : allowed ? 'warn' : 'bad'}>{accessText(access)}</span>
                  {rule && ` · ${t('lineNumber', { line: String(rule.line) })}`}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {unchecked > 0 && <p class="muted small">{t('uncheckedNote', { count: unchecked })}</p>}
      <Llms {...props} />
    </section>
  );
}
