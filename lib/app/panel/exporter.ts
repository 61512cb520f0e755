// Takes the panel's rows to the clipboard or to a file.

import { type ReadonlySignal, signal } from '@preact/signals';
import { proxy } from 'comlink';
import { Cancelled, Copier } from '@/lib/app/copier';
import type { WrittenRules } from '@/lib/app/list/redirects';
import { hasFilters, isPartial, type Snapshot } from '@/lib/app/list/snapshot';
import type { ScanLink } from '@/lib/app/scan-link';
import type { ViewPart } from '@/lib/export/batches';
import type { ExportFormat } from '@/lib/export/documents';
import { exportFileName } from '@/lib/export/file-name';
import type { Repairs, Written } from '@/lib/export/write-table';
import type { Server } from '@/lib/migration/servers/write-rules';
import type { Progress } from '@/lib/model/progress';
import { rawSiteName, type Scan } from '@/lib/model/scan';
import { saveFile } from '@/lib/platform/download';
import { BatchCopier } from './batch-copier';
import { ExportJob } from './export-job';
import type { ListWorker } from './list-worker';

export type ViewName = 'urls' | 'overview' | 'files' | 'findings' | 'changes' | 'sources' | 'columns';

/** Their extension alone does not say what they hold. */
const NAMED_FORMATS = new Set<ExportFormat>(['llms', 'sitemap', 'images', 'alternates', 'scrapy', 'crawlee']);

/** What the exporter needs of the panel's scan. */
interface Shown {
  list: ListWorker['service'];
  link: ScanLink;
  view: ReadonlySignal<ViewName>;
  query: ReadonlySignal<unknown>;
  comparison: unknown;
  snapshot: ReadonlySignal<Snapshot | undefined>;
  selection: ReadonlySignal<ReadonlySet<number>>;
  catchUp(): Promise<boolean>;
}

export class Exporter {
  readonly copier = new Copier();
  readonly batches: BatchCopier;
  readonly jobs = signal<ExportJob[]>([]);
  /** The list's worker was replaced under a job, or its rows were before the job began. */
  readonly wasInterrupted = signal(false);
  /** Of the last export, if that was a sitemap that differs from the list. */
  readonly repairs = signal<(Repairs & { count: number }) | undefined>(undefined);
  /** Of the last export, if that was a server's rules. */
  readonly rules = signal<Pick<WrittenRules, 'count' | 'leftOut'> | undefined>(undefined);

  constructor(
    private readonly shown: Shown,
    private readonly scan: Scan,
  ) {
    this.batches = new BatchCopier({
      selection: shown.selection,
      count: () => shown.snapshot.value?.shown ?? 0,
      choices: () => [shown.query.value, shown.comparison],
      write: (part) =>
        this.run('clipboard', (progress) => this.catchUp().then(() => shown.list.write('txt', part, progress))),
    });
  }

  copy(format: ExportFormat, selected = false): Promise<void> {
    const part = this.partFor(selected);
    let isPartial = false;
    const list = this.run('clipboard', async (progress) => {
      isPartial = await this.catchUp();
      return this.shown.list.write(format, part, progress);
    });
    return this.copier.copy(list, () => isPartial);
  }

  save(format: ExportFormat, selected = false): Promise<void> {
    const part = this.partFor(selected);
    const notes = [
      this.shown.view.value === 'changes' && 'changes',
      NAMED_FORMATS.has(format) && format,
      selected && 'selected',
    ];
    return this.saveAs(
      (progress) => this.shown.list.write(format, part, progress),
      notes.filter((note) => note !== false),
    );
  }

  saveRedirects(): Promise<void> {
    return this.saveAs((progress) => this.shown.list.writeRedirects(progress), this.redirectNotes());
  }

  saveRules(server: Server): Promise<void> {
    return this.saveAs((progress) => this.shown.list.writeRules(server, progress), this.redirectNotes(server));
  }

  saveLeftOut(): void {
    const table = this.rules.value?.leftOut.table;
    if (table) saveFile(table.text, this.fileName(this.redirectNotes('left-out'), table.extension));
  }

  /** Saves what `write` gives, unless the user cancels first. Its `progress` can be handed to a worker. */
  async saveAs(
    write: (progress: Progress) => Promise<Omit<Written, 'count'> & Partial<Pick<WrittenRules, 'count' | 'leftOut'>>>,
    notes: string[],
  ): Promise<void> {
    try {
      let partial: string[] = [];
      const {
        text,
        extension,
        repairs,
        leftOut,
        baselineFor,
        count = 0,
      } = await this.run('file', async (progress) => {
        if (await this.catchUp()) partial = ['partial'];
        return write(progress);
      });
      if (repairs && Object.values(repairs).some(Boolean)) this.repairs.value = { ...repairs, count };
      if (leftOut) this.rules.value = { leftOut, count };
      // The protocol knows no sitemap without an entry, and a file without a rule is of no use.
      if ((repairs || leftOut) && !count) return;
      saveFile(text, this.fileName([...notes, ...partial], extension));
      if (baselineFor) await this.shown.link.send({ kind: 'exported', filters: baselineFor });
    } catch (error) {
      if (!(error instanceof Cancelled)) this.shown.link.fail(error);
    }
  }

  /** Ends the jobs that a worker will never answer. */
  interrupt(): void {
    for (const job of this.jobs.value) {
      job.cancel();
      this.wasInterrupted.value = true;
    }
  }

  private fileName(notes: string[], extension: string): string {
    return exportFileName(rawSiteName(this.scan), this.scan.startedAt, notes, extension);
  }

  private redirectNotes(...notes: string[]): string[] {
    const snapshot = this.shown.snapshot.value;
    return ['redirects', ...notes, ...(snapshot && hasFilters(snapshot) ? ['filtered'] : [])];
  }

  private partFor(selected: boolean): ViewPart {
    return selected ? { ids: [...this.shown.selection.value] } : {};
  }

  /**
   * Lets the view catch up with the last keystroke, and says whether it is partial. That is asked before the rows are
   * taken, since a scan may end while they are written. If the user asks for other rows meanwhile, the job ends.
   */
  private async catchUp(): Promise<boolean> {
    if (!(await this.shown.catchUp())) {
      this.wasInterrupted.value = true;
      throw new Cancelled();
    }
    const snapshot = this.shown.snapshot.value;
    return snapshot !== undefined && isPartial(snapshot);
  }

  private async run<T>(target: ExportJob['target'], write: (progress: Progress) => Promise<T>): Promise<T> {
    // A slow copy must not end after a later one, and take its place on the clipboard.
    if (target === 'clipboard') for (const job of this.jobs.value) if (job.target === target) job.cancel();
    const job = new ExportJob(target);
    this.wasInterrupted.value = false;
    this.repairs.value = undefined;
    this.rules.value = undefined;
    this.jobs.value = [...this.jobs.value, job];
    try {
      return await job.run((progress) => write(proxy(progress)));
    } finally {
      this.jobs.value = this.jobs.value.filter((each) => each !== job);
    }
  }
}
