import { signal } from '@preact/signals';
import { exportFileName } from '@/lib/export/file-name';
import { type Halt, haltFor } from '@/lib/model/halt';
import { inOneQuestion, requestAccess, sitePattern } from '@/lib/platform/access';
import { saveFile } from '@/lib/platform/download';
import { sendMessage } from '@/lib/platform/messages';
import { openSitesInTab } from '@/lib/platform/tabs';
import { type BackupOpening, openBackup, saveBackup } from '@/lib/sites/backup';
import { listedSites } from '@/lib/sites/records';
import { Store } from '@/lib/store/store';

export const BACKUP_EXTENSION = 'lantern-backup';

/** The backup on the options page. */
export class Backup {
  readonly isBusy = signal(false);
  readonly opening = signal<BackupOpening | undefined>(undefined);
  /** The opened sites that this profile has no scan of, and so nothing to compare with. */
  readonly unscanned = signal<string[]>([]);
  readonly fault = signal<Halt | undefined>(undefined);
  private readonly store = new Store();

  save(): Promise<void> {
    return this.attempt(async () =>
      saveFile(await saveBackup(this.store), exportFileName('sites', Date.now(), [], BACKUP_EXTENSION)),
    );
  }

  open(file: File): Promise<void> {
    this.opening.value = undefined;
    this.unscanned.value = [];
    return this.attempt(async () => {
      const opening = await openBackup(this.store, file);
      if (opening.kind === 'opened') {
        const sites = (await listedSites(this.store)).filter(({ origin }) => opening.origins.includes(origin));
        // The watches stay as they are, and the worker sets its alarm and the badge.
        await sendMessage('sites', {
          kind: 'watch',
          origins: sites.filter(({ watch }) => watch).map(({ origin }) => origin),
        });
        this.unscanned.value = sites.filter(({ journal }) => !journal).map(({ origin }) => origin);
      }
      this.opening.value = opening;
    });
  }

  /** Must be called in the very event that the user caused. */
  scan(): Promise<void> {
    const origins = this.unscanned.value;
    return this.attempt(async () => {
      if (!(await requestAccess(inOneQuestion(origins.map((origin) => sitePattern(new URL(origin).hostname)))))) return;
      await sendMessage('sites', { kind: 'scan', origins });
      this.unscanned.value = [];
      await openSitesInTab();
    });
  }

  private async attempt(action: () => Promise<void>): Promise<void> {
    this.isBusy.value = true;
    this.fault.value = await action().then(() => undefined, haltFor);
    this.isBusy.value = false;
  }
}
