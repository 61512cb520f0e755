import type { JSX } from 'preact';
import { Checkbox } from '@/components/common/checkbox';
import type { LearnedRule } from '@/lib/migration/rule';
import { t } from '@/lib/platform/i18n';
import { learnedRuleText } from './migration-words';

interface Props {
  rules: LearnedRule[];
  off: string[];
  onChange(off: string[]): void;
}

export function LearnedRules({ rules, off, onChange }: Props): JSX.Element {
  return (
    <>
      {rules.map((rule) => (
        <Checkbox
          key={rule.id}
          testId="learned-rule"
          checked={!off.includes(rule.id)}
          onChange={(isOn) => onChange(isOn ? off.filter((id) => id !== rule.id) : [...off, rule.id])}
        >
          <span class="grow clipped" data-testid="rule-name" title={learnedRuleText(rule)}>
            {learnedRuleText(rule)}
          </span>
          <span class="number" data-testid="rule-count">
            {t('movesPages', { count: rule.count })}
          </span>
        </Checkbox>
      ))}
    </>
  );
}
