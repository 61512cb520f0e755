import { stockText } from '@/components/facts/stock-words';
import { fileName } from '@/components/narrow/filter-words';
import { shortAddress } from '@/lib/address/display';
import { decodeForDisplay } from '@/lib/address/escapes';
import { originOf } from '@/lib/address/url';
import { formatPercentChange, formatPrice, type MessageKey, t } from '@/lib/platform/i18n';
import type { LogEntry, LogKind } from '@/lib/sites/log';
import type { Period } from '@/lib/sites/news';

export const PERIOD_LABELS: Record<Period, MessageKey> = {
  unseen: 'logUnseen',
  week: 'logWeek',
  month: 'logMonth',
  all: 'logAll',
};

/** Two times of one day keep their hours. */
function datesText({ before = '', after = '' }: LogEntry): string {
  const days = [before, after].map((date) => String(date).slice(0, 10));
  return (days[0] === days[1] ? [before, after] : days).map((date) => date || t('noDate')).join(' → ');
}

function priceText({ before, after, currency }: LogEntry): string {
  const [old, fresh] = [Number(before), Number(after)];
  const share = old > 0 ? ` (${formatPercentChange(old, fresh)})` : '';
  return `${formatPrice(old, currency)} → ${formatPrice(fresh, currency)}${share}`;
}

const TEXTS: Record<LogKind, (entry: LogEntry) => string> = {
  'sitemap-gone': () => t('logSitemapGone'),
  shrunk: ({ before, after }) => t('logShrunk', { before: Number(before), after: Number(after) }),
  'googlebot-blocked': ({ after }) => t('logGooglebotBlocked', { count: Number(after) }),
  'left-out': ({ url, after }) =>
    t(after === undefined ? 'logFileLeftOut' : 'logFileUncompared', { file: fileName(url, originOf(url)) }),
  noindex: () => t('logNoindex'),
  price: priceText,
  stock: ({ before = '', after = '' }) => `${stockText(String(before))} → ${stockText(String(after))}`,
  moved: ({ url, before }) => t('movedFrom', { url: decodeForDisplay(shortAddress(String(before), originOf(url))) }),
  added: () => t('rowCame'),
  back: () => t('logBack'),
  removed: () => t('rowWent'),
  edited: ({ before, after }) => (after ? `${t('rowOtherCurrency')}: ${before} → ${after}` : t('rowEdited')),
  rebuilt: () => t('rebuilt'),
  redated: (entry) => `${t('rowRedated')}: ${datesText(entry)}`,
};

/** What happened, with the values before and after. It names neither the page nor the day. */
export const entryText = (entry: LogEntry): string => TEXTS[entry.kind](entry);
