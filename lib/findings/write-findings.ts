import { type Cells, COLUMNS } from '@/lib/export/column-names';
import { type Written, writeTable } from '@/lib/export/write-table';
import { NO_PROGRESS } from '@/lib/model/progress';
import { type Finding, type FindingCode, type Instance, SEVERITY } from './finding';
import type { Findings } from './findings';

/** In the interface's language, which only a page can look up. */
export type FindingWords = Partial<Record<FindingCode, { title: string; fix: string }>>;

function cellsOf(
  { code }: Finding,
  { url, detail, line, status, fault, linked, versus, crawlers }: Instance,
  words: FindingWords,
): Cells {
  const said = [
    detail,
    status && Object.values(status).slice(0, 2).join(' '),
    fault?.cause,
    fault?.near,
    versus &&
      Object.entries(versus)
        .map(([side, value]) => `${side}: ${value}`)
        .join(', '),
    linked && linked.count > linked.from.length && `(linked_from names ${linked.from.length} of ${linked.count})`,
  ];
  return {
    finding: code,
    severity: SEVERITY[code],
    url,
    detail: said.filter(Boolean).join(' '),
    linked_from: linked?.from.join(' '),
    links: linked && String(linked.count),
    line: String(fault?.line ?? line ?? ''),
    crawlers: crawlers?.join(' '),
    ...words[code],
  };
}

/** Every finding with every URL or file that it concerns. */
export function writeFindings(findings: Findings, words: FindingWords, progress = NO_PROGRESS): Promise<Written> {
  async function* batches(): AsyncIterable<Cells[]> {
    const list = await findings.list();
    for (const [at, finding] of list.entries()) {
      for await (const instances of findings.instances(finding)) {
        await progress(at / list.length);
        yield instances.map((instance) => cellsOf(finding, instance, words));
      }
    }
  }
  return writeTable('csv', { name: 'Findings', columns: COLUMNS.findings, batches: batches() });
}
