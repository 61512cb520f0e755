// Whether the snapshot on screen answers what the user has asked for since.

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Request, Snapshot } from '@/lib/app/list/snapshot';
import { hasSameSides } from '@/lib/compare/request';
import { isEqual } from '@/lib/model/equal';
import { withoutChoices } from './review';

/** Most answers come sooner, and replace the ones before them without a flicker. */
export const STALE_AFTER_MS = 400;

export class Staleness {
  /** The snapshot is of another comparison, or only one of the two is a comparison. It must not be shown at all. */
  readonly isOtherList: ReadonlySignal<boolean>;
  /** It has stood for a moment under another filter, matching or group. */
  readonly isStale = signal(false);

  constructor(
    snapshot: ReadonlySignal<Pick<Snapshot, 'state' | 'query' | 'compared'> | undefined>,
    wanted: () => Pick<Request, 'query' | 'comparison'>,
    closed: AbortSignal,
  ) {
    const comparison = computed(() => (snapshot.value?.state === 'running' ? undefined : wanted().comparison));
    this.isOtherList = computed(() => !hasSameSides(snapshot.value?.compared, comparison.value));
    const isBehind = computed(
      () =>
        !isEqual(
          [snapshot.value?.query, withoutChoices(snapshot.value?.compared)],
          [wanted().query, withoutChoices(comparison.value)],
        ),
    );
    // Each snapshot starts the wait anew, so a list that keeps up with typing is never hidden.
    const stop = effect(() => {
      if (!snapshot.value || !isBehind.value) {
        this.isStale.value = false;
        return;
      }
      const timer = setTimeout(() => {
        this.isStale.value = true;
      }, STALE_AFTER_MS);
      return () => clearTimeout(timer);
    });
    closed.addEventListener('abort', stop);
  }
}
