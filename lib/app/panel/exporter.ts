// Takes the panel's rows to the clipboard or to a file.

import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import { Copier } from '@/lib/app/copier';
import type { Snapshot } from '@/lib/app/list/snapshot';
import { isPartial } from '@/lib/app/list/snapshot';
import type { ScanLink } from '@/lib/app/scan-link';
import { exportFileName } from '@/lib/export/file-name';
import type { ExportFormat } from '@/lib/export/formats';
import type { Written } from '@/lib/export/write-view';
import { type Scan, siteName } from '@/lib/model/scan';
import { saveFile } from '@/lib/platform/download';
import type { ListWorker } from './list-worker';

export type ViewName = 'urls' | 'files' | 'findings' | 'changes' | 'sources';

/** What the exporter needs of the panel's scan. */
interface Shown {
  list: ListWorker['service'];
  link: ScanLink;
  view: ReadonlySignal<ViewName>;
  snapshot: ReadonlySignal<Snapshot | undefined>;
  selection: ReadonlySignal<ReadonlySet<number>>;
  refresh(): Promise<void>;
}

export class Exporter {
  readonly copier = new Copier();
  readonly saving = signal(false);

  constructor(
    private readonly shown: Shown,
    private readonly scan: Scan,
  ) {}

  copy(format: ExportFormat, selected = false): Promise<void> {
    return this.copier.copy(this.write(format, selected), () => this.isPartial);
  }

  save(format: ExportFormat): Promise<void> {
    return this.saveAs(this.write(format, false), this.shown.view.value === 'changes' ? ['changes'] : []);
  }

  saveRedirects(): Promise<void> {
    return this.saveAs(this.shown.list.writeRedirects(), ['redirects']);
  }

  private get isPartial(): boolean {
    const snapshot = this.shown.snapshot.value;
    return snapshot !== undefined && isPartial(snapshot);
  }

  /** The view must have caught up with the last keystroke first. */
  private async write(format: ExportFormat, selected: boolean): Promise<Written> {
    const { shown } = this;
    await shown.refresh();
    return shown.list.write(format, selected ? [...shown.selection.value] : undefined);
  }

  private async saveAs(writing: Promise<Written>, notes: string[]): Promise<void> {
    this.saving.value = true;
    try {
      const { text, extension } = await writing;
      const partial = this.isPartial ? ['partial'] : [];
      saveFile(text, exportFileName(siteName(this.scan), this.scan.startedAt, [...notes, ...partial], extension));
    } catch (error) {
      this.shown.link.fail(error);
    }
    this.saving.value = false;
  }
}
