const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const ESCAPES = Object.fromEntries(Object.entries(NAMED).map(([name, sign]) => [sign, `&${name};`]));
const ESCAPED = /<!\[CDATA\[([\s\S]*?)\]\]>|&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g;

// A replacement that finds nothing costs several times as much as a test.
export const escapeXml = (text: string): string =>
  /[&<>"]/.test(text) ? text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign) : text;

/** The text that an element's content stands for. */
export function unescapeXml(content: string): string {
  if (!/[<&]/.test(content)) return content;
  if (!/<|&(?!amp;)/.test(content)) return content.replaceAll('&amp;', '&');
  return content.replace(
    ESCAPED,
    (_, data?: string, name = '', code = '') => data ?? NAMED[name] ?? String.fromCodePoint(Number(`0${code}`)),
  );
}
