import { expect, test, vi } from 'vitest';
import { MAX_THREAD_STARTS } from '@/lib/read/supervisor';
import { supervised } from './thread';

const never = new Promise<never>(() => undefined);
const double = (number: number): number => 2 * number;

/** Each value depends on all before it, as inflated text does. */
async function* sums(numbers: AsyncIterable<number>) {
  let sum = 0;
  for await (const number of numbers) {
    sum += number;
    yield sum;
  }
}

const silentAfter = (count: number) =>
  async function* (numbers: AsyncIterable<number>) {
    for await (const sum of sums(numbers)) yield sum > count ? await never : sum;
  };

async function* ones(count: number) {
  for (let at = 0; at < count; at++) yield 1;
}

async function rest(values: AsyncIterable<number>): Promise<number[]> {
  const all: number[] = [];
  for await (const value of values) all.push(value);
  return all;
}

test('a task is done here until the thread has answered, and there afterwards', async () => {
  const there = vi.fn(double);
  const { thread, running } = supervised([double], [there]);
  expect(await thread.run(double, 1)).toBe(2);
  await running();
  expect(await thread.run(double, 2)).toBe(4);
  expect(there.mock.calls).toEqual([[2]]);
});

test('tasks that the thread took with it are done here', async () => {
  const { thread, running, kill } = supervised([double], [() => never]);
  await running();
  const results = Promise.all([1, 2].map((number) => thread.run(double, number)));
  await kill();
  expect(await results).toEqual([2, 4]);
  expect(await thread.run(double, 3)).toBe(6);
});

test.each([0, 1, 40, 99])('a stream whose thread dies after %i values gives each value once', async (count) => {
  const { thread, running, kill } = supervised([sums], [silentAfter(count)]);
  await running();
  const values = thread.stream(sums, ones(100));
  const first: number[] = [];
  while (first.length < count) first.push((await values.next()).value);
  const others = rest(values);
  await kill();
  expect([...first, ...(await others)]).toEqual(Array.from({ length: 100 }, (_, at) => at + 1));
});

test.each(['input', 'stop'])('the %s that a dead thread was waiting for is not lost', async (awaited) => {
  const { thread, running, kill } = supervised([sums]);
  await running();
  const reason = new DOMException('Stopped', 'AbortError');
  let arrive: (() => void) | undefined;
  async function* slow() {
    yield 1;
    await new Promise<void>((resolve) => {
      arrive = resolve;
    });
    if (awaited === 'stop') throw reason;
    yield 10;
  }
  const values = rest(thread.stream(sums, slow()));
  await vi.waitUntil(() => arrive);
  await kill();
  arrive?.();
  if (awaited === 'stop') await expect(values).rejects.toBe(reason);
  else expect(await values).toEqual([1, 11]);
});

test('a thread that keeps dying is started only a few times', async () => {
  const { thread, start, running, kill } = supervised([double]);
  for (let life = 0; life < MAX_THREAD_STARTS; life++) await running().then(kill);
  thread.start();
  expect(start).toHaveBeenCalledTimes(MAX_THREAD_STARTS);
  expect(await thread.run(double, 1)).toBe(2);
});
