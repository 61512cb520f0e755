import { shortAddress } from '@/lib/address/display';
import { decodeForDisplay } from '@/lib/address/escapes';
import { parseLanguageCode } from '@/lib/address/language';
import { type Axis, type Facet, type Query, WITHOUT_FOLDER } from '@/lib/model/query';
import { locale, type MessageKey, t } from '@/lib/platform/i18n';

export const FACET_TITLES: Record<Facet, MessageKey> = {
  files: 'facetFiles',
  hosts: 'facetHosts',
  langs: 'facetLangs',
  types: 'facetTypes',
};
export const SORTS: Record<Query['sort'], MessageKey> = {
  sitemap: 'sortSitemap',
  address: 'sortAddress',
  newest: 'sortNewest',
  oldest: 'sortOldest',
};
export const SHOWS: Record<Query['show'], MessageKey> = {
  listed: 'showListed',
  allowed: 'verdict_allowed',
  unchecked: 'verdict_unchecked',
  blocked: 'verdict_blocked',
  all: 'showAll',
};

const languages = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none', languageDisplay: 'standard' });

function nameOfLanguage(written: string): string | undefined {
  const tag = parseLanguageCode(written)?.tag;
  return tag && languages.of(tag);
}

const languageName = (code: string): string => (nameOfLanguage(code) ? `${nameOfLanguage(code)} (${code})` : code);

export function facetLabel(facet: Facet, value: string, origin: string): string {
  if (facet === 'files') return fileName(value, origin);
  if (facet === 'langs') return value ? languageName(value) : t('noLanguage');
  if (facet === 'types') return value ? `.${value}` : t('noExtension');
  return value;
}

/** A file's query string rarely tells a person anything, unless it is all that names the file. */
export const fileName = (url: string, origin: string): string =>
  decodeForDisplay(shortAddress(url, origin)).replace(/(?<=\.xml)\?from=.*/, '');

export function axisLabel(axis: Axis, value: string): string {
  if (value === WITHOUT_FOLDER[axis]) return t(`without_${axis}`);
  return axis === 'language' ? (nameOfLanguage(value) ?? value) : value;
}
