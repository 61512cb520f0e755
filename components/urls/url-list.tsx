import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/scan-screen';
import type { ShownRow } from '@/lib/list/list-service';
import { t } from '@/lib/platform/i18n';
import { openTab } from '@/lib/platform/tabs';
import { UrlRow } from './url-row';
import { useScroller } from './use-scroller';

const ROW_PX = 28;
// Rows are fetched a page at a time, with one to spare on each side.
const PAGE_ROWS = 40;

export function UrlList({ shown, snapshot }: ScreenProps): JSX.Element {
  const count = snapshot.shown;
  const scroller = useScroller(count * ROW_PX);
  const [cursor, setCursor] = useState(0);
  const active = Math.min(cursor, count - 1);
  const first = Math.floor(scroller.offset / ROW_PX);
  const inSight = Math.ceil(scroller.height / ROW_PX) + 1;
  const from = Math.max(0, Math.floor(first / PAGE_ROWS) - 1) * PAGE_ROWS;
  const page = useAnswer(
    async () => ({ from, rows: await shown.list.rows(from, from + inSight + 3 * PAGE_ROWS) }),
    [from, inSight, snapshot.viewKey],
  );
  const rowAt = (index: number): ShownRow | undefined => page?.rows[index - page.from];
  const indexes = Array.from({ length: Math.min(inSight, count - first) }, (_, at) => first + at);

  // Another query starts at the top.
  useLayoutEffect(() => {
    scroller.scrollTo(0);
    setCursor(0);
  }, [shown.query.value]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const jump = Math.max(1, inSight - 2);
    const start = indexes.includes(active) ? active : first;
    const target = {
      ArrowDown: start + 1,
      ArrowUp: start - 1,
      PageDown: start + jump,
      PageUp: start - jump,
      Home: 0,
      End: count - 1,
    }[event.key];
    if (event.key === 'Enter') void openTab(rowAt(active)?.url ?? '');
    if (target === undefined) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(target, count - 1));
    setCursor(next);
    scroller.scrollTo(Math.min(next * ROW_PX, Math.max(scroller.offset, (next + 1) * ROW_PX - scroller.height)));
  };

  return (
    <div
      class="list"
      data-testid="list"
      ref={scroller.box}
      role="grid"
      tabIndex={0}
      aria-label={t('viewUrls')}
      aria-rowcount={count}
      aria-activedescendant={indexes.includes(active) && rowAt(active) ? `row-${active}` : undefined}
      onScroll={scroller.onScroll}
      onWheel={scroller.onWheel}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${scroller.spacerHeight}px` }}>
        <div class="list-window" style={{ height: `${Math.min(scroller.height, scroller.spacerHeight)}px` }}>
          <div style={{ marginTop: `${first * ROW_PX - scroller.offset}px` }}>
            {indexes.map((index) => {
              const row = rowAt(index);
              return row ? (
                <UrlRow
                  key={index}
                  row={row}
                  index={index}
                  active={index === active}
                  origin={snapshot.summary.scan.origin}
                />
              ) : (
                <div key={index} class="row" />
              );
            })}
          </div>
        </div>
      </div>
    </div>
  );
}
