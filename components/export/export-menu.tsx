import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import { MapItems, RuleItems } from '@/components/migration/rule-items';
import type { ScreenProps } from '@/components/panel/screen-props';
import { migrationOf } from '@/lib/app/list/snapshot';
import { t } from '@/lib/platform/i18n';
import { EXPORT_ITEMS, type ExportItem } from './export-items';

/** Drawn anew each time that the menu opens, so it starts short. */
function Items({ onlyTicked, ...props }: ScreenProps & { onlyTicked: boolean }): JSX.Element {
  const { snapshot } = props;
  const [showsAll, setShowsAll] = useState(false);
  const [showsRules, setShowsRules] = useState(false);
  const migration = migrationOf(snapshot);
  const menu = useRef<HTMLElement | null>(null);
  const offered = EXPORT_ITEMS.filter(({ place }) => place(snapshot) !== 'absent');
  // A migration has files of its own.
  const isFirst = ({ place }: ExportItem): boolean => place(snapshot) === 'first' && !migration;
  const items = offered.filter((item) => showsAll || isFirst(item));
  // "More" is gone, and hands the focus to the first item that it brought.
  useLayoutEffect(() => {
    const brought = offered.find((item) => !isFirst(item));
    menu.current?.querySelector<HTMLElement>(`[data-testid="${brought?.testId}"]`)?.focus();
  }, [showsAll]);
  if (migration && showsRules) return <RuleItems {...props} result={migration} />;
  return (
    <>
      {migration && <MapItems {...props} onRules={() => setShowsRules(true)} />}
      {[...new Set(items.map(({ group }) => group))].map((group) => (
        <Fragment key={group}>
          <p>{t(group)}</p>
          {items
            .filter((item) => item.group === group)
            .map(({ testId, label, Note, pick }) => (
              <MenuItem key={testId} testId={testId} onPick={() => pick(props, onlyTicked)}>
                {label(snapshot)}
                {Note && <Note {...props} onlyTicked={onlyTicked} />}
              </MenuItem>
            ))}
        </Fragment>
      ))}
      {!showsAll && (
        <button
          type="button"
          class="muted"
          data-testid="export-more"
          onClick={(event) => {
            // Any other click on a button closes the menu.
            event.stopPropagation();
            menu.current = event.currentTarget.parentElement;
            setShowsAll(true);
          }}
        >
          {t('exportMore')}
          <Icon name="down" />
        </button>
      )}
    </>
  );
}

export function ExportMenu(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const migration = migrationOf(snapshot);
  const [wantsAll, setWantsAll] = useState(false);
  const ticked = shown.selection.value.size;
  const onlyTicked = ticked > 0 && !wantsAll;
  return (
    <Menu
      label={
        <>
          {migration ? t('exportMap') : t('export')}
          <Icon name="down" />
        </>
      }
      testId="export"
      look={migration && 'primary'}
      opens="up"
      disabled={!snapshot.shown && !migration}
    >
      {ticked > 0 && (
        <Checkbox testId="export-selected" checked={onlyTicked} onChange={(checked) => setWantsAll(!checked)}>
          {t('onlySelected', { count: ticked })}
        </Checkbox>
      )}
      <Items {...props} onlyTicked={onlyTicked} />
    </Menu>
  );
}
