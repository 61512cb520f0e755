// The findings twice: as a list of what to do, and under the same numbers with their addresses.

import type { JSX } from 'preact';
import {
  findingCost,
  findingCount,
  findingCure,
  findingTitle,
  instanceText,
} from '@/components/findings/finding-words';
import { isFix } from '@/lib/app/list/report';
import { type Finding, SEVERITY } from '@/lib/findings/finding';
import { t } from '@/lib/platform/i18n';

const Heading = ({ finding, number }: { finding: Finding; number: number }): JSX.Element => (
  <h3>
    <span class="rank">{number}.</span> {findingTitle(finding.code)}{' '}
    <span class="muted count">{findingCount(finding)}</span>{' '}
    <span class={`severity ${SEVERITY[finding.code]}`}>{t(`severity_${SEVERITY[finding.code]}`)}</span>
  </h3>
);

export function Fixes({ findings }: { findings: Finding[] }): JSX.Element {
  const fixes = findings.filter(isFix);
  const section = (title: string, group: Finding[], from: number): JSX.Element | false =>
    group.length > 0 && (
      <section>
        <h2>{title}</h2>
        {group.map((finding, at) => (
          <article key={finding.code} class="fix">
            <Heading finding={finding} number={from + at} />
            <p>
              {findingCost(finding.code)} <strong>{findingCure(finding.code)}</strong>
            </p>
          </article>
        ))}
      </section>
    );
  return (
    <>
      {section(t('reportFixes'), fixes, 1)}
      {section(
        t('reportNotes'),
        findings.filter((finding) => !isFix(finding)),
        fixes.length + 1,
      )}
    </>
  );
}

export function Evidence({ findings, origin }: { findings: Finding[]; origin: string }): JSX.Element | null {
  if (!findings.length) return null;
  return (
    <section>
      <h2>{t('reportEvidence')}</h2>
      {[...findings.filter(isFix), ...findings.filter((finding) => !isFix(finding))].map((finding, at) => {
        const { code, count, examples } = finding;
        return (
          <article key={code}>
            <Heading finding={finding} number={at + 1} />
            <table class="evidence">
              <tbody>
                {examples.map((example, row) => {
                  const [address, ...said] = instanceText(example, origin).split(' · ');
                  return (
                    <tr key={row}>
                      <td colSpan={said.length ? 1 : 2}>{address}</td>
                      {said.length > 0 && <td class="muted">{said.join(' · ')}</td>}
                    </tr>
                  );
                })}
              </tbody>
            </table>
            {count > examples.length && <p class="muted more">{t('andMore', { count: count - examples.length })}</p>}
          </article>
        );
      })}
    </section>
  );
}
