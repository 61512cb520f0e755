import { signal } from '@preact/signals';
import { IS_PRIVATE, knownDatabase, noteDatabase } from '@/lib/platform/disk';
import type { Store } from '@/lib/store/store';

/** Tells the user when the browser has dropped the database, as Chromium may on a disk that stays full. */
export class DataLoss {
  readonly happened = signal(false);

  constructor(private readonly store: Store) {
    void this.look();
  }

  async look(): Promise<void> {
    if (IS_PRIVATE) return;

    // Where the database does not open, what the page reads next says so.
    const [known, now] = await Promise.all([knownDatabase(), this.store.identity().catch(() => undefined)]);
    if (now && !known) await this.dismiss();
    else this.happened.value = now !== undefined && known !== now;
  }

  async dismiss(): Promise<void> {
    this.happened.value = false;
    await noteDatabase(await this.store.identity()).catch((error: unknown) => console.warn(error));
  }
}
