import type { JSX } from 'preact';
import { MAX_ALIKE_RULES } from '@/lib/model/limits';
import { t } from '@/lib/platform/i18n';
import type { Counts } from '@/lib/rows/tally';
import { Notice } from './notice';

export function RulesNotice({ counts }: { counts: Counts }): JSX.Element | null {
  return counts.tooManyRules ? <Notice text={t('tooManyRules', { most: MAX_ALIKE_RULES })} /> : null;
}
