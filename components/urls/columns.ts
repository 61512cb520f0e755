// What a row shows beside its address.
import { checkText } from '@/components/check/check-words';
import { sourceText } from '@/components/sources/source-words';
import type { ShownRow } from '@/lib/app/list/shown-row';
import type { Snapshot } from '@/lib/app/list/snapshot';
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

export function listLayout({ query, summary, check }: Snapshot, wide: boolean): Layout {
  const aboutRobots = query.show === 'blocked' || query.show === 'all' || query.finding === 'blocked-by-robots';
  const { origin } = summary.scan;
  const hasOtherSources = Object.values(summary.sources).some(({ entries }) => entries);
  const source = ({ cells }: ShownRow): string => sourceText(cells, summary.firstSitemap !== undefined);
  const checked = ({ cells }: ShownRow): string => checkText(cells, origin);
  if (!wide) {
    const notes = [
      ...(check ? [checked] : []),
      ...(hasOtherSources ? [source] : []),
      ...(aboutRobots ? [verdictText] : []),
    ];
    return {
      columns: [DATE],
      note: notes.length
        ? (row) =>
            notes
              .map((note) => note(row))
              .filter(Boolean)
              .join(' · ')
        : undefined,
    };
  }
  const hints: Column[] = [
    { id: 'hint', title: 'columnChangefreq', text: ({ cells }) => cells.changefreq ?? '' },
    { id: 'priority', title: 'columnPriority', text: ({ cells }) => cells.priority ?? '' },
  ];
  return {
    columns: [
      DATE,
      {
        id: 'source',
        title: 'columnSource',
        text: (row) => (row.cells.in_sitemap === 'no' ? source(row) : shortAddress(row.cells.source ?? '', origin)),
      },
      { id: aboutRobots ? 'rule' : 'verdict', title: 'columnRobots', text: verdictText },
      ...(check ? [{ id: 'checked', title: 'columnCheck', text: checked } as const] : hints),
    ],
  };
}
