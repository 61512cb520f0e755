import type { JSX } from 'preact';
import type { ScanLink } from '@/lib/app/scan-link';
import { siteName } from '@/lib/model/scan';
import type { Summary } from '@/lib/model/summary';
import { t } from '@/lib/platform/i18n';
import { type Counts, isAllElsewhere } from '@/lib/rows/tally';
import { Notice } from './notice';

export function ReadHereButton({ summary, link }: { summary: Summary; link: ScanLink }): JSX.Element | null {
  const hosts = summary.otherHosts;
  return hosts.length ? (
    <button type="button" data-testid="read-here" onClick={() => link.send({ kind: 'read-here', hosts })}>
      {t('readHere')}
    </button>
  ) : null;
}

/** Beside Copy: what of the list is not this site's, or not checked against its robots.txt. */
export function HostNote({
  summary,
  counts,
  link,
  onShow,
}: {
  summary: Summary;
  counts: Counts;
  link: ScanLink;
  onShow?(): void;
}): JSX.Element | null {
  const { elsewhere, unchecked, otherHost: host = '' } = counts;
  if (isAllElsewhere(counts))
    return (
      <Notice
        testId="elsewhere"
        text={[
          t('allElsewhere', { host, site: siteName(summary.scan) }),
          unchecked ? t('uncheckedNote', { count: unchecked }) : '',
        ].join(' ')}
      >
        {summary.otherHosts.length > 0 && !summary.needs.length && <ReadHereButton summary={summary} link={link} />}
      </Notice>
    );
  if (!elsewhere && (!unchecked || counts.tooManyRules)) return null;
  return (
    <p class="muted small breaks" data-testid="elsewhere">
      {elsewhere === unchecked
        ? t('elsewhereUnchecked', { count: elsewhere, host })
        : [
            elsewhere && t('elsewhere', { count: elsewhere, host }),
            unchecked && t('uncheckedNote', { count: unchecked }),
          ]
            .filter(Boolean)
            .join(' ')}{' '}
      {onShow && unchecked > 0 && (
        <button type="button" class="link plain" onClick={onShow}>
          {t('showThem')}
        </button>
      )}
    </p>
  );
}
