// Rules for the extension's own requests. The browser applies them only on hosts that the user has granted.
import { type Browser, browser } from 'wxt/browser';
import { OWN_AGENT } from '@/lib/robots/robots-file';

type Rule = Browser.declarativeNetRequest.Rule;

// `fetch` follows a redirect before anyone can see where it leads, so only a rule can stop that request.
const LOCAL_HOSTS = [
  '(0|10|127)\\.[0-9.]+',
  '(169\\.254|192\\.168|172\\.(1[6-9]|2[0-9]|3[01]))\\.[0-9.]+',
  '100\\.(6[4-9]|[7-9][0-9]|1[01][0-9]|12[0-7])\\.[0-9.]+',
  '\\[(::|f[c-e])[^/]*\\]',
  '[a-z0-9-]+',
  '[^/]+\\.(localhost|local|internal)\\.?',
];

/** `cookieHosts` keep the browser's own User-Agent, to which their cookies may be bound. */
export async function setRequestRules({
  cookieHosts,
  allowLocal,
}: {
  cookieHosts: string[];
  allowLocal: boolean;
}): Promise<void> {
  const own = { initiatorDomains: [location.hostname], resourceTypes: ['xmlhttprequest' as const] };
  const token = `${OWN_AGENT}/${browser.runtime.getManifest().version}`;
  const rules: Omit<Rule, 'id'>[] = [
    {
      action: {
        type: 'modifyHeaders',
        requestHeaders: [{ header: 'user-agent', operation: 'set', value: `${navigator.userAgent} ${token}` }],
      },
      condition: cookieHosts.length ? { ...own, excludedRequestDomains: cookieHosts } : own,
    },
    ...LOCAL_HOSTS.map((host) => ({
      action: { type: 'block' as const },
      condition: { ...own, regexFilter: `^https?://${host}(:[0-9]+)?/` },
    })),
  ];
  const numbered = rules.map((rule, at) => ({ ...rule, id: at + 1 }));
  await browser.declarativeNetRequest.updateSessionRules({
    removeRuleIds: numbered.map(({ id }) => id),
    addRules: allowLocal ? numbered.slice(0, 1) : numbered,
  });
}
