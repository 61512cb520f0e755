import { onlyRows, rowRefsIn, sizeOf, type View } from '@/lib/query/view';
import { pathAt } from '@/lib/rows/row-parts';
import { urlAt } from '@/lib/rows/tally';

const SAMPLE_PER_FOLDER = 3;
const BATCH_ROWS = 20_000;

/** Which rows a live check is for. `old` are the old side's URLs in a comparison. */
export type CheckScope = { kind: 'view' | 'sample' | 'old' } | { kind: 'selection'; ids: number[] };

/** The first few URLs of each folder, two levels deep. */
function sampler(): (path: string) => boolean {
  const taken = new Map<string, number>();
  return (path) => {
    const folder = path.replace(/\/$/, '').split('/').slice(0, -1).slice(0, 3).join('/');
    taken.set(folder, (taken.get(folder) ?? 0) + 1);
    return (taken.get(folder) ?? 0) <= SAMPLE_PER_FOLDER;
  };
}

export function urlsToCheck(whole: View, scope: CheckScope): string[] {
  const view = scope.kind === 'selection' ? onlyRows(whole, scope.ids) : whole;
  const takes = scope.kind === 'sample' ? sampler() : undefined;
  const urls: string[] = [];
  for (let from = 0; from < sizeOf(view); from += BATCH_ROWS) {
    for (const { block, at } of rowRefsIn(view, from, from + BATCH_ROWS)) {
      if ((block.ids[at] ?? -1) >= 0 && (!takes || takes(pathAt(block, at)))) urls.push(urlAt(block, at));
    }
  }
  return urls;
}
