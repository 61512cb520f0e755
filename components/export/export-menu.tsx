import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import { RuleItems } from '@/components/migration/rule-items';
import type { ScreenProps } from '@/components/panel/screen-props';
import { migrationOf } from '@/lib/app/list/snapshot';
import { t } from '@/lib/platform/i18n';
import { EXPORT_ITEMS } from './export-items';

type Props = ScreenProps & { children?: ComponentChildren };

/** Drawn anew each time that the menu opens, so it starts short. */
function Items({ onlyTicked, children, ...props }: Props & { onlyTicked: boolean }): JSX.Element {
  const { snapshot } = props;
  const [showsAll, setShowsAll] = useState(false);
  const [showsRules, setShowsRules] = useState(false);
  const migration = migrationOf(snapshot);
  const menu = useRef<HTMLElement | null>(null);
  const offered = EXPORT_ITEMS.filter(({ place }) => place(snapshot) !== 'absent');
  const items = offered.filter(({ place }) => showsAll || place(snapshot) === 'first');
  // "More" is gone, and hands the focus to the first item that it brought.
  useLayoutEffect(() => {
    const brought = offered.find(({ place }) => place(snapshot) === 'more');
    menu.current?.querySelector<HTMLElement>(`[data-testid="${brought?.testId}"]`)?.focus();
  }, [showsAll]);
  if (migration && showsRules) return <RuleItems {...props} result={migration} />;
  return (
    <>
      {[...new Set(items.map(({ group }) => group))].map((group) => (
        <Fragment key={group}>
          <p>{t(group)}</p>
          {group === 'saveAs' && children}
          {group === 'saveAs' && migration && (
            <button
              type="button"
              data-testid="export-redirect-rules"
              onClick={(event) => {
                event.stopPropagation();
                setShowsRules(true);
              }}
            >
              {t('saveRules')}
            </button>
          )}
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

/** `children` are further files. */
export function ExportMenu(props: Props): JSX.Element {
  const { shown, snapshot, children } = props;
  const [wantsAll, setWantsAll] = useState(false);
  const ticked = shown.selection.value.size;
  const onlyTicked = ticked > 0 && !wantsAll;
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
      <Items {...props} onlyTicked={onlyTicked} />
    </Menu>
  );
}
