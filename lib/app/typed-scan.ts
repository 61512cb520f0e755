import { mayBeSitemap } from '@/lib/address/sitemap-name';
import { withoutLogin } from '@/lib/address/url';
import { RECENT_SCAN_MS } from '@/lib/model/limits';
import type { Target } from '@/lib/model/scan';
import { CLICK_GRANTS_ACCESS, canAccess, requestAccess, sitePattern } from '@/lib/platform/access';
import { sendCommand, sendMessage } from '@/lib/platform/messages';
import { noted } from '@/lib/platform/session';
import type { ActiveTab } from '@/lib/platform/tabs';

function targetOf(typed: URL): Target {
  const url = withoutLogin(typed.href);
  const login = url !== typed.href || undefined;
  if (mayBeSitemap(url)) return { kind: 'sitemap', url, login };
  // Any other path may be a page or a sitemap; its bytes will tell.
  const isSitemap = typed.pathname + typed.search !== '/' && typed.pathname !== '/robots.txt';
  return { kind: 'site', url, isSitemap, links: [], typed: true, login };
}

/** The parser has escaped both parts as UTF-8, and `btoa` takes one letter for each byte. */
const basicLogin = ({ username, password }: URL): string =>
  `Basic ${btoa(`${username}:${password}`.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))))}`;

/** Starts a scan of a typed address and asks for access to it. The scan comes first: the prompt may close this page. */
export async function scanTyped(url: URL, popupOf?: ActiveTab): Promise<number> {
  const login = url.username || url.password ? basicLogin(url) : undefined;
  const started = sendMessage('scanTyped', { target: targetOf(url), login, popupOf });
  const ask = async (): Promise<void> => {
    // Firefox takes no request after an await, and answers one for a granted site without a prompt.
    if (CLICK_GRANTS_ACCESS && (await canAccess(url.origin))) return;
    if (await requestAccess([sitePattern(url.hostname)])) await sendCommand(await started, { kind: 'access-granted' });
  };
  // Without the grant, the scan itself says what it needs.
  ask().catch((error: unknown) => console.warn(error));
  return started;
}

/** The scan of an address that was just typed in this tab's popup, and that the user has not seen through. */
export async function typedInTab({ tabId, url }: ActiveTab): Promise<number | undefined> {
  const typed = await noted('typed', tabId);
  return typed && typed.pageUrl === url && Date.now() - typed.at < RECENT_SCAN_MS ? typed.scanId : undefined;
}
