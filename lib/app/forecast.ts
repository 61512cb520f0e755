import { GENTLE_GAP_MS, REQUEST_GAP_MS, UNPACED_REQUESTS } from '@/lib/model/limits';
import type { Summary } from '@/lib/model/summary';

/** How long a scan will take yet: by its speed since this page first saw it, but no less than its pace allows. */
export class Forecast {
  private first: { at: number; done: number } | undefined;

  msLeft({ scan, files }: Summary, now = Date.now()): number {
    const done = files.total - files.pending;
    if (scan.state !== 'running' || !done) this.first = undefined;
    else this.first ??= { at: now, done };
    const since = done - (this.first?.done ?? done);
    const bySpeed = this.first && since > 0 ? (files.pending * (now - this.first.at)) / since : 0;
    const paced = files.pending - Math.max(0, UNPACED_REQUESTS - scan.requests);
    return Math.max(bySpeed, scan.gentle ? files.pending * GENTLE_GAP_MS : paced * REQUEST_GAP_MS);
  }
}
