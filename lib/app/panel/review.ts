// The user's choices in a migration, and how to take them back.

import { signal } from '@preact/signals';
import { type CompareRequest, type Matching, withoutDecisions } from '@/lib/compare/request';

type Choices = Matching['choices'];

/** A choice changes one row, so the list stays on screen and in place while it is applied. */
export const withoutChoices = (request: CompareRequest | undefined): CompareRequest | undefined =>
  request && { ...request, matching: withoutDecisions(request.matching) };

export class Review {
  /** What each choice since the two sites were picked has replaced, the latest last. */
  readonly steps = signal<{ url: string; before: string | undefined }[]>([]);
  /** The page whose choice was last taken back. */
  readonly undone = signal<{ url: string } | undefined>(undefined);

  constructor(
    private readonly read: () => Choices,
    private readonly write: (choices: Choices) => void,
  ) {}

  /** A `target` of '' marks the page as gone, and none leaves it to the matcher again. */
  choose(url: string, target: string | undefined): void {
    this.steps.value = [...this.steps.value, { url, before: this.read()[url] }];
    this.put(url, target);
  }

  undo(): void {
    const step = this.steps.value.at(-1);
    if (!step) return;
    this.steps.value = this.steps.value.slice(0, -1);
    this.put(step.url, step.before);
    this.undone.value = { url: step.url };
  }

  clear(): void {
    this.steps.value = [];
    this.undone.value = undefined;
  }

  private put(url: string, target: string | undefined): void {
    const { [url]: _, ...others } = this.read();
    this.write(target === undefined ? others : { ...others, [url]: target });
  }
}
