import type { Halt } from '@/lib/model/halt';
import { MAX_RETRY_WAIT_MS, REFUSALS_BEFORE_PAUSE } from '@/lib/model/limits';
import { isRateLimited } from '@/lib/model/status';

/** Notices when a server keeps refusing, for scans and live checks alike. `Item` is a file or a page. */
export class Refusals<Item> {
  private run: { item: Item; code: number }[] = [];

  /**
   * Takes each request's answer in turn. Once it is time to pause, gives the reason and the items to ask for again.
   * Among pages, a run of 403 is a firewall; but it may be the truth about each, so those are not repeated.
   */
  note(
    item: Item,
    { status = 0, retryAt = 0 }: { status?: number; retryAt?: number },
    isPage: boolean,
  ): { halt: Halt; again: Item[] } | undefined {
    if (!isRateLimited(status) && !(isPage && status === 403)) {
      this.run = [];
      return undefined;
    }
    this.run.push({ item, code: status });
    const isLong = retryAt - Date.now() > MAX_RETRY_WAIT_MS;
    if (!isLong && this.run.length < REFUSALS_BEFORE_PAUSE) return undefined;
    return {
      halt: { kind: 'refusals', status, retryAt: isLong ? retryAt : undefined },
      again: this.run.flatMap((each) => (isRateLimited(each.code) ? [each.item] : [])),
    };
  }
}
