import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { LearnedRules } from '@/components/migration/learned-rules';
import type { Rewrite } from '@/lib/address/rewrite';
import type { Changes } from '@/lib/app/panel/changes';
import type { CompareResult } from '@/lib/compare/comparison';
import { type Matching, SWITCHES } from '@/lib/compare/request';
import { typedRewrite, withRewrite } from '@/lib/compare/rewrites';
import { t } from '@/lib/platform/i18n';

const LABELS = { slash: 'ignoreSlash', case: 'ignoreCase', query: 'ignoreQuery' } as const;

function Gain({ count = 0 }: { count: number | undefined }): JSX.Element {
  return (
    <span class="number" data-testid="gain" data-count={count}>
      {count > 0 && t('gain', { count })}
    </span>
  );
}

export function MatchingOptions({
  changes,
  matching,
  gains,
  rules,
}: {
  changes: Changes;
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
    <details>
      <summary data-testid="matching">
        {t('matching')}
        {rules.length > 0 && ` · ${t('learnedRules', { count: rules.length })}`}
        {matching.rewrites.length > 0 && ` · ${t('rewriteCount', { count: matching.rewrites.length })}`}
        {gains?.suggested.length ? ` · ${t('suggestionCount', { count: gains.suggested.length })}` : ''}
      </summary>
      <div class="stack">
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
      </div>
    </details>
  );
}
