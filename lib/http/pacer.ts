import { sleep } from '@/lib/model/async';

export interface Pace {
  atOnce: number;
  gapMs: number;
}

const POLL_MS = 1000;

/** Keeps all requests to one host within a pace, whichever scan they belong to. */
export class Pacer {
  private open = 0;
  private lastAt = Number.NEGATIVE_INFINITY;
  private notBefore = 0;
  private readonly waiting = new Set<() => void>();

  /** Runs `request` in its turn. It holds its place until its body is read. */
  async run<T>(pace: Pace, signal: AbortSignal, request: () => Promise<T>): Promise<T> {
    for (;;) {
      signal.throwIfAborted();
      const wait = Math.max(this.lastAt + pace.gapMs, this.notBefore) - Date.now();
      if (wait > 0) await sleep(Math.min(wait, POLL_MS), signal);
      else if (this.open >= pace.atOnce) await this.freePlace(signal);
      else break;
    }
    this.open++;
    this.mark();
    try {
      return await request();
    } finally {
      this.open--;
      for (const wake of this.waiting) wake();
    }
  }

  /** Starts the gap anew. */
  mark(): void {
    this.lastAt = Date.now();
  }

  holdUntil(time: number): void {
    this.notBefore = Math.max(this.notBefore, time);
  }

  private freePlace(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.waiting.delete(wake);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      this.waiting.add(wake);
      signal.addEventListener('abort', wake);
    });
  }
}
