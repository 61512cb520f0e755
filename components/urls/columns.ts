// What a row shows beside its address.

import { checkText } from '@/components/check/check-words';
import { fileName } from '@/components/narrow/filter-words';
import { sourceText } from '@/components/sources/source-words';
import type { ShownRow } from '@/lib/app/list/shown-row';
import type { Snapshot } from '@/lib/app/list/snapshot';
import { formatStamp, type MessageKey, t } from '@/lib/platform/i18n';
import type { Rule } from '@/lib/read/robots/robots-file';

export interface Column {
  id: string;
  title: MessageKey;
  text(row: ShownRow): string;
}

export interface Layout {
  columns: Column[];
  /** A second line under the address. */
  note?(row: ShownRow): string;
  hasTitles: boolean;
  /** The origin that a row's address goes without, where that is not the scan's. */
  originOf?(row: ShownRow): string;
}

export const ruleText = ({ line, pattern }: Rule): string => t('ruleShort', { line: String(line), pattern });

export const verdictText = ({ rule, verdict }: ShownRow): string => (rule ? ruleText(rule) : t(`verdict_${verdict}`));

const DATE: Column = {
  id: 'date',
  title: 'columnDate',
  text: (row) => (row.verdict === 'invalid' ? t('invalidAddress') : row.date ? formatStamp(row.date) : ''),
};

export function listLayout({ query, summary, check, has }: Snapshot, wide: boolean): Layout {
  const aboutRobots = query.show === 'blocked' || query.show === 'all' || query.finding === 'blocked-by-robots';
  const { origin } = summary.scan;
  const hasOtherSources = Object.values(summary.sources).some(({ entries }) => entries);
  const source = (row: ShownRow): string => sourceText(row, summary.firstSitemap !== undefined);
  const checked = (row: ShownRow): string => checkText(row.check, origin);
  if (!wide) {
    const notes = [
      ...(check ? [checked] : []),
      ...(hasOtherSources ? [source] : []),
      ...(aboutRobots ? [verdictText] : []),
    ];
    return {
      hasTitles: has.titles,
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
    { id: 'hint', title: 'columnChangefreq', text: (row) => row.changefreq ?? '' },
    { id: 'priority', title: 'columnPriority', text: (row) => row.priority ?? '' },
  ];
  return {
    hasTitles: has.titles,
    columns: [
      DATE,
      {
        id: 'source',
        title: 'columnSource',
        text: (row) =>
          row.found?.inSitemap === false ? source(row) : summary.files.total > 1 ? fileName(row.file, origin) : '',
      },
      {
        id: aboutRobots ? 'rule' : 'verdict',
        title: 'columnRobots',
        text: (row) => (aboutRobots || row.verdict !== 'allowed' ? verdictText(row) : ''),
      },
      ...(check ? [{ id: 'checked', title: 'columnCheck', text: checked } as const] : hints),
    ],
  };
}
