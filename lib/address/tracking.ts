// Parameters that tell where a visitor came from, or who they are, and never which page they see.

const PARAMETERS = {
  campaign: '(?:utm|mtm|pk|hsa|matomo)_\\w+|gad_source|gad_campaignid|mc_[ce]id|_hsenc|_hsmi|mkt_tok',
  click: '[gd]clid|[gw]braid|fbclid|msclkid|yclid|ttclid|twclid|li_fat_id|igshid|srsltid|_ga|_gl',
  session: 'phpsessid|jsessionid|sessionid|aspsessionid\\w*|oscsid|zenid|cfid|cftoken',
  // A short one is as likely the number of a story.
  longSession: 'sid(?==[\\w-]{16})',
};

const TRACKING = new RegExp(`^(?:${Object.values(PARAMETERS).join('|')})(?:=|$)`, 'i');
const SESSION_IN_PATH = /;jsessionid=[^/?#]*/i;

/** The address without tracking and session parameters. All else stays as it is written. */
export function withoutTracking(address: string): string {
  const url = address.includes(';') ? address.replace(SESSION_IN_PATH, '') : address;
  const start = url.indexOf('?');
  const end = url.includes('#') ? url.indexOf('#') : url.length;
  if (start < 0 || start > end) return url;
  const parameters = url.slice(start + 1, end).split('&');
  const kept = parameters.filter((parameter) => !TRACKING.test(parameter));
  if (kept.length === parameters.length) return url;
  return url.slice(0, start) + (kept.length ? `?${kept.join('&')}` : '') + url.slice(end);
}
