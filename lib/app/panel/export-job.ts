import { signal } from '@preact/signals';
import { Cancelled } from '@/lib/app/copier';
import type { Progress } from '@/lib/model/progress';

// A quicker export would only make its progress flash.
const SHOW_AFTER_MS = 400;

/** One export or copy that is being written: how far it is, and the way to cancel it. */
export class ExportJob {
  readonly share = signal(0);
  readonly isSlow = signal(false);
  private readonly controller = new AbortController();

  constructor(readonly target: 'file' | 'clipboard') {}

  cancel(): void {
    this.controller.abort(new Cancelled());
  }

  /** Once cancelled, it rejects with `Cancelled` without waiting for `write`, which ends at its next report. */
  run<T>(write: (progress: Progress) => Promise<T>): Promise<T> {
    const cancelled = this.controller.signal;
    const timer = setTimeout(() => {
      this.isSlow.value = true;
    }, SHOW_AFTER_MS);
    return new Promise<T>((resolve, reject) => {
      cancelled.addEventListener('abort', () => reject(cancelled.reason));
      write((share) => {
        cancelled.throwIfAborted();
        this.share.value = share;
      }).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }
}
