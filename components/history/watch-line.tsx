import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import { filterText } from '@/components/narrow/filter-chips';
import type { ScreenProps } from '@/components/panel/screen-props';
import { type MessageKey, t } from '@/lib/platform/i18n';
import type { NewsKind } from '@/lib/sites/log';
import { DEFAULT_WATCH, type WatchChoices, watchFilter } from '@/lib/sites/watch';
import { NotifySwitch } from './notify-switch';
import { watchText } from './watch-notes';
import './watch-line.css';

const PAGES_PER_RUN = [0, 20, 100, 500];

/** Warnings always count, and new dates have a switch of their own. */
const KINDS: Record<Exclude<NewsKind, 'warning' | 'redated'>, MessageKey> = {
  added: 'groupAdded',
  removed: 'groupRemoved',
  moved: 'countsMoved',
  cheaper: 'countsCheaper',
  dearer: 'countsDearer',
  'sold-out': 'countsSoldOut',
  'in-stock': 'countsInStock',
  edited: 'countsEdited',
};

const withKind = (kinds: NewsKind[], kind: NewsKind, counts: boolean): NewsKind[] =>
  counts ? [...kinds, kind] : kinds.filter((each) => each !== kind);

interface ChoicesProps {
  choices: WatchChoices;
  onChange(fields: Partial<WatchChoices>): void;
}

function Kinds({ choices: { kinds }, onChange }: ChoicesProps): JSX.Element {
  return (
    <fieldset class="watch-kinds">
      <legend class="muted small">{t('watchCounts')}</legend>
      {(Object.entries(KINDS) as [NewsKind, MessageKey][]).map(([kind, label]) => (
        <Checkbox
          key={kind}
          testId={`watch-kind-${kind}`}
          checked={kinds.includes(kind)}
          onChange={(checked) => onChange({ kinds: withKind(kinds, kind, checked) })}
        >
          {t(label)}
        </Checkbox>
      ))}
    </fieldset>
  );
}

function Pages({ choices: { pages }, onChange }: ChoicesProps): JSX.Element {
  return (
    <label class="watch-pages">
      <span class="muted small">{t('watchPages')}</span>
      <select
        data-testid="watch-pages"
        value={pages}
        onChange={({ currentTarget }) => onChange({ pages: Number(currentTarget.value) })}
      >
        {[...new Set([...PAGES_PER_RUN, pages])].map((count) => (
          <option key={count} value={count}>
            {count ? t('watchPagesUpTo', { count }) : t('watchPagesNone')}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Starts or changes the watch of the open scan's site. */
export function WatchMenu({ panel: { history }, shown, snapshot: { summary } }: ScreenProps): JSX.Element | null {
  const { origin } = summary.scan;
  const watch = history.site(origin)?.watch;
  // The stored watch follows a moment later, and a second click must not undo the first.
  const [wanted, setWanted] = useState<Partial<WatchChoices>>({});
  if (!origin || (!watch && !summary.firstSitemap)) return null;
  const current = watchFilter(shown.query.value);
  const choices: WatchChoices = { ...(watch ?? { ...DEFAULT_WATCH, filter: current }), ...wanted };
  const save = (fields: Partial<WatchChoices>): void => {
    const { interval, filter, kinds, pages } = { ...choices, ...fields };
    void history.watch(summary.scan, summary.hosts, { interval, filter, kinds, pages });
  };
  const change = (fields: Partial<WatchChoices>): void => {
    setWanted({ ...wanted, ...fields });
    if (watch) save(fields);
  };
  const filter = choices.filter ?? current;
  return (
    <div class="split">
      {!watch && (
        <button
          type="button"
          data-testid="watch-daily"
          title={t('watchHelp')}
          onClick={() => save({ interval: 'daily' })}
        >
          {t('checkDaily')}
        </button>
      )}
      <Menu
        label={
          <>
            {watch && t('watching')} <Icon name="down" />
          </>
        }
        name={watch ? undefined : t('watchOptions')}
        testId="watch-menu"
        opens="down"
      >
        {(['daily', 'weekly'] as const).map(
          (interval) =>
            interval !== (watch?.interval ?? 'daily') && (
              <MenuItem key={interval} testId={`watch-${interval}`} onPick={() => save({ interval })}>
                {t(interval === 'daily' ? 'checkDaily' : 'checkWeekly')}
              </MenuItem>
            ),
        )}
        {filter && (
          <Checkbox
            testId="watch-filter"
            checked={choices.filter !== undefined}
            onChange={(checked) => change({ filter: checked ? filter : undefined })}
          >
            <span class="caveat">{t('watchOnly', { filter: filterText(filter, origin) })}</span>
          </Checkbox>
        )}
        <Pages choices={choices} onChange={change} />
        <Kinds choices={choices} onChange={change} />
        <Checkbox
          testId="watch-ignore-dates"
          checked={!choices.kinds.includes('redated')}
          onChange={(ignores) => change({ kinds: withKind(choices.kinds, 'redated', !ignores) })}
        >
          {t('ignoreDates')}
        </Checkbox>
        <NotifySwitch />
        <p class="caveat">{t('watchHelp')}</p>
      </Menu>
    </div>
  );
}

export function WatchLine({ panel: { history }, snapshot }: ScreenProps): JSX.Element | null {
  const { origin } = snapshot.summary.scan;
  const watch = history.site(origin)?.watch;
  if (!watch) return null;
  return (
    <p class="muted small" data-testid="watch-line">
      {watchText(watch, origin)}{' '}
      <button
        type="button"
        class="link"
        data-testid="unwatch"
        onClick={() => history.command({ kind: 'unwatch', origins: [origin] })}
      >
        {t('unwatch')}
      </button>
    </p>
  );
}
