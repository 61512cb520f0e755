// An entry's images, videos and news, written afresh with their fields in the order of Google's schemas.

import { isSameAddress } from '@/lib/address/same-page';
import { isWebAddress, webUrl } from '@/lib/address/url';
import { asUri } from '@/lib/address/well-written';
import { formatIso, parseDate } from '@/lib/model/date';
import { type Fields, lackingField, type MediaKind } from '@/lib/model/entry';
import { MOST_IMAGES } from '@/lib/model/limits';
import { childrenOf, type Element, nameOf, parseElement, textOf } from '@/lib/read/sitemap/element';
import { cleanAddress, cleanText } from '@/lib/read/sitemap/entry-maker';
import { escapeXml } from '@/lib/read/sitemap/escapes';

const FIELDS: Record<MediaKind, string[]> = {
  image: ['loc', 'caption', 'geo_location', 'title', 'license'],
  video: [
    ...['thumbnail_loc', 'title', 'description', 'content_loc', 'player_loc', 'duration', 'expiration_date', 'rating'],
    ...['view_count', 'publication_date', 'tag', 'category', 'family_friendly', 'restriction', 'gallery_loc', 'price'],
    ...['requires_subscription', 'uploader', 'platform', 'live'],
  ],
  news: ['name', 'language', 'access', 'genres', 'publication_date', 'title', 'keywords', 'stock_tickers'],
};
const MOST: Record<MediaKind, number> = { image: MOST_IMAGES, video: Number.POSITIVE_INFINITY, news: 1 };
const REPEATABLE = new Set(['tag', 'price']);
const ATTRIBUTES = ['relationship', 'info', 'allow_embed', 'autoplay', 'title', 'currency', 'type', 'resolution'];

/** Without the characters that XML forbids. */
const xmlText = (text: string): string =>
  escapeXml(
    cleanText(text)
      .toWellFormed()
      .replace(/[\ufffe\uffff]/g, ''),
  );

/** The schemas want a whole day at least, and a guessed day would be a wrong one. */
export const schemaDate = (date: number): string => formatIso(date).replace(/^.{0,7}$/, '');

interface Item {
  xml: string;
  isRepaired: boolean;
}

function fieldValue(name: string, text: string, page: string): string {
  if (name.endsWith('_date')) {
    const date = schemaDate(parseDate(text));
    return date && isSchemaDate(text) ? text : date;
  }
  if (!name.endsWith('loc')) return text;
  const address = asUri(isWebAddress(text) ? text : /^\.{0,2}\//.test(text) ? (webUrl(text, page)?.href ?? '') : '');
  return (name === 'content_loc' || name === 'player_loc') && isSameAddress(address, page) ? '' : address;
}

const isSchemaDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d(?:T(?:[01]\d|2[0-3]):\d\d:[0-5]\d(?:\.\d+)?(?:Z|[+-](?:0\d|1[0-3]):\d\d))?$/.test(text);

/** Undefined if it lacks a required field. */
function itemXml(kind: MediaKind, element: Element, page: string): Item | undefined {
  const leaves = Map.groupBy(
    childrenOf(element).flatMap((child) => (nameOf(child) === 'publication' ? childrenOf(child) : child)),
    nameOf,
  );
  const fields: Fields = {};
  let [xml, isRepaired] = ['', false];
  for (const name of FIELDS[kind]) {
    for (const leaf of leaves.get(name) ?? []) {
      const isAddress = name.endsWith('loc');
      const text = isAddress ? cleanAddress(textOf(leaf)) : cleanText(textOf(leaf));
      const value = fields[name] && !REPEATABLE.has(name) ? '' : fieldValue(name, text, page);
      isRepaired ||= isAddress ? !isSameAddress(value, text) : value !== text;
      if (!value) continue;
      fields[name] = value;
      const attributes = ATTRIBUTES.map((key) => {
        const said = leaf.attributes[key];
        return said ? ` ${key}="${xmlText(said)}"` : '';
      });
      xml += `<${kind}:${name}${attributes.join('')}>${xmlText(value)}</${kind}:${name}>`;
    }
    if (name === 'language') xml = `<news:publication>${xml}</news:publication>`;
  }
  return lackingField(kind, [fields]) ? undefined : { xml: `<${kind}:${kind}>${xml}</${kind}:${kind}>`, isRepaired };
}

export function mediaXml(markup: string, page: string): Item & { dropped: number; hasNews: boolean } {
  const media = { xml: '', isRepaired: false, dropped: 0, hasNews: false };
  if (!/image|video|news/i.test(markup)) return media;
  const elements = Map.groupBy(childrenOf(parseElement('url', markup).element), nameOf);
  for (const kind of Object.keys(FIELDS) as MediaKind[]) {
    const all = elements.get(kind) ?? [];
    const kept = all.flatMap((element) => itemXml(kind, element, page) ?? []).slice(0, MOST[kind]);
    media.xml += kept.map(({ xml }) => xml).join('');
    media.isRepaired ||= kept.some(({ isRepaired }) => isRepaired);
    media.dropped += all.length - kept.length;
    media.hasNews ||= kind === 'news' && kept.length > 0;
  }
  return media;
}
