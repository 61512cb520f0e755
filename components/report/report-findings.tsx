// The findings twice: as a list of what to do, and under the same numbers with their addresses.

import type { JSX } from 'preact';
import {
  findingCost,
  findingCount,
  findingCure,
  findingTitle,
  instanceText,
  withStatusWord,
} from '@/components/findings/finding-words';
import { shortAddress } from '@/lib/address/display';
import { isFix } from '@/lib/app/list/report';
import { type Finding, type FindingCode, type Instance, SEVERITY } from '@/lib/findings/finding';
import type { Inbound } from '@/lib/pages/links';
import { type MessageKey, t } from '@/lib/platform/i18n';

const HEADLINES: Partial<Record<FindingCode, MessageKey>> = {
  'page-gone': 'headlineGone',
  'soft-404': 'headlineSoft404',
  'page-failed': 'headlineFailed',
  'page-noindex': 'headlineNoindex',
  'page-redirected': 'headlineRedirected',
  'page-canonical': 'headlineCanonical',
  'broken-link': 'headlineBroken',
  'not-in-sitemap': 'headlineMissing',
  'orphan-page': 'headlineOrphan',
};

/** A finding with its count, as a sentence where there is one. */
export function headline(finding: Finding): string {
  const key = HEADLINES[finding.code];
  return key ? t(key, { count: finding.count }) : `${findingTitle(finding.code)} (${findingCount(finding)})`;
}

const Heading = ({ finding, number }: { finding: Finding; number: number }): JSX.Element => (
  <h3>
    <span class="rank">{number}</span> {headline(finding)}{' '}
    <span class={`severity ${SEVERITY[finding.code]}`}>{t(`severity_${SEVERITY[finding.code]}`)}</span>
  </h3>
);

function linkedText({ from, count }: Inbound, origin: string): string {
  const pages = from.map((url) => (url === `${origin}/` ? t('reportHome') : shortAddress(url, origin))).join(', ');
  const more = count > from.length ? ` ${t('andMore', { count: count - from.length })}` : '';
  return t('reportLinkedFrom', { pages }) + more;
}

function EvidenceRow({ example: { linked, ...example }, origin }: { example: Instance; origin: string }): JSX.Element {
  const [address, ...details] = instanceText(example, origin).split(' · ');
  const said = [
    ...details.map((text) => (example.check ? withStatusWord(text) : text)),
    ...(linked ? [linkedText(linked, origin)] : []),
  ];
  return (
    <tr>
      <td colSpan={said.length ? 1 : 2}>{address}</td>
      {said.length > 0 && <td class="muted">{said.join(' · ')}</td>}
    </tr>
  );
}

export function Fixes({ findings }: { findings: Finding[] }): JSX.Element {
  const fixes = findings.filter(isFix);
  const section = (title: string, group: Finding[], from: number): JSX.Element | false =>
    group.length > 0 && (
      <section>
        <h2>{title}</h2>
        {group.map((finding, at) => (
          <article key={finding.code} class="fix">
            <Heading finding={finding} number={from + at} />
            <p>{findingCost(finding)}</p>
            <p>
              <strong>{t('reportCure')}</strong> {findingCure(finding.code)}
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
    <section class="new-page">
      <h2>{t('reportEvidence')}</h2>
      {[...findings.filter(isFix), ...findings.filter((finding) => !isFix(finding))].map((finding, at) => {
        const { code, count, examples } = finding;
        return (
          <article key={code}>
            <Heading finding={finding} number={at + 1} />
            <table class="evidence">
              <tbody>
                {examples.map((example, row) => (
                  <EvidenceRow key={row} example={example} origin={origin} />
                ))}
              </tbody>
            </table>
            {count > examples.length && <p class="muted more">{t('andMore', { count: count - examples.length })}</p>}
          </article>
        );
      })}
    </section>
  );
}
