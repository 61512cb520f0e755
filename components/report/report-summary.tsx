import type { JSX } from 'preact';
import { type Audit, isFix } from '@/lib/app/list/report';
import { countOfSeverity } from '@/lib/findings/finding';
import { formatNumber, t } from '@/lib/platform/i18n';
import { headline } from './report-findings';

/** Pages that were read in a way that is closed to search engines are not indexable as they stand. */
const isOwnersView = (check: Audit['check']): boolean => Boolean(check?.owner.cookies || check?.owner.despiteRobots);

function scopeSentence({ files, counts, check }: Audit, site: string): string {
  const count = files.filter(({ content }) => content).length;
  if (!count) return t('reportNoSitemap', { site });
  const key = isOwnersView(check) ? 'reportIndexableIfOpen' : 'reportIndexable';
  const pages = check?.checked ? t(key, { count: check.checked, indexable: check.indexable }) : '';
  return t('reportScope', { count, site, urls: t('urlCount', { count: counts.listed + counts.blocked }), pages });
}

function resultSentence(errors: number, warnings: number): string {
  const counts = { errors: t('count_error', { count: errors }), warnings: t('count_warning', { count: warnings }) };
  if (errors) return t(warnings ? 'reportFoundBoth' : 'reportFoundErrors', counts);
  return t(warnings ? 'reportFoundWarnings' : 'reportFoundNothing', counts);
}

/** Three sentences: what was looked at, what was found, and where to start. */
export function ReportSummary({ report, site }: { report: Audit; site: string }): JSX.Element {
  const { findings, counts, check, files } = report;
  const [errors, warnings] = [countOfSeverity(findings, 'error'), countOfSeverity(findings, 'warning')];
  const first = findings.find(isFix);
  const read = files.filter(({ status }) => status.kind === 'read').length;
  const figures = [
    [counts.listed + counts.blocked, 'reportUrls', ''],
    ...(check?.checked && !isOwnersView(check) ? [[check.indexable, 'reportPages', ''] as const] : []),
    [errors, 'reportErrors', errors ? 'error' : ''],
    [warnings, 'reportWarnings', warnings ? 'warning' : ''],
  ] as const;
  return (
    <section>
      <h2>{t('reportSummary')}</h2>
      <p class="lead">
        {scopeSentence(report, site)} {resultSentence(errors, warnings)}{' '}
        {first ? t('reportStartWith', { headline: headline(first) }) : t('reportNoFix')}
      </p>
      <ul class="figures">
        {figures.map(([count, label, tone]) => (
          <li key={label}>
            <strong class={tone}>{formatNumber(count)}</strong> {t(label, { count })}
          </li>
        ))}
      </ul>
      {read < files.length && <p class="warning">{t('reportPartial', { read, count: files.length })}</p>}
    </section>
  );
}
