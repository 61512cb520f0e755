// Rules for the extension's own requests. The browser applies them only on hosts that the user has granted.

import { type Browser, browser } from 'wxt/browser';
import { LOCAL_HOST_GLOBS, LOCAL_HOSTS } from '@/lib/address/hosts';
import { OWN_AGENT } from '@/lib/read/robots/robots-file';

type Rule = Browser.declarativeNetRequest.Rule;

// `fetch` follows a redirect before anyone can see where it leads, so only a rule can stop one to a local address.
// The requests of a local scan pass by this fragment, which follows their redirects and which no server ever sees.
export const LOCAL_PASS = `#local-${crypto.randomUUID()}`;

// A rule for a local address applies only where that address is granted. From any other granted host, the answer that
// names it is blocked instead. Older browsers reject that condition, or ignore it and would block every answer.
const CAN_MATCH_ANSWERS = 'RuleConditionKeys' in browser.declarativeNetRequest;
const LOCAL_REDIRECT = {
  header: 'location',
  values: LOCAL_HOST_GLOBS.flatMap((host) => [`http?://${host}`, `//${host}`]).flatMap((start) => [
    start,
    `${start}:*`,
    `${start}/*`,
  ]),
};

/** `cookieHosts` keep the browser's own User-Agent, to which their cookies may be bound. */
export async function setRequestRules(cookieHosts: string[]): Promise<void> {
  const own = { initiatorDomains: [location.hostname], resourceTypes: ['xmlhttprequest' as const] };
  const token = `${OWN_AGENT}/${browser.runtime.getManifest().version}`;
  const rules: Omit<Rule, 'id'>[] = [
    {
      priority: 3,
      action: {
        type: 'modifyHeaders',
        requestHeaders: [{ header: 'user-agent', operation: 'set', value: `${navigator.userAgent} ${token}` }],
      },
      condition: cookieHosts.length ? { ...own, excludedRequestDomains: cookieHosts } : own,
    },
    { priority: 2, action: { type: 'allow' }, condition: { ...own, urlFilter: `${LOCAL_PASS}|` } },
    ...LOCAL_HOSTS.map((host) => ({
      action: { type: 'block' as const },
      condition: { ...own, regexFilter: `^https?://([^/]*@)?${host}(:[0-9]+)?/` },
    })),
  ];
  if (CAN_MATCH_ANSWERS)
    rules.push({ action: { type: 'block' }, condition: { ...own, responseHeaders: [LOCAL_REDIRECT] } });
  const numbered = rules.map((rule, at) => ({ ...rule, id: at + 1 }));
  await browser.declarativeNetRequest.updateSessionRules({
    removeRuleIds: numbered.map(({ id }) => id),
    addRules: numbered,
  });
}
