import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isWide } from '@/components/common/is-wide';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { ShownRow } from '@/lib/app/list/shown-row';
import { withoutChoices } from '@/lib/app/panel/review';
import { t } from '@/lib/platform/i18n';
import { openTab } from '@/lib/platform/tabs';
import type { Layout, ListCursor } from './columns';
import { UrlRow } from './url-row';
import { useScroller } from './use-scroller';

const ROW_PX = 28;
const LINE_PX = 16;
// Rows are fetched a page at a time, with one to spare on each side.
const PAGE_ROWS = 40;

export function UrlList({
  shown,
  snapshot,
  layout,
  onDetails,
}: ScreenProps & { layout: Layout; onDetails(id: number): void }): JSX.Element {
  const count = snapshot.shown;
  const wide = isWide.value;
  const rowPx = ROW_PX + LINE_PX * (Number(layout.hasTitles) + Number(layout.note !== undefined));
  const scroller = useScroller(count * rowPx);
  const [cursor, setCursor] = useState(0);
  const anchor = useRef(0);
  /** The URL that the cursor stays on while rows come and go around it. */
  const followed = useRef<string | undefined>(undefined);
  const followedIn = useRef<string | undefined>(undefined);
  /** What was selected before the range that Shift is drawing. */
  const beforeRange = useRef<ReadonlySet<number> | undefined>(undefined);
  const filled = useRef(new Set<string>()).current;
  const active = Math.min(cursor, count - 1);
  const first = Math.floor(scroller.offset / rowPx);
  const inSight = Math.ceil(scroller.height / rowPx) + 1;
  const from = Math.max(0, Math.floor(first / PAGE_ROWS) - 1) * PAGE_ROWS;
  const page = useAnswer(
    async () => ({
      from,
      viewKey: snapshot.viewKey,
      rows: await shown.list.rows(from, from + inSight + 3 * PAGE_ROWS, wide),
    }),
    [from, inSight, wide, snapshot.viewKey],
    { asked: [snapshot.query, snapshot.compared] },
  );
  const rowAt = (index: number): ShownRow | undefined => page?.rows[index - page.from];
  const indexes = Array.from({ length: Math.min(inSight, count - first) }, (_, at) => first + at);
  const selection = shown.selection.value;

  // A column appears with its first value.
  for (const { id, text } of layout.columns) if (page?.rows.some(text)) filled.add(id);
  const columns = layout.columns.filter(({ id }) => filled.has(id));

  // Another query starts at the top, and the same one where it was.
  const [query, view] = [
    shown.query.value,
    snapshot.comparison && JSON.stringify(withoutChoices(shown.changes.request.value)),
  ];
  useLayoutEffect(() => {
    const place = shown.listPlace?.query === query && shown.listPlace.view === view ? shown.listPlace : undefined;
    scroller.scrollTo(place?.offset ?? 0);
    setCursor(place?.cursor ?? 0);
    anchor.current = place?.cursor ?? 0;
    followed.current = undefined;
  }, [query, view]);
  useEffect(() => {
    shown.listPlace = { query, view, offset: scroller.offset, cursor };
  }, [scroller.offset, cursor]);

  const anchorAt = (index: number): void => {
    anchor.current = index;
    beforeRange.current = undefined;
  };

  const select = async (index: number, range: boolean): Promise<void> => {
    setCursor(index);
    followed.current = undefined;
    scroller.box.current?.focus({ preventScroll: true });
    if (range) {
      if (!selection.size) beforeRange.current = undefined;
      beforeRange.current ??= selection;
      return shown.select([
        ...beforeRange.current,
        ...(await shown.list.rowIds(Math.min(anchor.current, index), Math.max(anchor.current, index) + 1)),
      ]);
    }
    anchorAt(index);
    const id = rowAt(index)?.id;
    if (id !== undefined)
      shown.select(selection.has(id) ? [...selection].filter((other) => other !== id) : [...selection, id]);
  };

  const moveTo = (target: number, selecting: boolean): void => {
    const next = Math.max(0, Math.min(target, count - 1));
    setCursor(next);
    followed.current = undefined;
    scroller.scrollTo(Math.min(next * rowPx, Math.max(scroller.offset, (next + 1) * rowPx - scroller.height)));
    if (selecting) void select(next, true);
    else anchorAt(next);
  };

  const follow = (url: string | undefined): void => {
    const at = page?.rows.findIndex((row) => row.url === url) ?? -1;
    if (page && at >= 0) moveTo(page.from + at, false);
    followed.current = url;
  };
  useLayoutEffect(() => {
    if (followed.current && page?.viewKey !== followedIn.current) follow(followed.current);
    followedIn.current = page?.viewKey;
  }, [page]);
  const listCursor: ListCursor = {
    row: rowAt(active),
    moveOn: () => follow(rowAt(active + 1)?.url),
    moveTo: follow,
    focus: () => scroller.box.current?.focus({ preventScroll: true }),
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const jump = Math.max(1, inSight - 2);
    const start = indexes.includes(active) ? active : first;
    const row = rowAt(start);
    const target = {
      ArrowDown: start + 1,
      ArrowUp: start - 1,
      PageDown: start + jump,
      PageUp: start - jump,
      Home: 0,
      End: count - 1,
    }[event.key];
    if (target !== undefined) moveTo(target, event.shiftKey);
    else if (event.key === 'Escape') shown.select([]);
    else if (event.key === 'a' && (event.ctrlKey || event.metaKey))
      void shown.list.rowIds(0, count).then((ids) => shown.select(ids));
    else if (event.key === 'c' && (event.ctrlKey || event.metaKey)) void shown.exporter.copy('txt', selection.size > 0);
    else if (event.target !== event.currentTarget || !row) return;
    else if (event.key === 'Enter') void openTab(row.url);
    else if (event.key === ' ') void select(start, event.shiftKey);
    else if (event.key === 'ArrowRight') onDetails(row.id);
    else return;
    event.preventDefault();
  };

  return (
    <div class="table" style={{ '--row': `${rowPx}px` }}>
      {wide && (
        <div class="row heads" aria-hidden="true">
          <div class="address">{t('columnUrl')}</div>
          {columns.map(({ id, title }) => (
            <div key={id} class={`cell clipped ${id}`}>
              {typeof title === 'string' ? t(title) : title.name}
            </div>
          ))}
        </div>
      )}
      <div
        class={`list ${selection.size ? 'selecting' : ''}`}
        data-testid="list"
        ref={scroller.box}
        role="grid"
        tabIndex={0}
        aria-label={t('listLabel')}
        aria-multiselectable
        aria-busy={!page}
        aria-rowcount={count}
        aria-activedescendant={indexes.includes(active) && rowAt(active) ? `row-${active}` : undefined}
        onScroll={scroller.onScroll}
        onWheel={scroller.onWheel}
        onKeyDown={onKeyDown}
        onClick={({ target }) => {
          const place = (target as Element).closest('[role=row]')?.getAttribute('aria-rowindex');
          if (place && layout.foot && !(target instanceof HTMLInputElement)) moveTo(Number(place) - 1, false);
        }}
      >
        <div style={{ height: `${scroller.spacerHeight}px` }}>
          <div class="list-window" style={{ height: `${Math.min(scroller.height, scroller.spacerHeight)}px` }}>
            <div style={{ marginTop: `${first * rowPx - scroller.offset}px` }}>
              {indexes.map((index) => {
                const row = rowAt(index);
                if (!row) return <div key={index} class="row" />;
                return (
                  <UrlRow
                    key={index}
                    row={row}
                    index={index}
                    origin={layout.originOf?.(row) ?? snapshot.summary.scan.origin}
                    columns={columns}
                    note={layout.note?.(row)}
                    active={index === active}
                    selected={selection.has(row.id)}
                    onSelect={(range) => select(index, range)}
                    onDetails={() => onDetails(row.id)}
                  />
                );
              })}
            </div>
          </div>
        </div>
      </div>
      {layout.foot?.(listCursor)}
    </div>
  );
}
