// Takes the panel's rows to the clipboard or to a file.

import { type ReadonlySignal, signal } from '@preact/signals';
import { Copier } from '@/lib/app/copier';
import { hasFilters, isPartial, type Snapshot } from '@/lib/app/list/snapshot';
import type { ScanLink } from '@/lib/app/scan-link';
import type { ExportFormat } from '@/lib/export/documents';
import { exportFileName } from '@/lib/export/file-name';
import type { Written } from '@/lib/export/write-view';
import { DEFAULT_BATCH } from '@/lib/model/limits';
import { type Scan, siteName } from '@/lib/model/scan';
import { saveFile } from '@/lib/platform/download';
import { inFileWorker } from './file-worker';
import type { ListWorker } from './list-worker';

export type ViewName = 'urls' | 'overview' | 'files' | 'findings' | 'changes' | 'sources';

/** Their extension alone does not say what they hold. */
const NAMED_FORMATS = new Set<ExportFormat | 'xlsx'>(['llms', 'sitemap', 'images', 'alternates']);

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
  /** Copying in batches: their size, and the position at which the next one starts. */
  readonly batch = signal<{ size: number; from: number } | undefined>(undefined);
  readonly batchCopier = new Copier();

  constructor(
    private readonly shown: Shown,
    private readonly scan: Scan,
  ) {}

  copy(format: ExportFormat, selected = false): Promise<void> {
    return this.copier.copy(this.write(format, selected), () => this.isPartial);
  }

  async copyBatch(): Promise<void> {
    const { size = DEFAULT_BATCH, from = 0 } = this.batch.value ?? {};
    await this.batchCopier.copy(
      this.shown.refresh().then(() => this.shown.list.write('txt', { from, to: from + size })),
      () => false,
    );
    if (this.batchCopier.state.value.kind === 'copied') this.batch.value = { size, from: from + size };
  }

  save(format: ExportFormat | 'xlsx', selected = false): Promise<void> {
    const writing = this.write(format === 'xlsx' ? 'jsonl' : format, selected);
    const asWorkbook = async ({ text, count }: Written): Promise<Written> => ({
      text: await inFileWorker((service) => service.writeWorkbook(text)),
      count,
      extension: 'xlsx',
    });
    const notes = [
      this.shown.view.value === 'changes' && 'changes',
      NAMED_FORMATS.has(format) && format,
      selected && 'selected',
    ];
    return this.saveAs(
      format === 'xlsx' ? writing.then(asWorkbook) : writing,
      notes.filter((note) => note !== false),
    );
  }

  saveRedirects(): Promise<void> {
    const snapshot = this.shown.snapshot.value;
    return this.saveAs(
      this.shown.list.writeRedirects(),
      snapshot && hasFilters(snapshot) ? ['redirects', 'filtered'] : ['redirects'],
    );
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

  async saveAs(writing: Promise<Omit<Written, 'count'>>, notes: string[]): Promise<void> {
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
