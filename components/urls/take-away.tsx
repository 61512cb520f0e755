import type { ComponentChildren, JSX } from 'preact';
import { CheckBar } from '@/components/check/check-bar';
import { CopyButton } from '@/components/common/copy-button';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import type { ScreenProps } from '@/components/panel/screen-props';
import { HostNote } from '@/components/status/host-note';
import { isPartial } from '@/lib/app/list/snapshot';
import { t } from '@/lib/platform/i18n';

const FILES = [
  ['txt', 'saveText'],
  ['csv', 'saveCsv'],
  ['csv-semicolon', 'saveCsvSemicolon'],
  ['jsonl', 'saveJsonl'],
] as const;
const CLIPBOARD = [
  ['tsv', 'copyColumns'],
  ['markdown', 'copyMarkdown'],
] as const;

/** Copy, Check and Export for the rows of the current view. `children` are further items of the menu. */
export function TakeAway({
  children,
  checkScope = 'view',
  ...props
}: ScreenProps & { children?: ComponentChildren; checkScope?: 'view' | 'old' }): JSX.Element {
  const { shown, snapshot } = props;
  const count = snapshot.shown;
  const partial = isPartial(snapshot);
  const selected = shown.selection.value.size;
  return (
    <div class="take-away stack">
      <CheckBar {...props} />
      <HostNote summary={snapshot.summary} counts={snapshot.counts} link={shown.link} />
      {selected > 0 && (
        <div class="line small">
          <button type="button" data-testid="copy-selected" onClick={() => shown.exporter.copy('txt', true)}>
            {t('copySelected', { count: selected })}
          </button>
          <button type="button" class="link" onClick={() => shown.select([])}>
            {t('clearSelection')}
          </button>
        </div>
      )}
      <div class="actions line">
        <CopyButton
          copier={shown.exporter.copier}
          label={t(partial ? 'copyPartial' : 'copyCount', { count })}
          disabled={!count}
          onCopy={() => shown.exporter.copy('txt')}
        />
        <button
          type="button"
          data-testid="check-pages"
          title={t(selected ? 'checkSelected' : checkScope === 'old' ? 'checkOld' : 'checkHelp')}
          disabled={!count && checkScope !== 'old'}
          onClick={() =>
            shown.check.propose(
              selected ? { kind: 'selection', ids: [...shown.selection.value] } : { kind: checkScope },
            )
          }
        >
          {t('checkPages')}
        </button>
        <Menu
          label={
            <>
              {t('export')}
              <Icon name={shown.exporter.saving.value ? 'busy' : 'down'} />
            </>
          }
          testId="export"
          opens="up"
          disabled={!count && !children}
        >
          <p>{t('saveAs')}</p>
          {FILES.map(([format, label]) => (
            <MenuItem key={format} testId={`export-${format}`} onPick={() => shown.exporter.save(format)}>
              {t(label)}
            </MenuItem>
          ))}
          {children}
          <p>{t('copyAs')}</p>
          {CLIPBOARD.map(([format, label]) => (
            <MenuItem key={format} testId={`copy-${format}`} onPick={() => shown.exporter.copy(format)}>
              {t(label)}
            </MenuItem>
          ))}
        </Menu>
      </div>
    </div>
  );
}
