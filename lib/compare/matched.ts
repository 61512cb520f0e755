// All matches of two lists under one matching: by address, and in a migration by the matcher for the rest.

import { contentKey } from '@/lib/address/same-page';
import { type Matches, matchPages } from '@/lib/migration/match';
import { type Content, type Page, pageOf } from '@/lib/migration/page';
import type { CompareMode } from '@/lib/model/change';
import { equalSteps, type Progress, stepOf } from '@/lib/model/progress';
import type { Scan } from '@/lib/model/scan';
import type { Listing } from '@/lib/query/view';
import { type Gains, LoosePairing } from './pairing';
import { LOOSE, type Matching, SWITCHES } from './request';
import { eachUrl, type Pairs, type Side } from './side';

export interface Lists {
  old: Listing;
  fresh: Listing;
  mode: CompareMode;
  sides: Record<'old' | 'fresh', Side>;
  /** Between two scans of one site, only addresses of the same content are paired. */
  pairing: LoosePairing | Pairs;
}

export interface Matched extends Matches {
  pairs: Pairs;
  gains: Gains | undefined;
}

/** The source of what pages say. Its `stamps` change when that does. */
export interface Contents {
  stamps: unknown;
  load(scan: Scan): Promise<Map<string, Content>>;
}

export const NO_CONTENTS: Contents = { stamps: undefined, load: async () => new Map() };

const NO_MATCHES: Matches = { verdicts: new Map(), rules: [] };

async function matchRest(
  lists: Lists,
  pairing: LoosePairing,
  { partners }: Pairs,
  off: string[],
  contents: Contents,
  progress: Progress,
): Promise<Matches> {
  if (!partners.includes(-1)) return NO_MATCHES;
  const step = equalSteps(stepOf(progress, 0, 0.2), 2);
  const pagesOf = async (side: 'old' | 'fresh'): Promise<Page[]> => {
    const said = await contents.load(lists[side].records.scan);
    const pages: Page[] = [];
    await eachUrl(lists.sides[side], step(), (id, url) => {
      const page = pageOf(id, pairing.split(url, side === 'old' ? 'old' : 'new'));
      pages.push(said.size ? { ...page, ...said.get(contentKey(url)) } : page);
    });
    return pages;
  };
  const [old, fresh] = [await pagesOf('old'), await pagesOf('fresh')];
  const isOpen = ({ id }: Page): boolean => partners[id] === -1;
  return matchPages({ old, fresh, isOpen, taken: new Set(partners) }, off, stepOf(progress, 0.2, 1));
}

export async function matchLists(
  lists: Lists,
  matching: Matching,
  contents: Contents,
  progress: Progress,
): Promise<Matched> {
  const { pairing, mode } = lists;
  if (!(pairing instanceof LoosePairing)) return { ...NO_MATCHES, pairs: pairing, gains: undefined };
  const pairs = await pairing.pairs(matching, stepOf(progress, 0, 0.1));
  let matches = NO_MATCHES;
  if (mode === 'migration') {
    // The matcher must not fill in again what the user has switched off.
    const loosest = SWITCHES.every((name) => matching[name])
      ? pairs
      : await pairing.pairs({ ...LOOSE, rewrites: matching.rewrites }, stepOf(progress, 0.1, 0.2));
    matches = await matchRest(lists, pairing, loosest, matching.off, contents, stepOf(progress, 0.2, 0.7));
  }
  for (const [id, verdict] of matches.verdicts) if ('target' in verdict) pairs.partners[id] = verdict.target;
  return { ...matches, pairs, gains: await pairing.gains(matching, pairs, stepOf(progress, 0.7, 1)) };
}
