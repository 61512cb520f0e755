// hreflang counts only where both pages name each other.
//
// Invariant: a link is one number, made of the lower id, the higher id and a last bit for its direction. Sorted, all
// links between two pages stand together, so the pair is mutual exactly if the first and the last of them differ.
//
//   3 → 7, 7 → 3, 9 → 3   are   (3,7,0) (3,7,1) (3,9,1):   page 9 lacks its return link.
import type { Alternate } from '@/lib/model/entry';
import { findAddress } from '@/lib/rows/find-address';
import type { Table } from '@/lib/rows/table';

// More than a scan has URLs, so that two ids make one exact number.
const ID_RANGE = 2 ** 23;

export class ReturnLinks {
  private readonly lacking: Uint8Array;
  /** By URL id, a listed alternate that does not name it in turn. */
  private readonly silent: Int32Array;
  private links = new Float64Array(1024);
  private length = 0;

  /** `isUnlisted` tells the addresses that this scan would have listed, were they in any sitemap. */
  constructor(
    private readonly table: Table,
    private readonly isUnlisted: (url: string) => boolean,
  ) {
    this.lacking = new Uint8Array(table.tally.urls.size);
    this.silent = new Int32Array(table.tally.hasAlternates ? table.tally.urls.size : 0).fill(-1);
  }

  add(id: number, alternates: Alternate[]): void {
    for (const { url } of alternates) {
      const target = findAddress(this.table, url);
      if (target < 0 && this.isUnlisted(url)) this.lacking[id] = 1;
      if (target < 0 || target === id) continue;
      if (this.length === this.links.length) {
        const larger = new Float64Array(Math.ceil(this.length * 1.5));
        larger.set(this.links);
        this.links = larger;
      }
      // Both directions of a pair sort next to each other, and differ in the last bit.
      this.links[this.length++] = (Math.min(id, target) * ID_RANGE + Math.max(id, target)) * 2 + Number(id > target);
    }
  }

  /** By URL id: 1 where an alternate does not name the URL in turn. */
  finish(): Uint8Array {
    const links = this.links.subarray(0, this.length).sort();
    for (let at = 0; at < links.length; ) {
      const first = links[at] ?? 0;
      const pair = Math.floor(first / 2);
      while (Math.floor((links[at] ?? -1) / 2) === pair) at++;
      if (links[at - 1] !== first) continue;
      const [low, high] = [Math.floor(pair / ID_RANGE), pair % ID_RANGE];
      const [from, to] = first % 2 ? [high, low] : [low, high];
      this.lacking[from] = 1;
      this.silent[from] = to;
    }
    this.links = new Float64Array();
    return this.lacking;
  }

  /** After `finish`: one of a URL's alternates that does not name it in turn. */
  unreturned(id: number, alternates: Alternate[]): Alternate | undefined {
    return alternates.find(({ url }) => {
      const target = findAddress(this.table, url);
      return target < 0 ? this.isUnlisted(url) : target === this.silent[id];
    });
  }
}
