import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { STALE_AFTER_MS, Staleness } from '@/lib/app/panel/staleness';
import { EMPTY_QUERY } from '@/lib/model/query';

function filtering() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const query = signal(EMPTY_QUERY);
  const snapshot = signal({ state: 'running' as const, query: EMPTY_QUERY, compared: undefined });
  const { isStale } = new Staleness(snapshot, () => ({ query: query.value }), new AbortController().signal);
  return {
    isStale,
    type(text: string): void {
      query.value = { ...EMPTY_QUERY, text };
    },
    answer(text: string): void {
      snapshot.value = { ...snapshot.value, query: { ...EMPTY_QUERY, text } };
    },
  };
}

test('a list that stays one keystroke behind the typing is never hidden', () => {
  const { isStale, type, answer } = filtering();
  for (const text of ['s', 'sh', 'sho', 'shoe']) {
    type(text);
    answer(text.slice(0, -1));
    vi.advanceTimersByTime(STALE_AFTER_MS - 1);
    expect(isStale.value).toBe(false);
  }
});

test('a list that falls behind is hidden until it has caught up', () => {
  const { isStale, type, answer } = filtering();
  type('shoe');
  vi.advanceTimersByTime(STALE_AFTER_MS);
  answer('sh');
  expect(isStale.value).toBe(true);
  answer('shoe');
  expect(isStale.value).toBe(false);
});
