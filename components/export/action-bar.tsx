import type { ComponentChildren, JSX } from 'preact';
import { CheckBar } from '@/components/check/check-bar';
import { CheckOptions } from '@/components/check/check-options';
import { CopyButton } from '@/components/common/copy-button';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import type { ScreenProps } from '@/components/panel/screen-props';
import { HostNote } from '@/components/status/host-note';
import { isPartial, migrationOf } from '@/lib/app/list/snapshot';
import { t } from '@/lib/platform/i18n';
import { BatchBar } from './batch-bar';
import { ExportMenu } from './export-menu';
import { ExportProgress } from './export-progress';

interface Props extends ScreenProps {
  hasCheck?: boolean;
  /** What stands above the buttons. */
  children?: ComponentChildren;
}

/** Copy, Check and Export for the rows of the current view. In a migration, the last two are for the whole map. */
export function ActionBar({ children, hasCheck = true, ...props }: Props): JSX.Element {
  const { shown, snapshot } = props;
  const count = snapshot.shown;
  const selected = shown.selection.value.size;
  const migration = migrationOf(snapshot);
  const checksRedirects = migration !== undefined && !selected;
  const check = (): Promise<void> =>
    checksRedirects
      ? shown.check.proposeRedirects([
          migration.old.origin,
          snapshot.compared?.matching.movesTo ?? migration.fresh.origin,
        ])
      : shown.check.propose(selected ? { kind: 'selection', ids: [...shown.selection.value] } : { kind: 'view' });
  const copy = (
    <CopyButton
      copier={shown.exporter.copier}
      label={
        shown.staleness.isStale.value ? t('counting') : t(isPartial(snapshot) ? 'copyPartial' : 'copyCount', { count })
      }
      isMinor={migration !== undefined}
      disabled={!count}
      onCopy={() => shown.exporter.copy('txt')}
    />
  );
  const exports = <ExportMenu {...props} />;
  return (
    <div class="action-bar stack">
      {children}
      {hasCheck && <CheckBar {...props} />}
      {!snapshot.comparison && (
        <HostNote
          summary={snapshot.summary}
          counts={snapshot.counts}
          link={shown.link}
          onShow={() => shown.showOnly({ show: 'unchecked' })}
        />
      )}
      <ExportProgress exporter={shown.exporter} />
      <BatchBar {...props} />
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
      <div class={migration ? 'actions line wrap' : 'actions line'}>
        {migration ? exports : copy}
        {hasCheck && (
          <div class="split">
            <button
              type="button"
              data-testid="check-pages"
              title={t(selected ? 'checkSelected' : migration ? 'checkOld' : 'checkHelp')}
              disabled={checksRedirects ? !migration.counts.matched : !count}
              onClick={check}
            >
              {t(checksRedirects ? 'checkRedirects' : 'checkPages')}
            </button>
            <Menu label={<Icon name="down" />} name={t('checkOptions')} testId="check-options" opens="up">
              <CheckOptions {...props} />
              {snapshot.summary.scan.origin && (
                <MenuItem testId="open-own-columns" onPick={() => shown.showView('columns')}>
                  {t('ownColumnsItem')}
                </MenuItem>
              )}
            </Menu>
          </div>
        )}
        {migration ? copy : exports}
      </div>
    </div>
  );
}
