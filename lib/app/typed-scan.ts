import { mayBeSitemap } from '@/lib/model/address';
import type { Budget, Target } from '@/lib/model/scan';
import { CLICK_GRANTS_ACCESS, canAccess, requestAccess, sitePattern } from '@/lib/platform/access';
import { sendCommand, sendMessage } from '@/lib/platform/messages';

function targetOf(url: URL): Target {
  if (mayBeSitemap(url.href)) return { kind: 'sitemap', url: url.href };
  // Any other path may be a page or a sitemap; its bytes will tell.
  return {
    kind: 'site',
    url: url.href,
    isSitemap: url.pathname + url.search !== '/' && url.pathname !== '/robots.txt',
    links: [],
  };
}

/** Starts a scan of a typed address and asks for access to it. The scan comes first: the prompt may close this page. */
export async function scanTyped(url: URL, budget: Budget, windowId: number | undefined): Promise<number> {
  const started = sendMessage('scan', { target: targetOf(url), budget, windowId });
  const ask = async (): Promise<void> => {
    // Firefox takes no request after an await, and answers one for a granted site without a prompt.
    if (CLICK_GRANTS_ACCESS && (await canAccess(url.origin))) return;
    if (await requestAccess([sitePattern(url.hostname)])) await sendCommand(await started, { kind: 'access-granted' });
  };
  // Without the grant, the scan itself says what it needs.
  ask().catch((error: unknown) => console.warn(error));
  return started;
}
