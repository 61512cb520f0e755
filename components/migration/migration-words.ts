import type { LearnedRule, RuleKind } from '@/lib/migration/rule';
import type { Arrival } from '@/lib/model/arrival';
import { type MessageKey, t } from '@/lib/platform/i18n';

const RULES: Record<RuleKind, (rule: LearnedRule) => string> = {
  folder: ({ from, to }) => `${from} → ${to}`,
  ending: ({ from, to }) =>
    from && to ? `${from} → ${to}` : from ? t('ruleDropped', { ending: from }) : t('ruleAdded', { ending: to }),
  date: () => t('ruleDate'),
  spelling: () => t('ruleSpelling'),
  id: () => t('ruleId'),
};

export const learnedRuleText = (rule: LearnedRule): string => RULES[rule.kind](rule);

const REASONS: Record<string, MessageKey> = {
  exact: 'why_exact',
  rewrite: 'why_rewrite',
  slash: 'why_slash',
  case: 'why_case',
  query: 'why_query',
  home: 'why_home',
  rule: 'why_rule',
  words: 'why_words',
  name: 'why_name',
  sku: 'why_sku',
  text: 'why_text',
  chosen: 'why_chosen',
  gone: 'why_gone',
  none: 'why_none',
};

/** Why an old page has its target, or none. Empty where its group says it all. */
export const matchText = (match: string): string =>
  match
    .split('+')
    .flatMap((part) => (REASONS[part] ? t(REASONS[part]) : []))
    .join(', ');

const ARRIVALS: Record<Arrival, MessageKey> = {
  direct: 'arrivalDirect',
  arrived: 'arrivalUntraced',
  unmoved: 'arrivalUnmoved',
  temporary: 'arrivalTemporary',
  detour: 'arrivalDetour',
  elsewhere: 'arrivalElsewhere',
  lost: 'arrivalLost',
  unknown: 'arrivalUnknown',
};

export const arrivalText = (arrival: Arrival): string => t(ARRIVALS[arrival]);
