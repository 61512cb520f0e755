import { signal } from '@preact/signals';
import { SECOND } from '@/lib/model/limits';
import { copyText } from '@/lib/platform/clipboard';

const SHOW_RESULT_MS = 2.5 * SECOND;

export type CopyState = { kind: 'idle' | 'busy' | 'failed' } | { kind: 'copied'; count: number };

/** Copies a list that takes a while to make, and says how that went. */
export class Copier {
  readonly state = signal<CopyState>({ kind: 'idle' });
  private timer: ReturnType<typeof setTimeout> | undefined;

  async copy(list: Promise<{ text: Blob; count: number }>): Promise<void> {
    clearTimeout(this.timer);
    this.state.value = { kind: 'busy' };
    try {
      await copyText(list.then(({ text }) => text));
      this.state.value = { kind: 'copied', count: (await list).count };
      this.timer = setTimeout(() => {
        this.state.value = { kind: 'idle' };
      }, SHOW_RESULT_MS);
    } catch (error) {
      console.warn(error);
      this.state.value = { kind: 'failed' };
    }
  }
}
