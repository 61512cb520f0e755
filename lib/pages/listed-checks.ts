// Joins page records to a table's rows, and gives the table the pages' own titles, descriptions and facts.

import { isOtherPage, type PageCheck } from '@/lib/model/page-check';
import type { Table } from '@/lib/rows/table';
import { CheckSums } from './check-sums';
import { factsIn } from './said';
import { answerOf } from './verdicts';

export class ListedChecks {
  /** By URL id. */
  readonly byId = new Map<number, PageCheck>();
  private readonly unlisted = new Map<string, PageCheck>();
  private urlsSeen: number;

  constructor(
    readonly table: Table,
    checks: Iterable<PageCheck>,
    readonly sums = new CheckSums(),
  ) {
    this.urlsSeen = table.tally.urls.size;
    for (const check of checks) this.add(check);
  }

  add(check: PageCheck): void {
    const { tally, pageTexts, pageFacts } = this.table;
    const id = tally.urls.find(check.url);
    if (id < 0) return void this.unlisted.set(check.url, check);
    this.unlisted.delete(check.url);
    this.sums.add(check, this.byId.get(id));
    this.byId.set(id, check);
    pageFacts.set(id, factsIn(check));
    const answer = answerOf(check);
    if (!answer || isOtherPage(answer)) return;
    if (answer.title) pageTexts.title.set(id, answer.title);
    if (answer.description) pageTexts.description.set(id, answer.description);
  }

  /** A record may come before its row does. */
  joinNewRows(): void {
    const { size } = this.table.tally.urls;
    if (size === this.urlsSeen) return;
    this.urlsSeen = size;
    for (const check of this.unlisted.values()) this.add(check);
  }
}
