import { contentKey, isPlainAddress } from './same-page';
import { withoutTracking } from './tracking';

/** Gives all addresses of one content the spelling that came first, so that a list holds them as one row. */
export class Spellings {
  /** By content key. An address that is plain and its own key needs no entry, which spares nearly all. */
  private readonly known = new Map<string, string>();

  /** Takes an address that stays as it is written. */
  learn(address: string): void {
    const key = contentKey(address);
    if ((key !== address || !isPlainAddress(key)) && !this.known.has(key)) this.known.set(key, address);
  }

  /** A new address loses its tracking parameters, and a fragment that is no route. */
  spell(address: string): string {
    const key = contentKey(address);
    if (!isPlainAddress(key)) this.learn(withoutTracking(key.includes('#') ? address : address.replace(/#.*/, '')));
    return this.known.get(key) ?? key;
  }
}
