import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { isWide } from '@/components/common/is-wide';
import { LearnedRules } from '@/components/migration/learned-rules';
import { learnedRuleText } from '@/components/migration/migration-words';
import type { Rewrite } from '@/lib/address/rewrite';
import type { Changes } from '@/lib/app/panel/changes';
import type { CompareResult } from '@/lib/compare/comparison';
import { type Matching, SWITCHES } from '@/lib/compare/request';
import { typedRewrite, withRewrite } from '@/lib/compare/rewrites';
import { formatNumber, t } from '@/lib/platform/i18n';

/** As many as the widest line can show. */
const NAMED_RULES = 6;

const LABELS = { slash: 'ignoreSlash', case: 'ignoreCase', query: 'ignoreQuery' } as const;

function Gain({ count = 0 }: { count: number | undefined }): JSX.Element {
  return (
    <span class="number" data-testid="gain" data-count={count}>
      {count > 0 && t('gain', { count })}
    </span>
  );
}

interface ToggleProps {
  result: CompareResult;
  matching: Matching;
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
}

/** Opens the options. Where there is room, it names the largest rules. */
export function MatchingToggle({ result: { rules, gains }, matching, isOpen, onToggle }: ToggleProps): JSX.Element {
  const count = rules.length + matching.rewrites.length;
  const named = rules.slice(0, NAMED_RULES).map((rule) => `${learnedRuleText(rule)} (${formatNumber(rule.count)})`);
  return (
    <button
      type="button"
      class={`matching-toggle ${isOpen ? 'on' : ''}`}
      data-testid="matching"
      title={t('matching')}
      aria-expanded={isOpen}
      onClick={() => onToggle(!isOpen)}
    >
      {count ? t('learnedRules', { count }) : t('matchingShort')}
      {gains?.suggested.length ? ` · ${t('suggestionCount', { count: gains.suggested.length })}` : ''}
      {isWide.value && named.length > 0 && <span class="clipped muted">{named.join(' · ')}</span>}
      <Icon name="down" />
    </button>
  );
}

export function MatchingOptions({
  changes,
  canSwap,
  matching,
  gains,
  rules,
}: {
  changes: Changes;
  canSwap: boolean;
  matching: Matching;
  gains: CompareResult['gains'];
  rules: CompareResult['rules'];
}): JSX.Element {
  const [rewrite, setRewrite] = useState({ from: '', to: '' });
  const adopt = ({ from, to }: Rewrite): void =>
    changes.match({ rewrites: withRewrite(matching.rewrites, { from, to }) });
  const add = (event: Event): void => {
    event.preventDefault();
    adopt(typedRewrite(rewrite.from, rewrite.to));
    setRewrite({ from: '', to: '' });
  };
  return (
    <section class="matching stack" aria-label={t('matching')}>
      <LearnedRules rules={rules} off={matching.off} onChange={(off) => changes.match({ off })} />
      {SWITCHES.map((name) => (
        <Checkbox
          key={name}
          testId={`ignore-${name}`}
          checked={matching[name]}
          onChange={(checked) => changes.match({ [name]: checked })}
        >
          <span class="grow">{t(LABELS[name])}</span>
          <Gain count={gains?.switches[name]} />
        </Checkbox>
      ))}
      {matching.rewrites.map(({ from, to }, at) => (
        <div key={`${from} ${to}`} class="line" data-testid="rewrite">
          <span class="grow clipped">
            {from} → {to}
          </span>
          <Gain count={gains?.rewrites[at]} />
          <button
            type="button"
            class="quiet"
            aria-label={t('removeFilter', { filter: from })}
            onClick={() => changes.match({ rewrites: matching.rewrites.toSpliced(at, 1) })}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      {gains?.suggested.map((each) => (
        <div key={`${each.from} ${each.to}`} class="line" data-testid="suggested-rewrite">
          <span class="grow clipped muted" title={`${each.from} → ${each.to}`}>
            {each.from} → {each.to}
          </span>
          <Gain count={each.gain} />
          <button type="button" class="chip" data-testid="use-rewrite" onClick={() => adopt(each)}>
            {t('useRewrite')}
          </button>
        </div>
      ))}
      <form class="line" onSubmit={add}>
        <input
          class="grow"
          type="text"
          data-testid="rewrite-from"
          required
          aria-label={t('rewriteFrom')}
          placeholder="/blog/"
          value={rewrite.from}
          onInput={({ currentTarget }) => setRewrite({ ...rewrite, from: currentTarget.value })}
        />
        →
        <input
          class="grow"
          type="text"
          data-testid="rewrite-to"
          aria-label={t('rewriteTo')}
          placeholder="/articles/"
          value={rewrite.to}
          onInput={({ currentTarget }) => setRewrite({ ...rewrite, to: currentTarget.value })}
        />
        <button type="submit" data-testid="add-rewrite">
          {t('addRewrite')}
        </button>
      </form>
      {canSwap && (
        <p>
          <button type="button" class="link" data-testid="swap" onClick={() => changes.swap()}>
            {t('swap')}
          </button>
        </p>
      )}
    </section>
  );
}
