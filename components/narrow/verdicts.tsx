import type { JSX } from 'preact';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { formatNumber, t } from '@/lib/platform/i18n';
import { OWN_AGENT } from '@/lib/read/robots/robots-file';
import { SHOWS } from './filter-words';
import { useLatestCounts } from './use-counts';

const AGENTS = ['Googlebot', 'Bingbot', 'GPTBot', 'ClaudeBot'];
const MOST_ORIGINS = 20;

export function Verdicts(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const { show, agent } = shown.query.value;
  const { answer, isStale } = useLatestCounts(props, ['show'], () => shown.list.verdicts());
  const { allowed = 0, unchecked = 0, blocked = 0 } = answer ?? {};
  const origins =
    useAnswer(() => shown.list.uncheckedOrigins(), [snapshot.state, snapshot.counts.unchecked > 0])?.slice(
      0,
      MOST_ORIGINS,
    ) ?? [];
  const choices = [
    ['listed', allowed + unchecked],
    ['allowed', allowed],
    ['unchecked', unchecked],
    ['blocked', blocked],
    ['all', allowed + unchecked + blocked],
  ] as const;
  return (
    <>
      <div class={isStale || !answer ? 'stale-counts' : undefined} role="radiogroup" aria-label="robots.txt">
        {choices
          .filter(([value, count]) => count || value === show)
          .map(([value, count]) => (
            <label key={value} class="switch line">
              <input
                type="radio"
                name="show"
                data-testid={`verdict-${value}`}
                checked={show === value}
                onChange={() => shown.setQuery({ show: value })}
              />
              <span class="grow">{t(SHOWS[value])}</span>
              <span class="number">{formatNumber(count)}</span>
            </label>
          ))}
      </div>
      {origins.length > 0 && (
        <p>
          <button type="button" data-testid="check-origins" onClick={() => shown.checkOrigins(origins)}>
            {t('checkOrigins', { count: origins.length })}
          </button>
        </p>
      )}
      <label class="line">
        {t('verdictsFor')}
        <input
          class="grow"
          data-testid="agent"
          type="text"
          spellcheck={false}
          placeholder={OWN_AGENT}
          value={agent}
          onInput={({ currentTarget }) => shown.setQuery({ agent: currentTarget.value })}
        />
      </label>
      <div class="line wrap">
        {AGENTS.map((name) => (
          <button
            key={name}
            type="button"
            class={`chip ${name === agent ? 'on' : ''}`}
            aria-pressed={name === agent}
            onClick={() => shown.setQuery({ agent: name === agent ? '' : name })}
          >
            {name}
          </button>
        ))}
      </div>
      <p class="muted small" data-testid="agent-group">
        {t(snapshot.group ? 'agentGroup' : 'agentNoGroup', {
          agent: snapshot.query.agent || OWN_AGENT,
          group: snapshot.group,
        })}{' '}
        {t('agentHelp')}
      </p>
    </>
  );
}
