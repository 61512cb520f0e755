// Lists of URLs that are no sitemaps: JSON Feed, llms.txt and the replies of a CDX server.

import { Parser } from 'htmlparser2';
import { webUrl } from '@/lib/address/url';
import { ARCHIVE_ROWS } from '@/lib/model/limits';
import { parseJson } from '@/lib/model/text';

export interface Listed {
  url: string;
  rawDate: string;
}

const field = (value: unknown, name: string): unknown =>
  value instanceof Object ? Reflect.get(value, name) : undefined;

/** Undefined where the text is no JSON Feed. */
export function readJsonFeed(text: string): Listed[] | undefined {
  const feed = parseJson(text);
  const items = field(feed, 'items');
  if (!Array.isArray(items) || !String(field(feed, 'version')).includes('jsonfeed')) return undefined;
  const first = (item: unknown, names: string[]): string =>
    names.map((name) => field(item, name)).find((value) => typeof value === 'string') ?? '';
  return items.map((item) => ({
    url: first(item, ['url', 'id']),
    rawDate: first(item, ['date_modified', 'date_published']),
  }));
}

/** The `rel="next"` link of an Atom feed or an RSS channel. That of an entry leads to another post. */
function nextLinkIn(xml: string): string | undefined {
  const open: string[] = [];
  let next: string | undefined;
  const handlers = {
    onopentag(tag: string, { rel, href }: Record<string, string>): void {
      const name = tag.slice(tag.indexOf(':') + 1);
      if (name === 'link' && rel === 'next' && /^(?:feed|channel)$/.test(open.at(-1) ?? '')) next ??= href;
      open.push(name);
    },
    onclosetag: () => void open.pop(),
  };
  new Parser(handlers, { xmlMode: true }).end(xml);
  return next;
}

/** Where an Atom, RSS or JSON feed goes on with older entries. */
export function nextFeedPage(text: string, feedUrl: string): string | undefined {
  const next = text.trimStart().startsWith('<') ? nextLinkIn(text) : field(parseJson(text), 'next_url');
  return typeof next === 'string' ? webUrl(next, feedUrl)?.href : undefined;
}

/** The Markdown links of an llms.txt, and addresses that stand alone on a line. */
export function readLlmsText(text: string, fileUrl: string): Listed[] {
  const links = /(?<!!)\[[^[\]\n]*\]\(\s*<?((?:[^\s()<>]|\([^\s()]*\))+)|^[ \t*-]*(https?:\/\/\S+)[ \t]*$/gm;
  return [...text.matchAll(links)].flatMap(([, linked, bare]) => {
    const url = linked?.startsWith('#') ? undefined : webUrl(linked ?? bare ?? '', fileUrl);
    return url ? { url: url.href.replace(/#.*/, ''), rawDate: '' } : [];
  });
}

/** Asks for HTML pages that answered 200, each URL once. */
export function cdxAddress(endpoint: string, host: string, path: string): string {
  const url = new URL(endpoint);
  const parameters = {
    url: host + path,
    matchType: 'prefix',
    output: 'json',
    fl: 'original',
    collapse: 'urlkey',
    limit: String(ARCHIVE_ROWS),
    showResumeKey: 'true',
  };
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  for (const filter of ['statuscode:200', 'mimetype:text/html']) url.searchParams.append('filter', filter);
  return url.href;
}

/** The key comes already encoded. */
export const cdxNextAddress = (address: string, resumeKey: string): string =>
  `${address.replace(/&resumeKey=.*/, '')}&resumeKey=${resumeKey}`;

/** Undefined where the text is no CDX reply. The time of a capture is not that of a change, so rows have no date. */
export function readCdx(text: string): { rows: Listed[]; resumeKey: string | undefined } | undefined {
  const table = text.trim() ? parseJson(text) : [];
  if (!Array.isArray(table) || !table.every(Array.isArray)) return undefined;
  const [header = ['original'], ...rest]: unknown[][] = table;
  const column = header.indexOf('original');
  if (column < 0) return header.length ? undefined : { rows: [], resumeKey: undefined };
  const end = rest.findIndex((row) => !row.length);
  const key = end < 0 ? undefined : rest[end + 1]?.[0];
  // Captures often spell out the default port.
  const rows = (end < 0 ? rest : rest.slice(0, end)).map((row) => ({
    url: String(row[column]).replace(/^(http:\/\/[^/]+):80(?=\/|$)|^(https:\/\/[^/]+):443(?=\/|$)/, '$1$2'),
    rawDate: '',
  }));
  return { rows, resumeKey: typeof key === 'string' ? key : undefined };
}
