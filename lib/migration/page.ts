// A page as the matcher sees it: its address taken apart, and what the page says of itself where it was read.

import { decodeForDisplay } from '@/lib/address/escapes';
import { parseLanguageCode } from '@/lib/address/language';

export interface Content {
  sku?: string;
  name?: string;
  text?: string;
}

export interface Page extends Content {
  id: number;
  /** For an old page, the new host that corresponds to its own. */
  host: string;
  /** In lower case, or '' where the address names none. */
  language: string;
  /** Of the path and an app's route, without the ending. The home page has none. */
  segments: string[];
  /** Such as ".html" or "/index.php". */
  ending: string;
  query: string;
}

const ENDING = /(?:\/(?:index|default))?\.(?:[sx]?html?|php\d?|aspx?|jsp|cfm|md)$/i;
const LANGUAGE_PARAMETER = /[?&](?:lang|language|locale|hl)=([\w-]+)/i;

/** Many words of three letters are also codes, such as "new" and "men". */
const isLanguage = (name: string): boolean => /^..(?:[-_]|$)/.test(name) && parseLanguageCode(name) !== undefined;

export function pageOf(id: number, address: Record<'host' | 'path' | 'query' | 'route', string>): Page {
  const { host, path, query, route } = address;
  const whole = decodeForDisplay(path + route);
  const ending = ENDING.exec(whole)?.[0] ?? '';
  const segments = whole
    .slice(0, whole.length - ending.length)
    .split('/')
    .filter(Boolean);
  const places = [LANGUAGE_PARAMETER.exec(query)?.[1], segments[0], segments.length > 2 ? segments[1] : undefined];
  const language = places.find((name) => name && isLanguage(name)) ?? '';
  return { id, host, language: language.toLowerCase().replaceAll('_', '-'), segments, ending, query };
}

/** A redirect may not lead here unless the old page was a home page too. */
export const isHome = ({ segments, language, query }: Page): boolean =>
  !query && (segments.length === 0 || (segments.length === 1 && language !== ''));

/** Every long list has a page 2. */
export const isPageNumber = ({ segments, query }: Page): boolean => !query && /^\d{1,2}$/.test(segments.at(-1) ?? '');

export const folderOf = ({ segments }: Page): string => segments.slice(0, -1).join('/');

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
