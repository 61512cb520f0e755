// Hands work to a second thread, and does it in this one where that thread is missing or dies.
//
// Invariant: a task only computes. It stores and requests nothing, and the same input gives the same output, so it can
// be done again. Both threads have the same list of tasks, and a task is named by its place in it.
import { type Endpoint, expose, type ProxyMarked, proxy, type Remote, releaseProxy, wrap } from 'comlink';

/** A thread that keeps dying is not worth another start. */
export const MAX_THREAD_STARTS = 3;
/** How far the second thread may get ahead of a stream's reader. */
const VALUES_AHEAD = 32;

export type Task = (input: never) => unknown;
type StreamTask<In, Out> = (input: AsyncIterable<In>) => AsyncIterableIterator<Out>;
type Next<Value> = () => Promise<IteratorResult<Value>>;

export interface Thread {
  port: Endpoint;
  /** Resolves when the thread has died. It is called once the thread has answered. */
  ended(): Promise<void>;
}

const iterable = <Value>(next: Next<Value>): AsyncIterable<Value> => ({ [Symbol.asyncIterator]: () => ({ next }) });

const serviceFor = (tasks: readonly Task[]) => ({
  ready: (): void => undefined,
  run: (at: number, input: unknown): unknown => (tasks[at] as (input: unknown) => unknown)(input),
  open(at: number, next: Next<unknown>): ProxyMarked & Next<unknown> {
    const values = (tasks[at] as StreamTask<unknown, unknown>)(iterable(next));
    return proxy(() => values.next());
  },
});

/** Runs in the second thread. */
export const serveTasks = (tasks: readonly Task[], port: Endpoint): void => expose(serviceFor(tasks), port);

/** Keeps what a stream has given, so that it can be read again from its start. */
class Recording<Value> {
  failure: { error: unknown } | undefined;
  private readonly results: Promise<IteratorResult<Value>>[] = [];
  private readonly source: AsyncIterator<Value>;

  constructor(source: AsyncIterable<Value>) {
    this.source = source[Symbol.asyncIterator]();
  }

  /** A failure ends the stream. Sent to another thread, it would come back as a copy, and a stop is known by identity. */
  reader(): Next<Value> {
    let at = 0;
    return () =>
      (this.results[at++] ??= this.source.next().catch((error: unknown) => {
        this.failure ??= { error };
        return { done: true, value: undefined };
      }));
  }
}

/** One life of the second thread. */
class Connection {
  private isDead = false;
  // Not `Promise.race` with the thread's end, which would keep every answer in memory until then.
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(readonly service: Remote<ReturnType<typeof serviceFor>>) {}

  /** Rejects where the thread dies first. */
  answer<Value>(asked: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      asked.then(resolve, reject).finally(() => this.waiting.delete(reject));
      if (this.isDead) this.close();
    });
  }

  close(): void {
    this.isDead = true;
    for (const reject of this.waiting) reject(new Error('The second thread has died.'));
  }

  async *stream(at: number, input: Next<unknown>): AsyncIterable<unknown> {
    const next = await this.answer(this.service.open(at, proxy(input)));
    const ask = (): Promise<IteratorResult<unknown>> => {
      const result = next();
      // Its failure is reported in its turn.
      result.catch(() => undefined);
      return result;
    };
    try {
      for (const asked = Array.from({ length: VALUES_AHEAD }, ask); ; asked.push(ask())) {
        const result = await this.answer(asked.shift() ?? ask());
        if (result.done) return;
        yield result.value;
      }
    } finally {
      next[releaseProxy]();
    }
  }
}

export class Supervisor {
  private connection: Connection | undefined;
  private isStarted = false;
  private starts = 0;

  constructor(
    private readonly tasks: readonly Task[],
    private readonly startThread: () => Promise<Thread>,
    private readonly warn: (error: unknown) => void,
  ) {}

  /** Says that there is enough work for a thread. No task waits for it: it is used once it has answered. */
  start(): void {
    if (this.isStarted || this.starts >= MAX_THREAD_STARTS) return;
    this.isStarted = true;
    this.starts++;
    this.supervise().catch(this.warn);
  }

  /** Gives `task(input)`, from whichever thread. */
  async run<In, Out>(task: (input: In) => Out | Promise<Out>, input: In): Promise<Out> {
    const { connection } = this;
    try {
      if (connection) return (await connection.answer(connection.service.run(this.tasks.indexOf(task), input))) as Out;
    } catch (error) {
      this.warn(error);
    }
    return task(input);
  }

  /** Gives each value of `task(input)` once, from whichever thread. While the second has it, the input is kept. */
  async *stream<In, Out>(task: StreamTask<In, Out>, input: AsyncIterable<In>): AsyncIterableIterator<Out> {
    if (!this.connection) return yield* task(input);
    const recording = new Recording(input);
    let given = 0;
    try {
      for await (const value of this.connection.stream(this.tasks.indexOf(task), recording.reader())) {
        if (recording.failure) break;
        given++;
        yield value as Out;
      }
    } catch (error) {
      this.warn(error);
      for await (const value of task(iterable(recording.reader()))) {
        if (recording.failure) break;
        if (given-- <= 0) yield value;
      }
    }
    if (recording.failure) throw recording.failure.error;
  }

  private async supervise(): Promise<void> {
    const thread = await this.startThread();
    const connection = new Connection(wrap(thread.port));
    await connection.service.ready();
    this.connection = connection;
    await thread.ended().finally(() => {
      this.connection = undefined;
      this.isStarted = false;
      connection.close();
    });
  }
}
