// Copies the list, or its ticked rows, a batch at each press.

import { type ReadonlySignal, signal } from '@preact/signals';
import { Copier } from '@/lib/app/copier';
import type { ViewPart } from '@/lib/export/batches';
import type { Written } from '@/lib/export/write-table';
import { DEFAULT_BATCH } from '@/lib/model/limits';

export interface BatchSource {
  selection: ReadonlySignal<ReadonlySet<number>>;
  /** The number of rows in the view. */
  count(): number;
  /** The choices that make the view. When one is replaced, it is another list. */
  choices(): unknown[];
  write(part: ViewPart): Promise<Written>;
}

export class BatchCopier {
  readonly copier = new Copier();
  readonly isOpen = signal(false);
  readonly size = signal(DEFAULT_BATCH);
  private readonly ignoresSelection = signal(false);
  /** How many rows were copied, and of which list. */
  private readonly copied = signal<{ count: number; list: unknown[] } | undefined>(undefined);

  constructor(private readonly source: BatchSource) {}

  get total(): number {
    return this.ticked?.size ?? this.source.count();
  }

  /** The position at which the next batch starts. */
  get from(): number {
    const copied = this.copied.value;
    return copied && this.list.every((choice, at) => choice === copied.list[at]) ? copied.count : 0;
  }

  open(ignoresSelection: boolean): void {
    this.ignoresSelection.value = ignoresSelection;
    this.copied.value = undefined;
    this.isOpen.value = true;
  }

  /** Copies the next batch or, after the last, goes back to the first. A press while one is being copied does nothing. */
  async next(): Promise<void> {
    const { copier, from, list, ticked } = this;
    if (copier.state.value.kind === 'busy') return;
    if (from >= this.total) {
      this.copied.value = undefined;
      return;
    }
    await copier.copy(this.source.write({ ids: ticked && [...ticked], from, to: from + this.size.value }), () => false);
    const result = copier.state.peek();
    if (result.kind === 'copied') this.copied.value = { count: from + result.count, list };
  }

  private get ticked(): ReadonlySet<number> | undefined {
    const ids = this.source.selection.value;
    return ids.size && !this.ignoresSelection.value ? ids : undefined;
  }

  private get list(): unknown[] {
    return [this.ticked, ...this.source.choices()];
  }
}
