import { useEffect } from 'preact/hooks';

/** Calls `seen` once what was drawn for `inputs` can be seen. A tab in the background waits until it comes to the front. */
export function useOnScreen(seen: () => void, inputs: unknown[]): void {
  useEffect(() => {
    const check = (): void => void (document.hidden || seen());
    check();
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, inputs);
}
