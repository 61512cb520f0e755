import { stockText } from '@/components/facts/stock-words';
import { fileName } from '@/components/narrow/filter-words';
import type { BlindSpot } from '@/lib/compare/coverage';
import type { ChangeCounts, ChangeGroup, ChangeKind, CompareMode, PageChange, RowChange } from '@/lib/model/change';
import type { Scan } from '@/lib/model/scan';
import {
  formatPercentChange,
  formatPrice,
  formatShortTime,
  formatStamp,
  type MessageKey,
  t,
} from '@/lib/platform/i18n';

const COUNTED = {
  added: 'cameCount',
  removed: 'wentCount',
  moved: 'movedCount',
  changed: 'redatedCount',
  unknown: 'unknownCount',
} as const;

/** "2 new, 1 dropped" */
export const describeChanges = (counts: ChangeCounts): string =>
  (Object.keys(COUNTED) as (keyof typeof COUNTED)[])
    .flatMap((kind) => (counts[kind] ? t(COUNTED[kind], { count: counts[kind] }) : []))
    .join(', ');

/** The groups of each kind of comparison, in the order in which they are shown. */
export const GROUPS: Record<CompareMode, Partial<Record<ChangeGroup, MessageKey>>> = {
  history: {
    price: 'priceCount',
    stock: 'stockCount',
    edited: 'editedCount',
    gone: 'sumGone',
    redirected: 'sumRedirected',
    back: 'backCount',
    ...COUNTED,
  },
  migration: {
    ambiguous: 'groupToReview',
    matched: 'groupMatched',
    removed: 'groupGone',
    unmoved: 'groupUnmoved',
    added: 'groupOnlyNew',
    unknown: 'groupUnknown',
  },
  list: { removed: 'groupOnlyMine', added: 'groupOnlySitemap', unknown: 'groupUnknown', matched: 'groupBoth' },
};

const IN_HISTORY: Partial<Record<ChangeKind, MessageKey>> = {
  added: 'rowCame',
  removed: 'rowWent',
  moved: 'rowMoved',
  changed: 'rowRedated',
};

/** What became of a row, in a word or two. */
export function changeLabel({ kind, mode, side, previousDate, page }: RowChange): string {
  if (page?.price) return formatPercentChange(page.price.before, page.price.after);
  if (page?.currency) return t('rowOtherCurrency');
  if (page?.stock) return stockText(page.stock.after);
  if (page) return t(page.gone ? 'gone' : page.redirected ? 'redirected' : page.back ? 'logBack' : 'rowEdited');
  if (mode !== 'history') return t(GROUPS[mode][kind] ?? 'groupUnknown');
  return previousDate
    ? t('wasDated', { date: formatStamp(previousDate) })
    : t(IN_HISTORY[kind] ?? (side === 'old' ? 'unknownOnlyOld' : 'unknownOnlyNew'));
}

/** The groups that a copy of these would mix. */
export const mixText = (mode: CompareMode, groups: ChangeGroup[], counts: Record<ChangeGroup, number>): string =>
  t('copyMixes', {
    groups: groups.map((group) => t(GROUPS[mode][group] ?? 'groupUnknown', { count: counts[group] })).join(', '),
  });

/** The values before and after. */
export const pageChangeText = ({ price, currency, stock, title }: PageChange = {}): string =>
  [
    price && `${formatPrice(price.before, price.currency)} → ${formatPrice(price.after, price.currency)}`,
    currency && `${currency.before} → ${currency.after}`,
    stock && `${stockText(stock.before)} → ${stockText(stock.after)}`,
    title && `${title.before} → ${title.after}`,
  ]
    .filter(Boolean)
    .join(' · ');

/** The count tells apart scans of the same minute, and shows which one was cut short. */
export const scanLabel = ({ name, startedAt, listed }: Scan): string =>
  [name, formatShortTime(startedAt), listed !== undefined && t('urlCount', { count: listed })]
    .filter(Boolean)
    .join(' · ');

/** `side` is the scan that has the blind spot. */
export const blindSpotText = (spot: BlindSpot, side: 'Old' | 'New', origin: string): string =>
  t(`${spot.kind}${side}`, { file: 'url' in spot ? fileName(spot.url, origin) : '' });
