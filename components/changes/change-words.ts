import type { CompareMode } from '@/lib/compare/comparison';
import type { ChangeKind } from '@/lib/model/change';
import type { Scan } from '@/lib/model/scan';
import { formatTime, type MessageKey, t } from '@/lib/platform/i18n';

/** The groups of each kind of comparison, in the order in which they are shown. */
export const GROUPS: Record<CompareMode, Partial<Record<ChangeKind, MessageKey>>> = {
  history: { added: 'groupAdded', removed: 'groupRemoved', changed: 'groupChanged', unknown: 'groupUnknown' },
  migration: { removed: 'groupOnlyOld', added: 'groupOnlyNew', unknown: 'groupUnknown', matched: 'groupMatched' },
  list: { removed: 'groupOnlyMine', added: 'groupOnlySitemap', unknown: 'groupUnknown', matched: 'groupBoth' },
};

const BY_COLUMN: Record<string, MessageKey> = {
  'only-mine': 'groupOnlyMine',
  'only-sitemap': 'groupOnlySitemap',
  both: 'groupBoth',
};

/** Takes a value of the `change` column. */
export const changeLabel = (mode: CompareMode, change: string): string =>
  t(GROUPS[mode][change as ChangeKind] ?? BY_COLUMN[change] ?? 'groupUnknown');

/** The count tells apart scans of the same minute, and shows which one was cut short. */
export const scanLabel = ({ name, startedAt, listed }: Scan): string =>
  [name, formatTime(startedAt), listed !== undefined && t('urlCount', { count: listed })].filter(Boolean).join(' · ');
