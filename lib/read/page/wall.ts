// Pages that stand in for what was asked: a browser check, or a sign-in.

const CHALLENGE =
  /<title>\s*(?:just a moment(?! \w)|attention required|ddos-guard|vercel security checkpoint|pardon our interruption|checking your browser|making sure you|request rejected|one moment, please)|slowAES\.decrypt|_cf_chl_opt|captcha-delivery\.com|px-captcha|_Incapsula_Resource\?[^"']{0,500}incident_id|Incapsula incident|\/sgcaptcha\/|AwsWafIntegration\.(?:checkForceRefresh|saveReferrer)/i;

const SIGN_IN_PATH =
  /[/=](?:\w{0,20}login|log-?[io]n|sign[-_]?in|sso|saml2?|o?auth(?:2|orize|enticate)?|password|wp-login|anmelden|connexion|sessions?\/new)(?:\.\w+)?(?:[/?&]|$)/i;
const PASSWORD_FIELD = /<input\s[^<>]*type\s*=\s*["']?password|name=["']?SAMLRequest/i;
// An ordinary page may hold a sign-in form or a check's script too, but beside a menu.
const MOST_LINKS = 12;

const hasMenu = (html: string): boolean => html.split(/<a\s/i).length > MOST_LINKS;

const REFRESH = /<meta\s[^<>]*content=["'][\d\s]*;\s*url=['"]?(?:https?:\/\/[^/"']*)?([^"'<>]*)/i;
const CRASH =
  /\b(?:Fatal|Parse) error(?:<\/b>)?:|Traceback \(most recent call last\)|Error establishing a database connection|There has been a critical error on/;

/** A program that has crashed may still answer 200. */
export const isCrashPage = (html: string): boolean => CRASH.test(html) && !hasMenu(html);

const NOT_FOUND =
  /\b(?:404|410)\b|not[\s_-]?found|(?:not|n.t) (?:be found|exist)|nicht[\s_-]gefunden|introuvable|non[\s_-]trov|(?:no|não|nao)[\s_-]encontrad|niet[\s_-]gevonden|nie[\s_-]znalezion|не найден|見つかりません|未找到/i;
const HEADINGS = /<(?:title|h1)\b[^<>]*>[^<]*/gi;

export const saysNotFound = (text: string): boolean => NOT_FOUND.test(text);

export const isSignInAddress = (url: string): boolean => SIGN_IN_PATH.test(url.replace(/^https?:\/\/[^/]*/, ''));

/** A "not found" page may answer 200, and then only its address, title or heading tells. */
export const isNotFoundPage = (html: string, url: string): boolean =>
  [new URL(url).pathname, ...(html.match(HEADINGS) ?? [])].some(saysNotFound);

export const hasPasswordField = (html: string): boolean => PASSWORD_FIELD.test(html);

export type Wall = 'challenge' | 'sign-in';

/** `redirectedTo` is the address at which a redirect ended. */
export function wallIn(html: string, redirectedTo?: string): Wall | undefined {
  if (CHALLENGE.test(html) && !hasMenu(html)) return 'challenge';
  const isBareForm = hasPasswordField(html) && !hasMenu(html);
  const refresh = hasMenu(html) ? undefined : REFRESH.exec(html)?.[1];
  const leadsTo = refresh ?? redirectedTo ?? '';
  return isBareForm || isSignInAddress(leadsTo) ? 'sign-in' : undefined;
}
