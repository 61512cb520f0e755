import { signal } from '@preact/signals';
import { type Halt, haltFor } from '@/lib/model/halt';
import type { Settings } from '@/lib/model/settings';
import { grantedPatterns, onAccessChanged, requestAccess, revokeAccess } from '@/lib/platform/access';
import { sendMessage } from '@/lib/platform/messages';
import { listedSites } from '@/lib/sites/records';
import { diskUse } from '@/lib/store/clean-up';
import { Store } from '@/lib/store/store';

export interface OptionsView {
  settings: Settings;
  granted: string[];
  scans: number;
  usedBytes: number;
}

/** The options page. Every action ends by reading all of it again. */
export class Options {
  readonly view = signal<OptionsView | undefined>(undefined);
  readonly fault = signal<Halt | undefined>(undefined);
  private readonly store = new Store();

  constructor() {
    const read = (): void => void this.after(Promise.resolve());
    read();
    addEventListener('focus', read);
    onAccessChanged(read);
  }

  change(fields: Partial<Settings>): Promise<void> {
    return this.after(this.store.settings().then((settings) => this.store.saveSettings({ ...settings, ...fields })));
  }

  grant(pattern: string): Promise<void> {
    return this.after(requestAccess([pattern]));
  }

  revoke(pattern: string): Promise<void> {
    return this.after(revokeAccess(pattern));
  }

  deleteAll(): Promise<void> {
    const remove = async (): Promise<void> => {
      await sendMessage('sites', { kind: 'stop' });
      // Through the worker, which also clears the badge and the alarm.
      const origins = (await listedSites(this.store)).map(({ origin }) => origin);
      await sendMessage('sites', { kind: 'remove', origins });
      for (const { id } of await this.store.scans()) await sendMessage('remove', id);
      await this.store.forgetSites();
    };
    return this.after(remove());
  }

  private async after(action: Promise<unknown>): Promise<void> {
    const { store } = this;
    try {
      await action;
      this.view.value = {
        settings: await store.settings(),
        granted: await grantedPatterns(),
        scans: (await store.scans()).length,
        usedBytes: (await diskUse(store)).bytes,
      };
    } catch (error) {
      this.fault.value = haltFor(error);
    }
  }
}
