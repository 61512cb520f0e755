import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import type { ScreenProps } from '@/components/panel/screen-props';
import { isPartial } from '@/lib/app/list/snapshot';
import type { Finding } from '@/lib/model/finding';
import { t } from '@/lib/platform/i18n';
import { findingReason, findingTitle } from './finding-words';
import './findings.css';

function FindingItem({ shown, finding }: Pick<ScreenProps, 'shown'> & { finding: Finding }): JSX.Element {
  const { code, count } = finding;
  const open = (): void =>
    finding.about === 'rows' ? shown.showOnly({ finding: finding.code }) : shown.showView('files', finding.code);
  const readThem = async (): Promise<void> => {
    await shown.link.send({ kind: 'add-files', urls: await shown.list.urlsWith('sitemap-as-page') });
    shown.showView('files');
  };
  return (
    <li class="finding">
      <button type="button" class="whole" data-testid="finding" data-code={code} data-count={count} onClick={open}>
        <strong>{findingTitle(code)}</strong>
        <span class="number line">
          {t(finding.about === 'rows' ? 'urlCount' : 'fileCount', { count })}
          <Icon name="right" />
        </span>
        <span class="why muted small">{findingReason(code)}</span>
      </button>
      {code === 'sitemap-as-page' && (
        <button type="button" class="more" data-testid="read-listed-sitemaps" onClick={readThem}>
          {t('readAsSitemaps')}
        </button>
      )}
    </li>
  );
}

export function FindingsView({
  shown,
  snapshot,
  findings,
}: ScreenProps & { findings: Finding[] | undefined }): JSX.Element {
  if (!findings)
    return (
      <div class="scrolls">
        <p class="line muted">
          <Icon name="busy" />
          {t(snapshot.state === 'running' ? 'findingsLater' : 'findingsBusy')}
        </p>
      </div>
    );
  return (
    <div class="scrolls flush">
      <ul>
        {findings.map((finding) => (
          <FindingItem key={finding.code} shown={shown} finding={finding} />
        ))}
      </ul>
      {!findings.length && (
        <p data-testid="no-findings">{t(snapshot.summary.firstSitemap ? 'findingsNone' : 'findingsNoSitemap')}</p>
      )}
      {snapshot.summary.firstSitemap && isPartial(snapshot) && <p class="muted small">{t('findingsPartial')}</p>}
    </div>
  );
}
