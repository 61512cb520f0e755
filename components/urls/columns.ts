// What a row shows beside its address.
import type { ShownRow } from '@/lib/list/shown-row';
import type { Snapshot } from '@/lib/list/snapshot';
import { shortAddress } from '@/lib/model/address';
import { formatStamp, type MessageKey, t } from '@/lib/platform/i18n';

export interface Column {
  id: string;
  title: MessageKey;
  text(row: ShownRow): string;
}

export interface Layout {
  columns: Column[];
  /** A second line under the address. */
  note?(row: ShownRow): string;
}

export const verdictText = ({ rule, verdict }: ShownRow): string =>
  rule ? t('ruleShort', { line: String(rule.line), pattern: rule.pattern }) : t(`verdict_${verdict}`);

const DATE: Column = {
  id: 'date',
  title: 'columnDate',
  text: (row) => (row.verdict === 'invalid' ? t('invalidAddress') : formatStamp(row.date)),
};

export function listLayout({ query, summary }: Snapshot, wide: boolean): Layout {
  const aboutRobots = query.show === 'blocked' || query.show === 'all' || query.finding === 'blocked-by-robots';
  if (!wide) return { columns: [DATE], note: aboutRobots ? verdictText : undefined };
  return {
    columns: [
      DATE,
      {
        id: 'source',
        title: 'columnSource',
        text: ({ cells }) => shortAddress(cells.source ?? '', summary.scan.origin),
      },
      { id: aboutRobots ? 'rule' : 'verdict', title: 'columnRobots', text: verdictText },
      { id: 'hint', title: 'columnChangefreq', text: ({ cells }) => cells.changefreq ?? '' },
      { id: 'priority', title: 'columnPriority', text: ({ cells }) => cells.priority ?? '' },
    ],
  };
}
