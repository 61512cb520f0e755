// A page's tie to one scan: hears of its changes, sends it commands, and wakes a worker that died on it.

import { signal } from '@preact/signals';
import { coalesced, sleep } from '@/lib/model/async';
import { type Halt, haltFor } from '@/lib/model/halt';
import type { Scan, ScanState } from '@/lib/model/scan';
import { requestAccess } from '@/lib/platform/access';
import { holdView, type JobKind, jobEnded } from '@/lib/platform/locks';
import { sendCommand, sendMessage } from '@/lib/platform/messages';
import type { Command } from '@/lib/scan/command';
import { onChange } from '@/lib/store/changes';

const WAKE_DELAY_MS = 400;

export class ScanLink {
  /** A failure that the scan's own record does not show. */
  readonly fault = signal<Halt | undefined>(undefined);
  private readonly running = new Set<JobKind>();

  constructor(
    readonly scanId: number,
    private readonly closed: AbortSignal,
    changed: (running: boolean) => void,
  ) {
    onChange((id, running) => id === scanId && changed(running), closed);
    holdView(scanId, closed);
    addEventListener('online', () => void this.wakeWorker(), { signal: closed });
  }

  readonly fail = (error: unknown): void => {
    this.fault.value = haltFor(error);
  };

  async send(command: Command): Promise<void> {
    if (command.kind === 'continue') this.fault.value = undefined;
    await sendCommand(this.scanId, command).catch(this.fail);
  }

  /** The prompt can close this page, so the worker is told first and goes on by itself. */
  async allow(patterns: string[]): Promise<void> {
    void this.send({ kind: 'expect-access' });
    if (await requestAccess(patterns).catch(this.fail)) await this.send({ kind: 'access-granted' });
  }

  /** Takes what the page now shows. `listed` is the length of the unfiltered list, where the page knows it. */
  showing(scan: Scan, state: ScanState, listed: number | undefined): void {
    this.expectJob('scan', scan.state === 'running');
    if (state !== 'running' && listed !== undefined && listed !== scan.listed) {
      // A full disk leaves no room for the count, which is no failure of the scan.
      sendCommand(scan.id, { kind: 'counted', listed }).catch((error: unknown) => console.warn(error));
    }
  }

  /** While a job is known to run, the end of its lock means that the worker has died. */
  expectJob(kind: JobKind, running: boolean): void {
    if (!running) return void this.running.delete(kind);
    this.running.add(kind);
    void this.guards[kind]();
  }

  private readonly guards = { scan: this.guard('scan'), check: this.guard('check') };

  private guard(kind: JobKind): () => Promise<void> {
    return coalesced(async () => {
      while (this.running.has(kind) && !this.closed.aborted && !this.fault.value) {
        await jobEnded(this.scanId, kind);
        await sleep(WAKE_DELAY_MS);
        if (this.running.has(kind)) await this.wakeWorker();
      }
    });
  }

  private async wakeWorker(): Promise<void> {
    await sendMessage('resume', this.scanId).catch((error: unknown) => {
      // A worker that dies while it is asked gives no answer; the next round asks again.
      if (!/message (?:channel|port) closed|receiving end|destroyed before query|out of scope/i.test(String(error)))
        this.fail(error);
    });
  }
}
