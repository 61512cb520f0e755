import { shortAddress } from '@/lib/model/address';
import type { Facet, Query } from '@/lib/model/query';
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

const languages = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });

function languageName(code: string): string {
  const name = /^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2})?$/.test(code) && languages.of(code);
  return name ? `${name} (${code})` : code;
}

export function facetLabel(facet: Facet, value: string, origin: string): string {
  if (facet === 'files') return shortAddress(value, origin);
  if (facet === 'langs') return value ? languageName(value) : t('noLanguage');
  if (facet === 'types') return value ? `.${value}` : t('noExtension');
  return value;
}
