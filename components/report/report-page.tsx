import type { JSX } from 'preact';
import { SUMS } from '@/components/check/check-bar';
import { ownerText } from '@/components/check/check-words';
import {
  faultText,
  findingCost,
  findingCount,
  findingCure,
  findingTitle,
  gapsOf,
  instanceText,
  noFindingsText,
} from '@/components/findings/finding-words';
import { axisLabel, partLabel } from '@/components/narrow/filter-words';
import { accessText } from '@/components/overview/crawlers';
import { describeStatus } from '@/components/status/describe';
import { ruleText } from '@/components/urls/columns';
import { shortAddress } from '@/lib/address/display';
import { decodeForDisplay } from '@/lib/address/escapes';
import type { Audit } from '@/lib/app/list/report';
import type { ShownRow } from '@/lib/app/list/shown-row';
import { isPartial, type Snapshot } from '@/lib/app/list/snapshot';
import { countOfSeverity, SEVERITIES, SEVERITY } from '@/lib/findings/finding';
import { siteName } from '@/lib/model/scan';
import { formatNumber, formatTime, type MessageKey, t } from '@/lib/platform/i18n';
import { describeChanges } from '@/lib/platform/watch-alerts';
import { BarChart, DateFigure } from './charts';

interface Props {
  report: Audit;
  snapshot: Snapshot;
}

function Summary({ report: { findings, agent }, snapshot }: Props): JSX.Element {
  const { counts, summary } = snapshot;
  const [errors = 0, warnings = 0] = SEVERITIES.map((severity) => countOfSeverity(findings, severity));
  const figures = [
    [counts.listed, agent ? t('forAgent', { text: t('viewUrls'), agent }) : t('viewUrls'), ''],
    [summary.files.total, t('sitemaps'), ''],
    [errors, t('reportErrors'), errors ? 'error' : ''],
    [warnings, t('reportWarnings'), warnings ? 'warning' : ''],
  ] as const;
  const less = [
    [counts.invalid, 'countInvalid'],
    [counts.duplicates, 'countDuplicates'],
    [counts.blocked, 'countBlocked'],
  ] as const;
  return (
    <section>
      <ul class="figures">
        {figures.map(([count, label, tone]) => (
          <li key={label}>
            <strong class={tone}>{formatNumber(count)}</strong> {label}
          </li>
        ))}
      </ul>
      <p>
        {errors + warnings
          ? t('reportFirst', { finding: findings[0] ? findingTitle(findings[0].code, agent) : '' })
          : findings.length && !isPartial(snapshot) && !summary.isUnvalidated
            ? t('reportOnlyNotes')
            : noFindingsText(snapshot)}{' '}
        {isPartial(snapshot) && t('reportPartial', { read: summary.files.read, count: summary.files.total })}
      </p>
      {counts.entries > counts.listed && (
        <p class="muted">
          {[
            t('entryCount', { count: counts.entries }),
            ...less.flatMap(([count, key]) => (count ? t(key, { count }) : [])),
          ].join(' − ')}{' '}
          = {t('urlCount', { count: counts.listed })}
        </p>
      )}
    </section>
  );
}

function FindingList({ report: { findings, agent }, snapshot }: Props): JSX.Element | null {
  if (!findings.length) return null;
  return (
    <section>
      <h2>{t('viewFindings')}</h2>
      {findings.map((finding) => {
        const { code, count, examples } = finding;
        return (
          <article key={code}>
            <h3>
              <span class={`severity ${SEVERITY[code]}`}>{t(`severity_${SEVERITY[code]}`)}</span>{' '}
              {findingTitle(code, agent)} <span class="muted count">{findingCount(finding)}</span>
            </h3>
            <p>{findingCost(code)}</p>
            <p>
              <strong>{t('reportCure')}</strong> {findingCure(code)}
            </p>
            <ul class="examples">
              {examples.map((example, at) => (
                <li key={at}>{instanceText(example, snapshot.summary.scan.origin)}</li>
              ))}
              {count > examples.length && <li class="muted">{t('andMore', { count: count - examples.length })}</li>}
            </ul>
          </article>
        );
      })}
    </section>
  );
}

function Overview({ report }: Props): JSX.Element {
  const { outline, crawlers } = report;
  const alike = Map.groupBy(crawlers, (access) => `${accessText(access)} ${access.rule?.line}`);
  const marks = (axis: 'language' | 'version'): { label: string; count: number }[] =>
    outline[axis].map(({ value, count }) => ({ label: axisLabel(axis, value, outline.names), count }));
  return (
    <section>
      <h2>{t('viewOverview')}</h2>
      <div class="charts">
        <BarChart
          title={t('parts')}
          items={outline.parts.map((part) => ({ label: partLabel(part), count: part.count }))}
        />
        <BarChart title={t('axes_language')} items={marks('language')} />
        <BarChart title={t('axes_version')} items={marks('version')} />
        <DateFigure {...report} />
        {crawlers.length > 0 && (
          <figure>
            <h3>{t('whoMayRead')}</h3>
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
          {' '}
          {examples.map(({ url, title: name }) => (
            <li key={url}>
              {name} <div class={name && 'muted'}>{decodeForDisplay(shortAddress(url, origin))}</div>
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
  const unchecked = snapshot.counts.listed - (report.check?.checked ?? 0);
  return (
    <main>
      <header>
        <p class="muted">{t('reportKind')}</p>
        <h1>{siteName(scan)}</h1>
        <p class="muted">{t('scannedAt', { time: formatTime(scan.startedAt) })}</p>
      </header>
      <Summary {...props} />
      <FindingList {...props} />
      <Overview {...props} />
      <CheckAndChanges {...props} />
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
