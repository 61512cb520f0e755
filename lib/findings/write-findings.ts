import { type Cells, COLUMNS } from '@/lib/export/column-names';
import { WRITERS } from '@/lib/export/formats';
import type { Written } from '@/lib/export/write-view';
import { type Finding, type Instance, SEVERITY } from './finding';
import type { Findings } from './findings';

function cellsOf({ code }: Finding, { url, detail, line, status, fault }: Instance): Cells {
  const said = [detail, status && Object.values(status).slice(0, 2).join(' '), fault?.cause, fault?.near];
  return {
    finding: code,
    severity: SEVERITY[code],
    url,
    detail: said.filter(Boolean).join(' '),
    line: String(fault?.line ?? line ?? ''),
  };
}

/** Every finding with every URL or file that it concerns. */
export async function writeFindings(findings: Findings): Promise<Omit<Written, 'count'>> {
  const { head, body, type, extension } = WRITERS.csv;
  const parts: BlobPart[] = [head(COLUMNS.findings)];
  for (const finding of await findings.list())
    for await (const instances of findings.instances(finding))
      parts.push(
        new Blob([
          body(
            instances.map((instance) => cellsOf(finding, instance)),
            COLUMNS.findings,
          ),
        ]),
      );
  return { text: new Blob(parts, { type }), extension };
}
