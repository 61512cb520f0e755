// The panel's side of a live check: asks before a long one, and wakes a worker that died on it.
import { signal } from '@preact/signals';
import type { CheckScope } from '@/lib/list/check-scope';
import { coalesced, sleep } from '@/lib/model/async';
import { CHECK_WITHOUT_ASKING, SECOND } from '@/lib/model/limits';
import type { CheckRun } from '@/lib/model/page-check';
import { requestAccess } from '@/lib/platform/access';
import { jobEnded } from '@/lib/platform/locks';
import { sendMessage } from '@/lib/platform/messages';
import type { ListWorker } from './list-worker';
import type { ScanLink } from './scan-link';

export class LiveCheck {
  /** A check that waits for the user's yes. */
  readonly asking = signal<{ scope: CheckScope; count: number } | undefined>(undefined);
  private running = false;

  constructor(
    private readonly link: ScanLink,
    private readonly list: () => ListWorker['service'],
    private readonly closed: AbortSignal,
  ) {}

  async propose(scope: CheckScope): Promise<void> {
    const count = await this.list().countToCheck(scope);
    if (count > CHECK_WITHOUT_ASKING) this.asking.value = { scope, count };
    else if (count) await this.start(scope);
  }

  dismiss(): void {
    this.asking.value = undefined;
  }

  /** The queue is replaced only while nothing works on it. */
  async start(scope: CheckScope): Promise<void> {
    this.dismiss();
    await this.send('pause');
    await this.list()
      .queueCheck(scope)
      .then(() => this.send('start'), this.link.fail);
  }

  async send(kind: 'start' | 'pause' | 'continue'): Promise<void> {
    await sendMessage('check', { scanId: this.link.scanId, kind }).catch(this.link.fail);
  }

  async allow(patterns: string[], then: 'start' | 'continue'): Promise<void> {
    if (await requestAccess(patterns).catch(this.link.fail)) await this.send(then);
  }

  saw(run: CheckRun | undefined): void {
    this.running = run?.state === 'running';
    if (this.running) void this.guard();
  }

  private readonly guard = coalesced(async () => {
    while (this.running && !this.closed.aborted) {
      await jobEnded(this.link.scanId, 'check');
      await sleep(SECOND);
      if (this.running) await this.link.wakeWorker();
    }
  });
}
