// Web Locks end with their holder, so they tell who is still alive.

export type JobKind = 'scan' | 'check';

const jobLock = (scanId: number, kind: JobKind): string => `${kind}:${scanId}`;
const viewLock = (scanId: number): string => `view:${scanId}`;

export async function withJobLock(scanId: number, kind: JobKind, job: () => Promise<void>): Promise<void> {
  await navigator.locks.request(jobLock(scanId, kind), job);
}

/** Resolves once no worker is running the scan. */
export async function jobEnded(scanId: number, kind: JobKind): Promise<void> {
  await navigator.locks.request(jobLock(scanId, kind), { mode: 'shared' }, () => undefined);
}

/** Resolves once the lock is held, which it then is until this page or worker ends. */
export const holdForLife = (name: string): Promise<void> =>
  new Promise((held) => navigator.locks.request(name, () => new Promise(() => held())));

/** Resolves once the lock's holder has ended. `then` runs before the next one gets the lock. */
export async function holderEnded(name: string, then = (): void => undefined): Promise<void> {
  await navigator.locks.request(name, then);
}

/** Says that this page shows the scan, until `signal` aborts. */
export function holdView(scanId: number, signal: AbortSignal): void {
  const held = new Promise((release) => signal.addEventListener('abort', release));
  void navigator.locks.request(viewLock(scanId), { mode: 'shared' }, () => held);
}

export async function viewedScans(): Promise<Set<number>> {
  const { held = [] } = await navigator.locks.query();
  return new Set(held.flatMap(({ name }) => (name?.startsWith('view:') ? Number(name.slice('view:'.length)) : [])));
}
