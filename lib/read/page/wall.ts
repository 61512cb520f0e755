// Pages that stand in for what was asked: a browser check, or a sign-in.

import { webUrl } from '@/lib/model/address';

const CHALLENGE =
  /<title>\s*(?:just a moment|attention required|ddos-guard|vercel security checkpoint|pardon our interruption|checking your browser|making sure you)|_cf_chl_opt|captcha-delivery\.com|px-captcha|_Incapsula_Resource\?[^"']{0,500}incident_id|Incapsula incident|\/sgcaptcha\/|AwsWafIntegration\.(?:checkForceRefresh|saveReferrer)/i;

const SIGN_IN_PATH =
  /\/(?:log-?[io]n|sign[-_]?in|sso|saml2?|o?auth(?:2|orize|enticate)?|password|wp-login|anmelden|connexion|sessions?\/new)(?:\.\w+)?(?:\/|$)/i;
const PASSWORD_FIELD = /<input\s[^<>]*type\s*=\s*["']?password/i;
// An ordinary page may hold a sign-in form or a check's script too, but beside a menu.
const MOST_LINKS = 12;

const hasMenu = (html: string): boolean => html.split(/<a\s/i).length > MOST_LINKS;

export type Wall = 'challenge' | 'sign-in';

/** `redirectedTo` is the address at which a redirect ended. */
export function wallIn(html: string, redirectedTo?: string): Wall | undefined {
  if (CHALLENGE.test(html) && !hasMenu(html)) return 'challenge';
  const isBareForm = PASSWORD_FIELD.test(html) && !hasMenu(html);
  return isBareForm || SIGN_IN_PATH.test(webUrl(redirectedTo ?? '')?.pathname ?? '') ? 'sign-in' : undefined;
}
