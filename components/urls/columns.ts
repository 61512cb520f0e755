// What a row shows beside its address.

import type { ComponentChildren } from 'preact';
import { checkRemark } from '@/components/check/check-words';
import { factColumns, OFFER, ownText, PRICE } from '@/components/facts/fact-columns';
import { fileName } from '@/components/narrow/filter-words';
import { sourceText } from '@/components/sources/source-words';
import type { ShownRow } from '@/lib/app/list/shown-row';
import type { Snapshot } from '@/lib/app/list/snapshot';
import { factsIn } from '@/lib/pages/said';
import { formatStamp, type MessageKey, t } from '@/lib/platform/i18n';
import type { Rule } from '@/lib/read/robots/robots-file';

export interface Column {
  id: string;
  /** One of the site's own columns has the name that the user gave it. */
  title: MessageKey | { name: string };
  text(row: ShownRow): string;
  /** In place of the plain text. */
  draw?(row: ShownRow): ComponentChildren;
}

/** The list's cursor, for what acts on one row after another. */
export interface ListCursor {
  row: ShownRow | undefined;
  moveOn(): void;
  /** Also to a row that is about to come back. */
  moveTo(url: string): void;
  focus(): void;
}

export interface Layout {
  /** Below the rows. */
  foot?(cursor: ListCursor): ComponentChildren;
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

/** Beside the path in a narrow list: what is wrong with the page, or else its offer, or else its date. */
function asideColumn(remark: Column['text']): Column {
  const isOffer = (row: ShownRow): boolean => factsIn(row.check).price !== undefined || OFFER.text(row) !== '';
  return {
    ...DATE,
    id: 'date aside',
    text: (row) => remark(row) || (isOffer(row) ? OFFER : DATE).text(row),
    draw: (row) => remark(row) || (isOffer(row) ? OFFER.draw(row) : DATE.text(row)),
  };
}

export function listLayout({ query, summary, check, has, comparison }: Snapshot, wide: boolean): Layout {
  const aboutRobots = query.show === 'blocked' || query.show === 'all' || query.finding === 'blocked-by-robots';
  const { origin } = summary.scan;
  const hasOtherSources = Object.values(summary.sources).some(({ entries }) => entries);
  const source = (row: ShownRow): string => sourceText(row, summary.firstSitemap !== undefined);
  const checked = (row: ShownRow): string => checkRemark(row.check, origin);
  if (!wide) {
    // A line of its own would make every row taller for the sake of a few, unless the list is about those.
    const hasCheckLine = check && (comparison || query.finding || !has.titles);
    const notes = [
      ...(hasCheckLine ? [checked] : []),
      ...(check?.own.length ? [ownText] : []),
      ...(hasOtherSources ? [source] : []),
      ...(aboutRobots ? [verdictText] : []),
    ];
    return {
      hasTitles: has.titles,
      columns: check ? [PRICE, asideColumn(hasCheckLine ? () => '' : checked)] : [DATE],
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
      ...(check ? factColumns(check) : []),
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
