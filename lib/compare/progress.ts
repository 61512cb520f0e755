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
