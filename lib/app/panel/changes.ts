// What the Changes view compares the open scan with.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { NamedList } from '@/lib/compare/comparer';
import { previousScan } from '@/lib/compare/coverage';
import { type CompareRequest, EXACT, type Matching } from '@/lib/model/change';
import type { Scan } from '@/lib/model/scan';
import type { OwnList } from '@/lib/read/own-list/read-list';
import { inFileWorker } from './file-worker';
import type { History } from './history';

/** A list of the user's that could not be used as it is. */
export interface ListProblem {
  result: Exclude<OwnList, { kind: 'list' }>;
  file: File;
}

export class Changes {
  readonly request: ReadonlySignal<CompareRequest | undefined>;
  readonly list = signal<(NamedList & { skipped: number; garbled: number }) | undefined>(undefined);
  /** The form for the user's own list is open. */
  readonly askingForList = signal(false);
  readonly listProblem = signal<ListProblem | undefined>(undefined);
  readonly previousId: ReadonlySignal<number | undefined>;
  private readonly choice = signal<Partial<CompareRequest>>({});

  constructor(
    private readonly scan: Scan,
    history: History,
  ) {
    const previousId = computed(() => previousScan(history.scans.value ?? [], scan)?.id);
    this.previousId = previousId;
    this.request = computed(() => {
      const {
        against = previousId.value === undefined ? undefined : ({ kind: 'scan', scanId: previousId.value } as const),
        ...rest
      } = this.choice.value;
      return against && { against, swapped: false, matching: EXACT, group: 'all', ...rest };
    });
  }

  /** Of two scans of one site, the earlier is always the old side. */
  compareWith(other: Scan): void {
    this.askingForList.value = false;
    this.choice.value = {
      against: { kind: 'scan', scanId: other.id },
      swapped: other.origin === this.scan.origin && other.startedAt > this.scan.startedAt,
    };
  }

  set(fields: Partial<CompareRequest>): void {
    this.choice.value = { ...this.choice.value, ...fields };
  }

  match(fields: Partial<Matching>): void {
    this.set({ matching: { ...(this.choice.value.matching ?? EXACT), ...fields } });
  }

  /** A rewrite leads from old to new, so it turns round with the sides. */
  swap(): void {
    const { swapped = false, matching = EXACT } = this.choice.value;
    const rewrites = matching.rewrites.map(({ from, to }) => ({ from: to, to: from }));
    this.set({ swapped: !swapped, matching: { ...matching, rewrites } });
  }

  askForList(): void {
    this.askingForList.value = true;
    this.listProblem.value = undefined;
  }

  async readList(file: File, column?: number): Promise<void> {
    const result = await inFileWorker(async (service) => service.readList(file, this.scan.origin, column));
    this.listProblem.value = result.kind === 'list' ? undefined : { result, file };
    this.askingForList.value = result.kind !== 'list';
    if (result.kind !== 'list') return;
    const number = (this.list.value?.number ?? 0) + 1;
    this.list.value = { number, name: file.name, ...result };
    this.choice.value = { against: { kind: 'list', number } };
  }
}
