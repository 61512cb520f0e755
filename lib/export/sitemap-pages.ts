// Which rows a written sitemap lists, and under which address.

import { isSameSite } from '@/lib/address/hosts';
import { addressKey, contentKey, pageKey } from '@/lib/address/same-page';
import { sitemapEvidence } from '@/lib/address/sitemap-name';
import { hasPrefix, originOf } from '@/lib/address/url';
import { repairAddress } from '@/lib/address/well-written';
import { FLAG } from '@/lib/model/chunk';
import { PROTOCOL_URL_CHARS } from '@/lib/model/limits';
import type { Progress } from '@/lib/model/progress';
import type { View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';
import { batchesOf } from './batches';

export type UrlTest = (url: string) => boolean;

export interface SitemapPages {
  /** The one origin that the sitemap is for. */
  origin: string;
  /** By position in the view; empty for a row that is left out. */
  addresses: string[];
  /** An address as this sitemap writes it; empty if no sitemap should hold it. */
  write(url: string): string;
  /** The position of the row that stands for this page. */
  positionOf(address: string): number | undefined;
}

const hostOf = (origin: string): string => origin.slice(origin.indexOf('//') + 2);
const hasTracking = (address: string): boolean => contentKey(address) !== addressKey(address);

/** The site's host with the most rows, or else any host with the most. */
function mainOrigin(counts: Map<string, number>, siteOrigin: string): string {
  const origins = [...counts].sort((a, b) => b[1] - a[1]).map(([origin]) => origin);
  const main = origins.find((origin) => siteOrigin && isSameSite(origin, siteOrigin)) ?? origins[0] ?? siteOrigin;
  const secure = `https://${hostOf(main)}`;
  return siteOrigin === secure ? secure : main;
}

export async function sitemapPages(
  view: View,
  siteOrigin: string,
  isNotIndexable: UrlTest,
  progress: Progress,
): Promise<SitemapPages> {
  const counts = new Map<string, number>();
  let last = '';
  for await (const rows of batchesOf(view, (share) => progress(share / 2))) {
    for (const { block, at } of rows) {
      if ((block.flags[at] ?? 0) & FLAG.invalid) continue;
      const url = urlAt(block, at);
      // Neighbours nearly always share their origin, which spares them the URL parser.
      if (!hasPrefix(url, `${last}/`)) last = originOf(url);
      counts.set(last, (counts.get(last) ?? 0) + 1);
    }
  }
  const origin = mainOrigin(counts, siteOrigin);
  const write = (url: string): string => {
    const repaired = repairAddress(url);
    const own = hasPrefix(repaired, `${origin}/`) ? origin : originOf(repaired);
    const address =
      own && hostOf(own) === hostOf(origin) ? origin + repaired.slice(repaired.indexOf('/', 8)) : repaired;
    const isSitemap = /\.(?:xml|gz|txt)(?:$|\?)/i.test(address) && sitemapEvidence(address) === 'name';
    // A check of the miswritten address says nothing about the repaired one.
    const failedCheck = isNotIndexable(address) || (isNotIndexable(url) && addressKey(url) === addressKey(address));
    return isSitemap || failedCheck || address.length >= PROTOCOL_URL_CHARS ? '' : address;
  };

  const addresses: string[] = [];
  const positions = new Map<string, number>();
  for await (const rows of batchesOf(view, (share) => progress((1 + share) / 2))) {
    for (const { block, at } of rows) {
      const address = (block.flags[at] ?? 0) & FLAG.invalid ? '' : write(urlAt(block, at));
      const position = addresses.push('') - 1;
      if (!address.startsWith(`${origin}/`)) continue;
      const key = pageKey(address);
      const earlier = positions.get(key);
      if (earlier !== undefined) {
        if (hasTracking(address) || !hasTracking(addresses[earlier] ?? '')) continue;
        addresses[earlier] = '';
      }
      positions.set(key, position);
      addresses[position] = address;
    }
  }
  return { origin, addresses, write, positionOf: (address) => positions.get(pageKey(address)) };
}
