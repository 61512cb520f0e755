/** Why a scan or a live check is not running although it has work left. */
export type Halt =
  | { kind: 'user' }
  | { kind: 'budget' }
  | { kind: 'offline' }
  | { kind: 'refusals'; status: number; retryAt?: number }
  | { kind: 'disk-full' }
  | { kind: 'crash'; message: string };

export const PAUSED_BY_USER = { state: 'paused', halt: { kind: 'user' } } as const;

// On a really full disk, Chromium mostly reports a failed blob or file rather than its quota.
const NO_ROOM = /quota|no.space|disk.{0,4}full|failed to write blobs|io.?error/i;

/** Once a write has found no room, nothing is written until the user goes on: Chromium might drop the database. */
export interface Disk {
  isFull(): Promise<boolean>;
  setFull(full: boolean): Promise<void>;
}

export const haltFor = (error: unknown): Halt =>
  NO_ROOM.test(String(error)) ? { kind: 'disk-full' } : { kind: 'crash', message: String(error) };

/** Paused until the network is back, or until a time that the server named. */
export const resumesAutomatically = ({ halt }: { halt?: Halt }): boolean =>
  halt?.kind === 'offline' || (halt?.kind === 'refusals' && halt.retryAt !== undefined);
