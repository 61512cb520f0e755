// Scrolling for more rows than an element can be high. Browsers cap heights at about 16 million pixels, so past a safe
// height the scrollbar stands for a position in proportion, while the wheel and the keys still move by real pixels.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const MAX_HEIGHT_PX = 4_000_000;
const WHEEL_LINE_PX = 28;

export interface Scroller {
  box: RefObject<HTMLDivElement | null>;
  /** How far the rows are scrolled, and how much of them is in sight, in real pixels. */
  offset: number;
  height: number;
  spacerHeight: number;
  scrollTo(offset: number): void;
  onScroll(): void;
  onWheel(event: WheelEvent): void;
}

export function useScroller(fullHeight: number): Scroller {
  const box = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  const [, redraw] = useState(0);
  const position = useRef({ offset: 0, scrollTop: 0 }).current;
  const spacerHeight = Math.min(fullHeight, MAX_HEIGHT_PX);
  const range = Math.max(0, fullHeight - height);
  const barRange = Math.max(1, spacerHeight - height);
  const isScaled = fullHeight > spacerHeight;

  const scrollTo = (offset: number): void => {
    if (!box.current) return;
    position.offset = Math.max(0, Math.min(offset, range));
    box.current.scrollTop = range ? (position.offset / range) * barRange : 0;
    position.scrollTop = box.current.scrollTop;
    redraw(position.offset);
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry?.contentRect.height ?? 0));
    setHeight(box.current?.clientHeight ?? 0);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  // The rows in sight stay there while the list grows, and so does the last one while the box shrinks.
  const before = useRef({ range, fullHeight });
  useLayoutEffect(() => {
    const isAtEnd =
      position.offset > 0 && position.offset === before.current.range && fullHeight === before.current.fullHeight;
    before.current = { range, fullHeight };
    if (isAtEnd || isScaled || position.offset > range) scrollTo(isAtEnd ? range : position.offset);
  }, [range]);

  return {
    box,
    offset: Math.min(position.offset, range),
    height,
    spacerHeight,
    scrollTo,
    onScroll() {
      const scrollTop = box.current?.scrollTop ?? 0;
      // The echo of scrollTo, which knows the position better than the bar does.
      if (scrollTop === position.scrollTop) return;
      position.scrollTop = scrollTop;
      position.offset = scrollTop > barRange - 2 ? range : (scrollTop / barRange) * range;
      redraw(position.offset);
    },
    onWheel(event) {
      if (!isScaled || event.ctrlKey) return;
      event.preventDefault();
      scrollTo(position.offset + event.deltaY * ([1, WHEEL_LINE_PX, height][event.deltaMode] ?? 1));
    },
  };
}
