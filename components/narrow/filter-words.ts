import { displayAddress, displayHost } from '@/lib/address/display';
import { decodeForDisplay } from '@/lib/address/escapes';
import { parseLanguageCode } from '@/lib/address/language';
import { type Axis, type Facet, type Query, WITHOUT_FOLDER } from '@/lib/model/query';
import { FILE_KIND, SHAPE_KIND } from '@/lib/outline/kinds';
import { OTHER_KIND } from '@/lib/outline/parts';
import { locale, type MessageKey, t } from '@/lib/platform/i18n';
import type { Part } from '@/lib/query/axes';
import type { AxisNames } from '@/lib/query/overview';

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
  cheapest: 'sortCheapest',
  dearest: 'sortDearest',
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
  return displayHost(value);
}

/** A file's query string rarely tells a person anything, unless it is all that names the file. */
export const fileName = (url: string, origin: string): string =>
  displayAddress(url, origin).replace(/(?<=\.xml)\?from=.*/, '');

/** Without `names`, a language is shown as the address writes it, since its letters may be a market's. */
export function axisLabel(axis: Axis, value: string, names?: AxisNames): string {
  if (axis === 'version' && value === WITHOUT_FOLDER.version && names?.hasCurrent === false) return t('noVersion');
  if (value === WITHOUT_FOLDER[axis]) return t(`without_${axis}`);
  return (axis === 'language' && nameOfLanguage(names?.tags.get(value) ?? '')) || decodeForDisplay(value);
}

/** A file's name, or a shape as an example of it: "…-p123.html". */
export function kindLabel(kind: string): string {
  if (kind === OTHER_KIND) return t('otherPages');
  if (kind.startsWith(FILE_KIND)) return kind.slice(FILE_KIND.length);
  return decodeForDisplay(kind.slice(SHAPE_KIND.length))
    .replace(/^####((?:\/#){1,2})/, (_, rest: string) => `/2026/03${rest.length > 2 ? '/31' : ''}`)
    .replace(/#+/g, ({ length }) => '1234567'.slice(0, Math.max(length, 3)))
    .replaceAll('*', '…');
}

export const partLabel = ({ by, value }: Pick<Part, 'by' | 'value'>): string =>
  by === 'kind'
    ? kindLabel(value)
    : axisLabel('section', value.slice(value.length > 1 ? value.lastIndexOf('/') + 1 : 0));

/** Says where a part comes from, if that is no folder. */
export const partHint = ({ value }: Pick<Part, 'value'>): string | undefined =>
  value.startsWith(FILE_KIND) ? t('partByFile') : value.startsWith(SHAPE_KIND) ? t('partByShape') : undefined;
