import { useLayoutEffect, useState } from 'preact/hooks';

/** The latest answer to a question that is asked again whenever `inputs` change. The old one stays until then. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): T | undefined {
  const [latest, setLatest] = useState<{ answer: T; askedAt: number }>();
  useLayoutEffect(() => {
    const askedAt = performance.now();
    void ask().then((answer) => setLatest((known) => (known && known.askedAt > askedAt ? known : { answer, askedAt })));
  }, inputs);
  return latest?.answer;
}
