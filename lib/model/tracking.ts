const TRACKING =
  /^(?:(?:utm|mtm|pk|hsa|matomo)_\w+|[gd]clid|[gw]braid|gad_source|gad_campaignid|fbclid|msclkid|yclid|ttclid|twclid|li_fat_id|igshid|srsltid|mc_[ce]id|_ga|_gl|_hsenc|_hsmi|mkt_tok)(?:=|$)/i;

export function withoutTracking(url: string): string {
  const start = url.indexOf('?');
  if (start < 0) return url;
  const end = url.includes('#') ? url.indexOf('#') : url.length;
  const parameters = url.slice(start + 1, end).split('&');
  const kept = parameters.filter((parameter) => !TRACKING.test(parameter));
  if (kept.length === parameters.length) return url;
  return url.slice(0, start) + (kept.length ? `?${kept.join('&')}` : '') + url.slice(end);
}
