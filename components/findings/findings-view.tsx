import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '@/components/common/icon';
import { ExportProgress } from '@/components/export/export-progress';
import type { ScreenProps } from '@/components/panel/screen-props';
import { reportFile } from '@/components/report/report-file';
import type { Written } from '@/lib/export/write-table';
import { type Finding, SEVERITY } from '@/lib/findings/finding';
import { t } from '@/lib/platform/i18n';
import { openTab } from '@/lib/platform/tabs';
import { AuditBar } from './audit-bar';
import {
  findingCost,
  findingCount,
  findingCure,
  findingTitle,
  findingWords,
  gapsOf,
  instanceText,
  noFindingsText,
} from './finding-words';
import { LinkedPages } from './linked-pages';
import './findings.css';

function FindingItem({ finding, ...props }: ScreenProps & { finding: Finding }): JSX.Element {
  const { shown, snapshot } = props;
  const {
    code,
    count,
    examples: [example],
  } = finding;
  const severity = SEVERITY[code];
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    if (finding.about === 'rows') shown.showOnly({ finding: finding.code });
    else if (finding.about === 'links') setOpen(!isOpen);
    else if (finding.about === 'files') shown.showView('files', finding.code);
    else void openTab(example?.url ?? '');
  };
  const readThem = async (): Promise<void> => {
    await shown.link.send({ kind: 'add-files', urls: await shown.list.urlsWith('sitemap-as-page') });
    shown.showView('files');
  };
  return (
    <li class="finding">
      <button
        type="button"
        class="whole"
        data-testid="finding"
        data-code={code}
        data-count={count}
        data-severity={severity}
        aria-expanded={finding.about === 'links' ? isOpen : undefined}
        onClick={open}
      >
        <span class={`severity ${severity}`}>{t(`severity_${severity}`)}</span>
        <strong>{findingTitle(code)}</strong>
        <span class="number">{findingCount(finding)}</span>
        <span class="why muted small">
          {findingCost(finding)} {findingCure(code)}
        </span>
        {example && !isOpen && <code class="why">{instanceText(example, snapshot.summary.scan.origin)}</code>}
      </button>
      {isOpen && <LinkedPages {...props} finding={finding} />}
      {code === 'sitemap-as-page' && (
        <button type="button" class="more" data-testid="read-listed-sitemaps" onClick={readThem}>
          {t('readAsSitemaps')}
        </button>
      )}
    </li>
  );
}

export function FindingsView({ findings, ...props }: ScreenProps & { findings: Finding[] | undefined }): JSX.Element {
  const { shown, snapshot } = props;
  if (!findings)
    return (
      <>
        {snapshot.state !== 'running' && <AuditBar {...props} />}
        <div class="scrolls">
          <p class="line muted">
            <Icon name="busy" /> {t(snapshot.state === 'running' ? 'findingsLater' : 'findingsBusy')}
          </p>
        </div>
      </>
    );
  const { exporter, list } = shown;
  const isReadingPages = snapshot.check !== undefined && snapshot.check.run.state !== 'done';
  const report = async (): Promise<Omit<Written, 'count'>> => {
    const audit = await list.report(shown.changes.previousId.value);
    return reportFile(audit, { ...snapshot, counts: audit.listCounts });
  };
  return (
    <>
      <AuditBar {...props} />
      <div class="scrolls flush">
        <ul>
          {findings.map((finding) => (
            <FindingItem key={finding.code} {...props} finding={finding} />
          ))}
        </ul>
        {!findings.length && !isReadingPages && <p data-testid="no-findings">{noFindingsText(snapshot)}</p>}
        {snapshot.summary.hasList && gapsOf(snapshot).length > 0 && (
          <p class="muted small" data-testid="not-examined">
            {gapsOf(snapshot).join(' ')}
          </p>
        )}
      </div>
      {snapshot.summary.hasList && (
        <div class="action-bar stack">
          <ExportProgress exporter={exporter} />
          <div class="actions line">
            <button
              type="button"
              class="primary grow"
              data-testid="export-report"
              onClick={() => exporter.saveAs(report, ['report'])}
            >
              {t('saveReport')}
            </button>
            {findings.length > 0 && (
              <button
                type="button"
                data-testid="export-findings"
                onClick={() =>
                  exporter.saveAs((progress) => list.writeFindings(findingWords(findings), progress), ['findings'])
                }
              >
                {t('saveFindings')}
              </button>
            )}
          </div>
        </div>
      )}
    </>
  );
}
