import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { STALE_AFTER_MS } from '@/lib/app/panel/staleness';
import { isEqual } from '@/lib/model/equal';

/** Tells an answer that is merely dated from one that is about something else. Both are plain data. */
export interface Question {
  /** What `ask` answers. */
  asked: unknown;
  /** What the user wants to know by now, where `ask` cannot answer that yet. */
  wanted?: unknown;
}

/**
 * The latest answer of `ask`, which is called again whenever `inputs` change. It is stale once it has stood for a moment
 * under another question: so a quick answer replaces it without a flicker, and a slow one is never mistaken for it.
 */
export function useLatestAnswer<T>(
  ask: () => Promise<T>,
  inputs: unknown[],
  { asked, wanted = asked }: Question = { asked: undefined },
): { answer: T | undefined; isStale: boolean } {
  const [latest, setLatest] = useState<{ answer: T; asked: unknown; askedAt: number }>();
  const [isOverdue, setOverdue] = useState(false);
  useLayoutEffect(() => {
    const askedAt = performance.now();
    void ask().then((answer) =>
      setLatest((known) => (known && known.askedAt > askedAt ? known : { answer, asked, askedAt })),
    );
  }, inputs);
  const isBehind = latest !== undefined && !isEqual(latest.asked, wanted);
  useEffect(() => {
    if (!isBehind) return setOverdue(false);
    const timer = setTimeout(() => setOverdue(true), STALE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isBehind, latest]);
  return { answer: latest?.answer, isStale: isBehind && isOverdue };
}

/** As `useLatestAnswer`, but undefined in place of a stale answer. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[], question?: Question): T | undefined {
  const { answer, isStale } = useLatestAnswer(ask, inputs, question);
  return isStale ? undefined : answer;
}
