// What the Export menu offers. A new export is one entry.

import type { ComponentType } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Snapshot } from '@/lib/app/list/snapshot';
import type { ExportFormat } from '@/lib/export/documents';
import { type MessageKey, t } from '@/lib/platform/i18n';
import { TextSize } from './text-size';

export interface ExportItem {
  testId: string;
  group: 'saveAs' | 'copyAs';
  label(snapshot: Snapshot): string;
  /** Stands after the label. */
  Note?: ComponentType<ScreenProps & { onlyTicked: boolean }>;
  /** About seven are `first` for any one list. */
  place(snapshot: Snapshot): 'first' | 'more' | 'absent';
  pick(props: ScreenProps, onlyTicked: boolean): void;
}

type Place = ExportItem['place'];

const first: Place = () => 'first';
const more: Place = () => 'more';
const unlessComparing: Place = ({ comparison }) => (comparison ? 'more' : 'first');

const file = (format: ExportFormat, label: MessageKey, place: Place): ExportItem => ({
  testId: `export-${format}`,
  group: 'saveAs',
  label: () => t(label),
  place,
  pick: ({ shown }, onlyTicked) => shown.exporter.save(format, onlyTicked),
});

const copy = (format: 'tsv' | 'markdown', label: MessageKey): ExportItem => ({
  testId: `copy-${format}`,
  group: 'copyAs',
  label: () => t(label),
  place: more,
  pick: ({ shown }, onlyTicked) => shown.exporter.copy(format, onlyTicked),
});

export const EXPORT_ITEMS: ExportItem[] = [
  file('txt', 'saveText', first),
  file('xlsx', 'saveXlsx', first),
  file('csv', 'saveCsv', first),
  file('csv-semicolon', 'saveCsvSemicolon', more),
  file('jsonl', 'saveJsonl', first),
  {
    ...file('pages', 'savePages', ({ check }) => (check?.hasText ? 'first' : 'absent')),
    testId: 'export-markdown',
    Note: TextSize,
  },
  {
    ...file('pages-zip', 'savePagesZip', ({ check }) => (check?.hasText ? 'more' : 'absent')),
    testId: 'export-markdown-zip',
  },
  file('llms', 'saveLlms', unlessComparing),
  file('sitemap', 'saveSitemap', unlessComparing),
  file('images', 'saveImages', ({ summary }) => (summary.has.images ? 'more' : 'absent')),
  file('alternates', 'saveAlternates', ({ has }) => (has.alternates ? 'more' : 'absent')),
  file('scrapy', 'saveScrapy', more),
  file('crawlee', 'saveCrawlee', more),
  copy('tsv', 'copyColumns'),
  copy('markdown', 'copyMarkdown'),
  {
    testId: 'copy-in-batches',
    group: 'copyAs',
    label: () => t('copyInBatches'),
    // After a check, the pages' text takes its place.
    place: ({ check }) => (check ? 'more' : 'first'),
    pick: ({ shown }, onlyTicked) => shown.exporter.batches.open(shown.selection.value.size > 0 && !onlyTicked),
  },
];
