import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import type { ScreenProps } from '@/components/panel/screen-props';
import { t } from '@/lib/platform/i18n';

const FILES = [
  ['txt', 'saveText'],
  ['xlsx', 'saveXlsx'],
  ['csv', 'saveCsv'],
  ['csv-semicolon', 'saveCsvSemicolon'],
  ['jsonl', 'saveJsonl'],
  ['llms', 'saveLlms'],
  ['sitemap', 'saveSitemap'],
  ['images', 'saveImages'],
  ['alternates', 'saveAlternates'],
] as const;
const CLIPBOARD = [
  ['tsv', 'copyColumns'],
  ['markdown', 'copyMarkdown'],
] as const;

/** `children` are further files. */
export function ExportMenu({ shown, snapshot, children }: ScreenProps & { children?: ComponentChildren }): JSX.Element {
  const { exporter } = shown;
  const [wantsAll, setWantsAll] = useState(false);
  const ticked = shown.selection.value.size;
  const onlyTicked = ticked > 0 && !wantsAll;
  const lacks = { images: !snapshot.summary.has.images, alternates: !snapshot.has.alternates } as Record<
    string,
    boolean
  >;
  return (
    <Menu
      label={
        <>
          {t('export')}
          <Icon name="down" />
        </>
      }
      testId="export"
      opens="up"
      disabled={!snapshot.shown && !children}
    >
      {ticked > 0 && (
        <Checkbox testId="export-selected" checked={onlyTicked} onChange={(checked) => setWantsAll(!checked)}>
          {t('onlySelected', { count: ticked })}
        </Checkbox>
      )}
      <p>{t('saveAs')}</p>
      {children}
      {FILES.filter(([format]) => !lacks[format]).map(([format, label]) => (
        <MenuItem key={format} testId={`export-${format}`} onPick={() => exporter.save(format, onlyTicked)}>
          {t(label)}
        </MenuItem>
      ))}
      <p>{t('copyAs')}</p>
      {CLIPBOARD.map(([format, label]) => (
        <MenuItem key={format} testId={`copy-${format}`} onPick={() => exporter.copy(format, onlyTicked)}>
          {t(label)}
        </MenuItem>
      ))}
      <MenuItem testId="copy-in-batches" onPick={() => exporter.batches.open(ticked > 0 && wantsAll)}>
        {t('copyInBatches')}
      </MenuItem>
    </Menu>
  );
}
