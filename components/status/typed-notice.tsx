import type { JSX } from 'preact';
import { shortAddress } from '@/lib/address/display';
import type { Summary } from '@/lib/model/summary';
import { t } from '@/lib/platform/i18n';
import { Notice } from './notice';

/** Says why the list is that of the whole site, when one address was typed. */
export function TypedNotice({ summary: { scan, typedMiss } }: { summary: Summary }): JSX.Element | null {
  if (!typedMiss) return null;
  const address = shortAddress(scan.target.url, scan.origin);
  const text =
    typedMiss.kind === 'http-error'
      ? t('typedGone', { address, status: typedMiss.status })
      : t('typedNoSitemap', { address });
  return <Notice testId="typed-notice" text={text} />;
}
