import type { JSX } from 'preact';
import { describeChanges } from '@/components/changes/change-words';
import { SUMS } from '@/components/check/check-bar';
import { ownerText } from '@/components/check/check-words';
import { faultText, gapsOf } from '@/components/findings/finding-words';
import { axisLabel, partLabel } from '@/components/narrow/filter-words';
import { accessText } from '@/components/overview/crawlers';
import { describeStatus } from '@/components/status/describe';
import { ruleText } from '@/components/urls/columns';
import { displayAddress, shortAddress } from '@/lib/address/display';
import type { Audit } from '@/lib/app/list/report';
import type { ShownRow } from '@/lib/app/list/shown-row';
import type { Snapshot } from '@/lib/app/list/snapshot';
import { siteName } from '@/lib/model/scan';
import { formatTime, type MessageKey, t } from '@/lib/platform/i18n';
import { BarChart, DateFigure } from './charts';
import { Evidence, Fixes } from './report-findings';
import { ReportSummary } from './report-summary';

interface Props {
  report: Audit;
  snapshot: Snapshot;
}

/** How the sitemaps' entries become the summary's count, which includes blocked URLs. */
function Arithmetic({ report: { counts }, snapshot }: Props): JSX.Element {
  const less = [
    counts.invalid > 0 && t('countInvalid', { count: counts.invalid }),
    counts.duplicates > 0 && t('countDuplicates', { count: counts.duplicates }),
  ].filter(Boolean);
  const others = snapshot.counts.listed - counts.listed;
  return (
    <>
      {less.length > 0 && (
        <p class="muted">
          {[t('entryCount', { count: counts.entries }), ...less].join(' − ')} ={' '}
          {t('urlCount', { count: counts.listed + counts.blocked })}
        </p>
      )}
      {others > 0 && <p class="muted">{t('reportOtherSources', { count: others })}</p>}
    </>
  );
}

function Overview({ report }: Props): JSX.Element {
  const { outline, crawlers } = report;
  const alike = Map.groupBy(crawlers, (access) => `${accessText(access)} ${access.rule?.line}`);
  const marks = (axis: 'language' | 'version'): { label: string; count: number }[] =>
    outline[axis].map(({ value, count }) => ({ label: axisLabel(axis, value, outline.names), count }));
  return (
    <section class="together">
      <h2>{t('reportSite')}</h2>
      <div class="charts">
        <BarChart
          title={t('parts')}
          items={outline.parts.map((part) => ({ label: partLabel(part), count: part.count }))}
        />
        <BarChart title={t('axes_language')} items={marks('language')} />
        <BarChart title={t('axes_version')} items={marks('version')} />
        <DateFigure {...report} />
        {crawlers.length > 0 && (
          <figure class="wide">
            <h3>{t('reportCrawlers')}</h3>
            <table>
              <tbody>
                {[...alike].map(([text, group]) => (
                  <tr key={text}>
                    <td>
                      {group.map(({ agent }) => agent).join(', ')}
                      {group[0]?.rule && <p class="muted">{ruleText(group[0].rule)}</p>}
                    </td>
                    <td class="number">{group[0] && accessText(group[0])}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </figure>
        )}
      </div>
    </section>
  );
}

function CheckAndChanges({ report: { check, changes }, snapshot }: Props): JSX.Element {
  const { origin } = snapshot.summary.scan;
  const rows = (title: MessageKey, examples: ShownRow[], count: number): JSX.Element | false =>
    count > 0 && (
      <article>
        <h3>
          {t(title)} <span class="muted count">{t('urlCount', { count })}</span>
        </h3>
        <ul class="examples named">
          {examples.map(({ url, title: name }) => (
            <li key={url}>
              {name} <div class={name && 'muted'}>{displayAddress(url, origin)}</div>
            </li>
          ))}
          {count > examples.length && <li class="muted">{t('andMore', { count: count - examples.length })}</li>}
        </ul>
      </article>
    );
  return (
    <>
      {check && check.checked > 0 && (
        <section>
          <h2>{t('columnCheck')}</h2>
          <p>
            {[
              t('pagesChecked', { count: check.checked }),
              t('sumIndexable', { count: check.indexable }),
              ...SUMS.map(([code, label]) => check.counts[code] > 0 && t(label, { count: check.counts[code] })),
              ownerText(check.owner),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          {check.linked > 0 && <p>{t('auditedLinked', { count: check.linked })}</p>}
        </section>
      )}
      {changes && (
        <section>
          <h2>{t('reportChanges', { time: formatTime(changes.old.scan.startedAt) })}</h2>
          <p>{describeChanges(changes.counts)}</p>
          {rows('groupAdded', changes.added, changes.counts.added)}
          {rows('groupRemoved', changes.removed, changes.counts.removed)}
        </section>
      )}
    </>
  );
}

export function ReportPage(props: Props): JSX.Element {
  const { report, snapshot } = props;
  const { scan } = snapshot.summary;
  const unchecked = snapshot.counts.listed - (report.check?.tried ?? 0);
  return (
    <main>
      <header>
        <p class="muted">{t('reportKind')}</p>
        <h1>{siteName(scan)}</h1>
        <p class="muted">{t('scannedAt', { time: formatTime(scan.startedAt) })}</p>
      </header>
      <ReportSummary report={report} site={siteName(scan)} />
      <Arithmetic {...props} />
      <Fixes findings={report.findings} />
      <Evidence findings={report.findings} origin={scan.origin} />
      <CheckAndChanges {...props} />
      <Overview {...props} />
      <section>
        <h2>{t('sitemaps')}</h2>
        <table>
          <tbody>
            {report.files.map(({ id, url, depth, status, content }) => (
              <tr key={id}>
                <td style={{ paddingLeft: `${depth}em` }}>{shortAddress(url, scan.origin)}</td>
                <td class="number">
                  {content &&
                    (content.children
                      ? t('fileCount', { count: content.children })
                      : t('entryCount', { count: content.entries }))}
                </td>
                <td class={status.kind === 'read' && !content?.fault ? 'muted' : 'error'}>
                  {content?.fault ? faultText(content.fault) : describeStatus(status)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <section>
        <h2>{t('reportNotExamined')}</h2>
        <ul>
          {[
            ...(report.check?.skipped ? [t('gapUnchecked', { count: report.check.skipped })] : []),
            ...gapsOf(snapshot),
            ...(unchecked > 0 ? [t('gapPages', { count: unchecked })] : []),
            t('gapInside'),
            t('gapMedia'),
          ].map((gap) => (
            <li key={gap}>{gap}</li>
          ))}
        </ul>
      </section>
      <footer class="muted">{t('reportMadeBy')}</footer>
    </main>
  );
}
