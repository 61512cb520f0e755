const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const ESCAPES = Object.fromEntries(Object.entries(NAMED).map(([name, sign]) => [sign, `&${name};`]));
const ESCAPED = /<!\[CDATA\[([\s\S]*?)\]\]>|&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g;

export const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign);

/** The text that an element's content stands for. */
export const unescapeXml = (content: string): string =>
  !/<|&(?!amp;)/.test(content)
    ? content.replaceAll('&amp;', '&')
    : content.replace(
        ESCAPED,
        (_, data?: string, name = '', code = '') => data ?? NAMED[name] ?? String.fromCodePoint(Number(`0${code}`)),
      );
