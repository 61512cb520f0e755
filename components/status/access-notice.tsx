import type { ComponentChildren, JSX } from 'preact';
import { webUrl } from '@/lib/address/url';
import type { ScanLink } from '@/lib/app/scan-link';
import { isTyped, rulesText } from '@/lib/model/scan';
import type { AccessNeed } from '@/lib/model/status';
import type { Summary } from '@/lib/model/summary';
import { ALL_SITES, CLICK_GRANTS_ACCESS, patternsFor, sitePattern } from '@/lib/platform/access';
import { formatList, t } from '@/lib/platform/i18n';
import { ReadHereButton } from './host-note';
import { Notice } from './notice';

const NAMED_HOSTS = 3;

const needsOwnHost = ({ needs, scan }: Summary): boolean =>
  scan.origin !== '' &&
  needs.every(({ kind, host }) => kind === 'needs-access' && host === new URL(scan.origin).hostname);

/** A site that moves to its `www.` twin takes robots.txt along. Where only a sitemap redirects, it may lead anywhere. */
const leavesSite = ({ robots }: Summary, need: AccessNeed): boolean =>
  need.kind === 'redirect-needs-access' && rulesText(robots) !== undefined;

function describe(summary: Summary, first: AccessNeed): string {
  const { needs, scan } = summary;
  if (first.kind === 'redirect-needs-access')
    return t(
      first.beyondSite ? 'accessRedirectFar' : leavesSite(summary, first) ? 'accessRedirectFile' : 'accessRedirect',
      { host: first.host },
    );
  const hosts = [...new Set(needs.map(({ host }) => host))];
  if (hosts.length === 1 && scan.origin && first.host === new URL(scan.origin).hostname)
    return t(!CLICK_GRANTS_ACCESS ? 'accessFirst' : isTyped(scan.target) ? 'accessTyped' : 'accessOwn', {
      host: first.host,
    });
  const more = hosts.length > NAMED_HOSTS ? [t('moreHosts', { count: hosts.length - NAMED_HOSTS })] : [];
  return t('accessOther', { hosts: formatList([...hosts.slice(0, NAMED_HOSTS), ...more]) });
}

export function AccessNotice({
  summary,
  link,
  children,
}: {
  summary: Summary;
  link: ScanLink;
  children: ComponentChildren;
}): JSX.Element | null {
  const [first] = summary.needs;
  if (!first) return null;
  // Where every site needs a grant, it takes in the www. twin too, which spares a second prompt.
  const wholeSite = !CLICK_GRANTS_ACCESS && needsOwnHost(summary);
  const patterns = wholeSite
    ? [sitePattern(first.host)]
    : patternsFor(summary.needs, webUrl(summary.scan.origin)?.hostname ?? '');
  const isNarrow = !patterns.includes(ALL_SITES);
  const everywhere = !isNarrow || leavesSite(summary, first);
  const named = patterns[0]?.replace(/^\*:\/\/(?:\*\.)?|\/\*$/g, '') ?? '';
  const one = t(patterns[0]?.includes('*.') ? 'allowSite' : 'allowHost', { host: named });
  return (
    <Notice text={describe(summary, first)}>
      <button
        type="button"
        class="primary"
        data-testid="allow-access"
        onClick={() => link.allow(everywhere ? [ALL_SITES] : patterns)}
      >
        {everywhere ? t('allowAll') : patterns.length > 1 ? t('allowHosts', { count: patterns.length }) : one}
      </button>
      {everywhere && isNarrow && (
        <button type="button" data-testid="allow-site" onClick={() => link.allow(patterns)}>
          {one}
        </button>
      )}
      <ReadHereButton summary={summary} link={link} />
      {children}
      {!everywhere && (
        <button type="button" data-testid="allow-all" onClick={() => link.allow([ALL_SITES])}>
          {t('allowAll')}
        </button>
      )}
    </Notice>
  );
}
