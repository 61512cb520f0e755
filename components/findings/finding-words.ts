import type { Finding, RowGroup } from '@/lib/model/finding';
import { t } from '@/lib/platform/i18n';

type Underscored<Code> = Code extends `${infer Head}-${infer Rest}` ? `${Head}_${Underscored<Rest>}` : Code;

// Message keys cannot hold a hyphen.
const keyOf = (code: Finding['code']): Underscored<Finding['code']> =>
  code.replaceAll('-', '_') as Underscored<Finding['code']>;

export const findingTitle = (code: Finding['code'] | RowGroup): string =>
  t(code === 'repeated' ? 'repeated' : `finding_${keyOf(code)}`);
export const findingReason = (code: Finding['code']): string => t(`why_${keyOf(code)}`);
