// The panel's side of a live check: starts and pauses it, and asks before a long one.

import { signal } from '@preact/signals';
import type { ScanLink } from '@/lib/app/scan-link';
import { CHECK_WITHOUT_ASKING } from '@/lib/model/limits';
import type { OwnerChoices, ReadingPlan, RunKind } from '@/lib/model/page-check';
import type { CheckScope } from '@/lib/pages/scope';
import { requestAccess, sitePattern } from '@/lib/platform/access';
import { sendMessage } from '@/lib/platform/messages';
import { requestTracing } from '@/lib/platform/redirects';
import type { Store } from '@/lib/store/store';
import type { ListWorker } from './list-worker';

const RUNS: Partial<Record<CheckScope['kind'], RunKind>> = {
  audit: 'audit',
  'audit-sample': 'sample',
  changed: 'changed',
};

export class LiveCheck {
  /** A check that waits for the user's yes. */
  readonly asking = signal<{ scope: CheckScope; count: number } | undefined>(undefined);

  /** Never remembered: each visit starts without them. */
  readonly owner = signal<OwnerChoices>({ cookies: false, despiteRobots: false });

  constructor(
    private readonly link: ScanLink,
    private readonly list: () => ListWorker['service'],
    /** Says whether the list has come to show what is asked for now. */
    private readonly catchUp: () => Promise<boolean>,
    private readonly site: { store: Store; origin: string },
  ) {}

  /** The user has said that the site is their own. */
  async isOwn(): Promise<boolean> {
    return (await this.site.store.site(this.site.origin)).own === true;
  }

  setOwn(own: boolean): Promise<void> {
    return this.site.store.updateSite(this.site.origin, { own });
  }

  async propose(scope: CheckScope): Promise<void> {
    if (!(await this.catchUp())) return;
    const count = await this.list().countToCheck(scope);
    // An audit adds the home page to those that are listed.
    if (count > CHECK_WITHOUT_ASKING + Number(scope.kind === 'audit')) this.asking.value = { scope, count };
    else if (count) await this.start(scope);
  }

  /** The browser follows a redirect only where it may read both sites, and shows its hops only with tracing. */
  async proposeRedirects(origins: string[]): Promise<void> {
    const patterns = origins.flatMap((origin) => (origin ? sitePattern(new URL(origin).hostname) : []));
    if (await requestTracing([...new Set(patterns)]).catch(this.link.fail)) await this.propose({ kind: 'old' });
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
      .then((plan) => this.send('start', RUNS[scope.kind], plan), this.link.fail);
  }

  async send(kind: 'start' | 'pause' | 'continue', run?: RunKind, plan?: ReadingPlan): Promise<void> {
    await sendMessage('check', {
      scanId: this.link.scanId,
      kind,
      options: { ...this.owner.value, kind: run, plan },
    }).catch(this.link.fail);
  }

  async allow(patterns: string[], then: 'start' | 'continue'): Promise<void> {
    if (await requestAccess(patterns).catch(this.link.fail)) await this.send(then);
  }
}
