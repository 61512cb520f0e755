import { expect, onTestFinished, vi } from 'vitest';
import { Supervisor, serveTasks, type Task } from '@/lib/read/supervisor';

/** A supervisor whose thread is behind a real port, as a worker would be. `there` stands in for the tasks in it. */
export function supervised(tasks: Task[], there = tasks) {
  const deaths: (() => void)[] = [];
  const warn = vi.fn();
  const start = vi.fn(async () => {
    const { port1, port2 } = new MessageChannel();
    onTestFinished(() => port1.close());
    serveTasks(there, port2);
    return { port: port1, ended: () => new Promise<void>((resolve) => deaths.push(resolve)) };
  });
  const thread = new Supervisor(tasks, start, warn);
  return {
    thread,
    start,
    warn,
    async running(): Promise<void> {
      thread.start();
      await expect.poll(() => deaths).toHaveLength(1);
    },
    async kill(): Promise<void> {
      deaths.pop()?.();
      await new Promise(setImmediate);
    },
  };
}
