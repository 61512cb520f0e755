import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '@/components/common/icon';
import { MiddleCut } from '@/components/urls/middle-cut';
import { useScroller } from '@/components/urls/use-scroller';
import { displayAddress } from '@/lib/address/display';
import { isWebAddress } from '@/lib/address/url';
import { t } from '@/lib/platform/i18n';
import { openTab } from '@/lib/platform/tabs';
import type { LogEntry } from '@/lib/sites/log';
import { newsKindOf } from '@/lib/sites/news';
import { Day } from './day';
import { entryText } from './log-words';

const ROW_PX = 44;

interface Props {
  rows: LogEntry[];
  origin: string;
  onDetails(entry: LogEntry): void;
}

/** Draws only the rows in sight. Like the list of URLs, it is one tab stop with keys of its own. */
export function LogList({ rows, origin, onDetails }: Props): JSX.Element {
  const scroller = useScroller(rows.length * ROW_PX);
  const [cursor, setCursor] = useState(0);
  const first = Math.floor(scroller.offset / ROW_PX);
  const inSight = rows.slice(first, first + Math.ceil(scroller.height / ROW_PX) + 1);
  const active = cursor >= first && cursor < first + inSight.length ? cursor : first;

  const onKeyDown = (event: KeyboardEvent): void => {
    const jump = Math.max(1, inSight.length - 2);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: jump, PageUp: -jump, Home: -rows.length, End: rows.length }[
      event.key
    ];
    const entry = rows[active];
    if (step) {
      const next = Math.max(0, Math.min(active + step, rows.length - 1));
      setCursor(next);
      scroller.scrollTo(Math.min(next * ROW_PX, Math.max(scroller.offset, (next + 1) * ROW_PX - scroller.height)));
    } else if (event.target !== event.currentTarget || !entry) return;
    else if (event.key === 'Enter') void openTab(entry.url);
    else if (event.key === 'ArrowRight') onDetails(entry);
    else return;
    event.preventDefault();
  };

  const row = (entry: LogEntry, index: number): JSX.Element => {
    const { url, title, at } = entry;
    const text = entryText(entry);
    return (
      <div
        key={index}
        class={`row ${index === active ? 'active' : ''}`}
        id={`entry-${index}`}
        role="row"
        aria-rowindex={index + 1}
        data-testid="log-row"
        data-news={newsKindOf(entry)}
      >
        <div class="address" role="gridcell">
          <a href={isWebAddress(url) ? url : undefined} title={url} target="_blank" rel="noreferrer" tabIndex={-1}>
            {title ? <bdi class="title clipped">{title}</bdi> : <MiddleCut text={displayAddress(url, origin)} />}
          </a>
          <p class="clipped muted small" title={text}>
            {text}
          </p>
        </div>
        <div class="cell" role="gridcell">
          <Day at={at} />
        </div>
        <div role="gridcell">
          <button
            type="button"
            class="quiet"
            data-testid="row-details"
            tabIndex={-1}
            aria-label={t('details')}
            title={t('details')}
            onClick={() => onDetails(entry)}
          >
            <Icon name="right" tone="muted" />
          </button>
        </div>
      </div>
    );
  };

  return (
    <div class="table log" style={{ '--row': `${ROW_PX}px` }}>
      <div
        class="list"
        data-testid="log"
        ref={scroller.box}
        role="grid"
        tabIndex={0}
        aria-label={t('viewChanges')}
        aria-rowcount={rows.length}
        aria-activedescendant={`entry-${active}`}
        onScroll={scroller.onScroll}
        onWheel={scroller.onWheel}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: `${scroller.spacerHeight}px` }}>
          <div class="list-window" style={{ height: `${Math.min(scroller.height, scroller.spacerHeight)}px` }}>
            <div style={{ marginTop: `${first * ROW_PX - scroller.offset}px` }}>
              {inSight.map((entry, at) => row(entry, first + at))}
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
