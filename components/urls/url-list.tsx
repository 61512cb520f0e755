import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isWide } from '@/components/common/is-wide';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { ShownRow } from '@/lib/app/list/shown-row';
import { t } from '@/lib/platform/i18n';
import { openTab } from '@/lib/platform/tabs';
import type { Layout } from './columns';
import { UrlRow } from './url-row';
import { useScroller } from './use-scroller';

const ROW_PX = 28;
const TALL_ROW_PX = 44;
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
  const rowPx = layout.note ? TALL_ROW_PX : ROW_PX;
  const scroller = useScroller(count * rowPx);
  const [cursor, setCursor] = useState(0);
  const anchor = useRef(0);
  const active = Math.min(cursor, count - 1);
  const first = Math.floor(scroller.offset / rowPx);
  const inSight = Math.ceil(scroller.height / rowPx) + 1;
  const from = Math.max(0, Math.floor(first / PAGE_ROWS) - 1) * PAGE_ROWS;
  const page = useAnswer(
    async () => ({ from, rows: await shown.list.rows(from, from + inSight + 3 * PAGE_ROWS, wide) }),
    [from, inSight, wide, snapshot.viewKey],
  );
  const rowAt = (index: number): ShownRow | undefined => page?.rows[index - page.from];
  const indexes = Array.from({ length: Math.min(inSight, count - first) }, (_, at) => first + at);
  const selection = shown.selection.value;

  // Another query starts at the top.
  useLayoutEffect(() => {
    scroller.scrollTo(0);
    setCursor(0);
    anchor.current = 0;
  }, [shown.query.value, snapshot.comparison && shown.changes.request.value]);

  const select = async (index: number, range: boolean): Promise<void> => {
    setCursor(index);
    if (range)
      return shown.select([
        ...selection,
        ...(await shown.list.rowIds(Math.min(anchor.current, index), Math.max(anchor.current, index) + 1)),
      ]);
    anchor.current = index;
    const id = rowAt(index)?.id;
    if (id !== undefined)
      shown.select(selection.has(id) ? [...selection].filter((other) => other !== id) : [...selection, id]);
  };

  const moveTo = (target: number, selecting: boolean): void => {
    const next = Math.max(0, Math.min(target, count - 1));
    setCursor(next);
    scroller.scrollTo(Math.min(next * rowPx, Math.max(scroller.offset, (next + 1) * rowPx - scroller.height)));
    if (selecting) void select(next, true);
    else anchor.current = next;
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
          {layout.columns.map(({ id, title }) => (
            <div key={id} class={`cell clipped ${id}`}>
              {t(title)}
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
                    origin={snapshot.summary.scan.origin}
                    columns={layout.columns}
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
    </div>
  );
}
