// The order in which to fix findings: by what they cost a page, then by how many pages they reach.

import type { FileRecord } from '@/lib/model/file';
import type { Listing } from '@/lib/query/view';
import { filesWith } from './file-findings';
import { type Finding, type FindingCode, SEVERITIES, SEVERITY } from './finding';

/** A site may mean these, so they are warnings. Where it does not, they lose pages as an error does. */
const KEEPS_OUT = new Set<FindingCode>(['blocked-by-robots', 'page-noindex']);
const ORDER = Object.keys(SEVERITY);

const severityOf = (code: FindingCode): number => SEVERITIES.indexOf(SEVERITY[code]);
const gradeOf = (code: FindingCode): number => (KEEPS_OUT.has(code) ? 0 : severityOf(code));

export function byHarm(findings: Finding[], { table, records }: Listing): Finding[] {
  // A file that could not be read is taken to be as large as the others.
  const usual = Math.max(1, table.size / Math.max(1, records.files.filter(({ content }) => content?.entries).length));
  const pagesIn = ({ content }: FileRecord): number => (content ? content.entries + content.children * usual : usual);
  const reachOf = (finding: Finding): number => {
    if (finding.about === 'robots') return Number.MAX_SAFE_INTEGER;
    if (finding.about !== 'files') return finding.count;
    return filesWith(finding.code, records).reduce((sum, file) => sum + pagesIn(file), 0);
  };
  return findings
    .map((finding) => ({ finding, code: finding.code, reach: reachOf(finding) }))
    .sort(
      (a, b) =>
        gradeOf(a.code) - gradeOf(b.code) ||
        b.reach - a.reach ||
        severityOf(a.code) - severityOf(b.code) ||
        ORDER.indexOf(a.code) - ORDER.indexOf(b.code),
    )
    .map(({ finding }) => finding);
}
