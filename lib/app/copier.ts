import { signal } from '@preact/signals';
import { SECOND } from '@/lib/model/limits';
import { copyText } from '@/lib/platform/clipboard';

const SHOW_RESULT_MS = 2.5 * SECOND;

export type CopyState =
  { kind: 'idle' | 'busy' | 'failed' | 'empty' } | { kind: 'copied'; count: number; partial: boolean };

/** Copies a list that takes a while to make, and says how that went. */
export class Copier {
  readonly state = signal<CopyState>({ kind: 'idle' });
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `isPartial` is asked once the list is there. */
  async copy(list: Promise<{ text: Blob; count: number }>, isPartial: () => boolean): Promise<void> {
    clearTimeout(this.timer);
    this.state.value = { kind: 'busy' };
    let isEmpty = false;
    const text = list.then(({ text, count }) => {
      isEmpty = count === 0;
      if (isEmpty) throw new Error('There is nothing to copy.');
      return text;
    });
    try {
      await copyText(text);
      this.state.value = { kind: 'copied', count: (await list).count, partial: isPartial() };
      this.timer = setTimeout(() => {
        this.state.value = { kind: 'idle' };
      }, SHOW_RESULT_MS);
    } catch (error) {
      console.warn(error);
      this.state.value = { kind: isEmpty ? 'empty' : 'failed' };
    }
  }
}
