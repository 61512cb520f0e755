// The new site is often scanned as a preview, whose host must appear in no rule.

import { bareHost } from '@/lib/address/hosts';
import { webUrl } from '@/lib/address/url';

export interface Launch {
  oldOrigin: string;
  newOrigin: string;
  /** The origin after the launch. Without one, the new site takes the old one's place. */
  movesTo?: string;
}

/** The address that a page of the new site has after the launch. Subdomains move with their site. */
export function liveAddress(address: string, { oldOrigin, newOrigin, movesTo }: Launch): string {
  const [url, home] = [webUrl(address), webUrl(movesTo || oldOrigin)];
  const [host, scanned] = [bareHost(address), bareHost(newOrigin)];
  if (!url || !home || scanned === bareHost(home.href) || !`.${host}`.endsWith(`.${scanned}`)) return address;
  const subdomain = host.slice(0, -scanned.length);
  const origin = subdomain ? `${home.protocol}//${subdomain}${bareHost(home.href)}` : home.origin;
  return origin + url.pathname + url.search + url.hash;
}
