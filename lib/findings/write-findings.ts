import { NO_PROGRESS } from '@/lib/export/batches';
import { type Cells, COLUMNS } from '@/lib/export/column-names';
import { type Written, writeTable } from '@/lib/export/write-table';
import { type Finding, type Instance, SEVERITY } from './finding';
import type { Findings } from './findings';

function cellsOf({ code }: Finding, { url, detail, line, status, fault, linked, versus }: Instance): Cells {
  const said = [
    detail,
    status && Object.values(status).slice(0, 2).join(' '),
    fault?.cause,
    fault?.near,
    versus && `sitemap: ${versus.sitemap}, page: ${versus.page}`,
  ];
  return {
    finding: code,
    severity: SEVERITY[code],
    url,
    detail: said.filter(Boolean).join(' '),
    linked_from: linked?.from.join(' '),
    links: linked && String(linked.count),
    line: String(fault?.line ?? line ?? ''),
  };
}

/** Every finding with every URL or file that it concerns. */
export function writeFindings(findings: Findings, progress = NO_PROGRESS): Promise<Written> {
  async function* batches(): AsyncIterable<Cells[]> {
    const list = await findings.list();
    for (const [at, finding] of list.entries()) {
      for await (const instances of findings.instances(finding)) {
        await progress(at / list.length);
        yield instances.map((instance) => cellsOf(finding, instance));
      }
    }
  }
  return writeTable('csv', { name: 'Findings', columns: COLUMNS.findings, batches: batches() });
}
