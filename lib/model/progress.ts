/** Long work calls this often with the share that is done, from 0 to 1. It stops the work by throwing. */
export type Progress = (share: number) => Promise<void> | void;

export const ITEMS_PER_REPORT = 4096;

export const NO_PROGRESS: Progress = () => undefined;

/** The progress of a step that takes the work from one share to another. */
export const stepOf =
  (progress: Progress, from: number, to: number): Progress =>
  (share) =>
    progress(from + Math.min(share, 1) * (to - from));

/** Each call gives the progress of the next of `count` equal steps. */
export function equalSteps(progress: Progress, count: number): () => Progress {
  let done = 0;
  return () => stepOf(progress, done / count, ++done / count);
}

/** For work that takes long for each item, so it reports more often. */
export async function eachItem<Item>(
  items: readonly Item[],
  progress: Progress,
  visit: (item: Item, at: number) => void,
): Promise<void> {
  for (const [at, item] of items.entries()) {
    if (at % (ITEMS_PER_REPORT / 8) === 0) await progress(at / items.length);
    visit(item, at);
  }
}
