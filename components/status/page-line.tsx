import type { ComponentChildren, JSX } from 'preact';
import { displayAddress } from '@/lib/address/display';
import type { Summary } from '@/lib/model/summary';
import { t } from '@/lib/platform/i18n';
import type { PageStatus } from '@/lib/rows/page-search';

const FOUND = {
  listed: 'pageListed',
  variant: 'pageVariant',
  canonical: 'pageCanonical',
  alternate: 'pageAlternate',
} as const;

function describe(page: PageStatus, origin: string): string {
  if (!('file' in page)) return t(page.kind === 'unknown' ? 'pageUnknown' : 'pageNotListed');
  const text = t(FOUND[page.kind], { url: displayAddress(page.url, origin) });
  return page.blocked ? `${text} ${t('pageBlocked')}` : text;
}

export function PageLine({
  page,
  summary: { scan, firstSitemap },
  brief,
  children,
}: {
  page: PageStatus | undefined;
  summary: Summary;
  brief?: boolean;
  /** Follows the sentence on its line. */
  children?: ComponentChildren;
}): JSX.Element | null {
  // A scan of one file, or of the sitemap in the tab, says nothing about the open page.
  const isMeaningless = scan.target.kind !== 'site' || (scan.target.isSitemap && page?.kind !== 'listed');
  if (!page || !firstSitemap || isMeaningless) return null;
  if (brief)
    return page.kind === 'unknown' ? null : (
      <span data-testid="this-page" data-status={page.kind} title={describe(page, scan.origin)}>
        {' · '}
        {t(
          page.kind === 'not-listed'
            ? 'pageNotListedBrief'
            : page.kind === 'alternate'
              ? 'pageAlternateBrief'
              : page.kind === 'listed'
                ? 'pageListedBrief'
                : 'pageVariantBrief',
        )}
      </span>
    );
  return (
    <p class="muted breaks">
      <span data-testid="this-page" data-status={page.kind} title={'file' in page ? page.file : undefined}>
        {describe(page, scan.origin)}
      </span>{' '}
      {children}
    </p>
  );
}
