import { signal } from '@preact/signals';
import { SECOND } from '@/lib/model/limits';
import { copyText } from '@/lib/platform/clipboard';

const SHOW_RESULT_MS = 2.5 * SECOND;

export type CopyState =
  { kind: 'idle' | 'busy' | 'failed' | 'empty' } | { kind: 'copied'; count: number; partial: boolean };

/** The user has cancelled a copy or an export, which is no failure. */
export class Cancelled extends Error {}

/** Copies a list that takes a while to make, and says how that went. */
export class Copier {
  readonly state = signal<CopyState>({ kind: 'idle' });
  private latest: unknown;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `isPartial` is asked once the list is there. */
  async copy(list: Promise<{ text: Blob; count: number }>, isPartial: () => boolean): Promise<void> {
    clearTimeout(this.timer);
    this.state.value = { kind: 'busy' };
    this.latest = list;
    let failure: 'failed' | 'empty' | 'idle' = 'failed';
    const text = list.then(
      ({ text, count }) => {
        if (count) return text;
        failure = 'empty';
        throw new Error('There is nothing to copy.');
      },
      (error: unknown) => {
        if (error instanceof Cancelled) failure = 'idle';
        throw error;
      },
    );
    try {
      await copyText(text);
      const { count } = await list;
      if (this.latest !== list) return;
      this.state.value = { kind: 'copied', count, partial: isPartial() };
      this.timer = setTimeout(() => {
        this.state.value = { kind: 'idle' };
      }, SHOW_RESULT_MS);
    } catch (error) {
      console.warn(error);
      if (this.latest === list) this.state.value = { kind: failure };
    }
  }
}
