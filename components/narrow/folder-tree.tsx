import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '@/components/common/icon';
import type { ScreenProps } from '@/components/panel/screen-props';
import { formatNumber, t } from '@/lib/platform/i18n';
import { type FolderCount, folderTest, sectionOf } from '@/lib/query/folders';
import { SomeOf } from './some-of';
import { useLatestCounts } from './use-counts';

function Folder({ folder, ...props }: ScreenProps & { folder: FolderCount }): JSX.Element {
  const { path, count, hasFolders } = folder;
  const { folders } = props.shown.query.value;
  const [open, setOpen] = useState(Object.keys(folders).some((other) => other !== path && other.startsWith(path)));
  const toggle = (included: boolean): void => {
    // Including a folder narrows to it, so an included folder above it has to give way.
    const isAbove = (other: string): boolean =>
      included && folders[other] === true && path.startsWith(other) && folderTest(folders)(path);
    const others = Object.entries(folders).filter(
      ([other]) => other !== path && !(folders[path] !== included && isAbove(other)),
    );
    props.shown.setQuery({
      folders: Object.fromEntries(folders[path] === included ? others : [...others, [path, included]]),
    });
  };
  return (
    <li>
      <div
        class={`folder line ${folderTest(folders)(path) ? '' : 'out'} ${folders[path] === false ? 'excluded' : ''}`}
        data-testid="folder"
        data-path={path}
        data-count={count}
      >
        {hasFolders ? (
          <button
            type="button"
            class="quiet"
            data-testid="folder-open"
            aria-expanded={open}
            aria-label={t('foldersIn', { path })}
            onClick={() => setOpen(!open)}
          >
            <Icon name={open ? 'down' : 'right'} />
          </button>
        ) : (
          <span class="spacer" />
        )}
        <button
          type="button"
          class={`quiet name grow ${folders[path] ? 'on' : ''}`}
          data-testid="folder-include"
          aria-pressed={folders[path] === true}
          title={t('includeFolder', { path })}
          onClick={() => toggle(true)}
        >
          <span class="clipped">{path.split('/').at(-2)}/</span>
          <span class="number">{formatNumber(count)}</span>
        </button>
        <button
          type="button"
          class={`quiet ${folders[path] === false ? 'on' : ''}`}
          data-testid="folder-exclude"
          aria-pressed={folders[path] === false}
          aria-label={t('excludeFolder', { path })}
          title={t('excludeFolder', { path })}
          onClick={() => toggle(false)}
        >
          <Icon name="none" tone="muted" />
        </button>
      </div>
      {open && <Level {...props} parent={path} />}
    </li>
  );
}

function Level({ parent, ...props }: ScreenProps & { parent: string }): JSX.Element {
  const { answer: found, isStale } = useLatestCounts(props, ['folders'], () => props.shown.list.folders(parent));
  return (
    <SomeOf
      some={found}
      look={`folders ${isStale ? 'stale-counts' : ''}`}
      empty={t('noFolders')}
      draw={(folder) => <Folder key={folder.path} {...props} folder={folder} />}
    />
  );
}

export function Folders(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const { target } = snapshot.summary.scan;
  const pageUrl = shown.pageUrl ?? (target.kind === 'site' ? target.url : undefined);
  const section = pageUrl && sectionOf(pageUrl);
  return (
    <>
      {section && (
        <p class="small breaks">
          <button
            type="button"
            class="link"
            data-testid="only-section"
            onClick={() => shown.setQuery({ folders: { [section]: true } })}
          >
            {t('onlySection', { path: section })}
          </button>
        </p>
      )}
      <Level {...props} parent="/" />
    </>
  );
}
