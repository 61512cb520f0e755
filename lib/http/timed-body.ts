import { MAX_BODY_WAIT_MS, MIN_BYTES_PER_WAIT, SILENCE_TIMEOUT_MS } from '@/lib/model/limits';
import type { BodyFailure } from '@/lib/model/status';

/**
 * A response's bytes. When the server drops, falls silent or trickles, they end without an error and `failure` says
 * why, so that the reader keeps what came. Only time spent waiting for the server counts against it.
 */
export class TimedBody implements AsyncIterable<Uint8Array> {
  failure?: BodyFailure;

  constructor(
    private readonly response: Response,
    private readonly signal: AbortSignal,
    private readonly silenceMs = SILENCE_TIMEOUT_MS,
  ) {}

  async *[Symbol.asyncIterator](): AsyncIterator<Uint8Array> {
    const reader = this.response.body?.getReader();
    const window = { bytes: 0, waitedMs: 0 };
    for (let totalMs = 0; reader && !this.failure; ) {
      const start = Date.now();
      const bytes = await this.read(reader);
      if (!bytes) return;
      totalMs += Date.now() - start;
      window.waitedMs += Date.now() - start;
      window.bytes += bytes.length;
      yield bytes;
      if (window.bytes >= MIN_BYTES_PER_WAIT) Object.assign(window, { bytes: 0, waitedMs: 0 });
      if (window.waitedMs >= this.silenceMs || totalMs >= MAX_BODY_WAIT_MS) this.failure = 'trickle';
    }
  }

  /** The first `limit` bytes or a few more. */
  async head(limit: number): Promise<Uint8Array> {
    const parts: Uint8Array<ArrayBuffer>[] = [];
    let length = 0;
    for await (const bytes of this) {
      parts.push(bytes.slice());
      length += bytes.length;
      if (length > limit) break;
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  }

  private async read(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<Uint8Array | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<'silence'>((resolve) => {
      timer = setTimeout(() => resolve('silence'), this.silenceMs);
    });
    const result = await Promise.race([reader.read().catch(() => 'connection' as const), silence]);
    clearTimeout(timer);
    this.signal.throwIfAborted();
    if (typeof result !== 'string') return result.value;
    this.failure = result;
    return undefined;
  }
}
