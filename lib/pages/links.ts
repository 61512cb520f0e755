// Who links to whom. A page's record holds its links as numbers, which take a tenth of the room of their addresses.

import { contentKey } from '@/lib/address/same-page';
import type { PageCheck } from '@/lib/model/page-check';
import { fingerprintOf, shortPrint } from '@/lib/rows/fingerprint';

const MOST_SOURCES = 5;

export const linkId = (url: string): number => shortPrint(...fingerprintOf(contentKey(url)));

export interface Inbound {
  count: number;
  /** The first few pages that link there. */
  from: string[];
}

/** Adds these pages' links to `inbound`, by `linkId`. A page's link to itself does not count. */
export function inboundLinks(pages: Iterable<PageCheck>, inbound = new Map<number, Inbound>()): Map<number, Inbound> {
  for (const { url, links = [] } of pages) {
    const own = linkId(url);
    for (const id of links) {
      if (id === own) continue;
      const known = inbound.get(id);
      if (!known) inbound.set(id, { count: 1, from: [url] });
      else if (known.count++ < MOST_SOURCES) known.from.push(url);
    }
  }
  return inbound;
}
