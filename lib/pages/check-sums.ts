// The sums over page records. They are kept up record by record, so a refresh costs only what is new.

import { type OwnerChoices, type PageCheck, seenAt } from '@/lib/model/page-check';
import { SHOWN_FACTS, type ShownFact } from '@/lib/model/page-facts';
import { factsIn, ownValuesIn } from './said';
import { isIndexable, isShell, PAGE_TESTS, type PageFinding, wasChecked } from './verdicts';

export interface Sums {
  /** Pages that gave an answer about themselves, and those that could not be checked. */
  checked: number;
  skipped: number;
  /** Those of the checked pages that were not asked for, and have an earlier scan's record. */
  carriedOver: number;
  /** Those of both that robots.txt allows us, as it does the URLs that the list counts. */
  tried: number;
  counts: Record<PageFinding, number>;
  indexable: number;
  /** Pages that scripts make. */
  shells: number;
  hasText: boolean;
  /** What any page was checked with. */
  owner: OwnerChoices;
  /** Hosts with URLs that could not be checked for lack of access. */
  hosts: string[];
  /** The facts, and the names of the own columns, for which some page has a value. */
  facts: ShownFact[];
  own: string[];
}

const TESTS = {
  ...PAGE_TESTS,
  checked: wasChecked,
  indexable: isIndexable,
  shell: isShell,
  text: ({ text }) => text,
  tried: ({ outcome, despiteRobots }) => outcome.kind !== 'disallowed' && !despiteRobots,
  cookies: ({ cookies }) => cookies,
  despiteRobots: ({ despiteRobots }) => despiteRobots,
} satisfies Record<string, (check: PageCheck) => unknown>;

type TestName = keyof typeof TESTS;
const TEST_NAMES = Object.keys(TESTS) as TestName[];

function bump<Key>(counts: Map<Key, number>, key: Key, by: number): void {
  const count = (counts.get(key) ?? 0) + by;
  if (count) counts.set(key, count);
  else counts.delete(key);
}

export class CheckSums {
  size = 0;
  private carriedOver = 0;
  private readonly passed = new Map<TestName | ShownFact, number>();
  private readonly hosts = new Map<string, number>();
  private readonly own = new Map<string, number>();

  constructor(readonly scanStartedAt = 0) {}

  /** `replaced` is the same page's earlier record. */
  add(check: PageCheck, replaced: PageCheck | undefined): void {
    this.count(check, 1);
    if (replaced) this.count(replaced, -1);
  }

  of(name: TestName): number {
    return this.passed.get(name) ?? 0;
  }

  totals(): Sums {
    const findings = Object.keys(PAGE_TESTS) as PageFinding[];
    return {
      checked: this.of('checked'),
      skipped: this.of('page-unchecked'),
      tried: this.of('tried'),
      carriedOver: this.carriedOver,
      counts: Object.fromEntries(findings.map((code) => [code, this.of(code)])) as Sums['counts'],
      indexable: this.of('indexable'),
      shells: this.of('shell'),
      hasText: this.of('text') > 0,
      owner: { cookies: this.of('cookies') > 0, despiteRobots: this.of('despiteRobots') > 0 },
      hosts: [...this.hosts.keys()],
      facts: SHOWN_FACTS.filter((fact) => this.passed.has(fact)),
      own: [...this.own.keys()],
    };
  }

  private count(check: PageCheck, by: 1 | -1): void {
    const facts = factsIn(check);
    this.size += by;
    if (check.kept && seenAt(check) < this.scanStartedAt && wasChecked(check)) this.carriedOver += by;
    for (const name of TEST_NAMES) if (TESTS[name](check)) bump(this.passed, name, by);
    for (const fact of SHOWN_FACTS) if (facts[fact] !== undefined) bump(this.passed, fact, by);
    for (const [name, value] of Object.entries(ownValuesIn(check))) if (value) bump(this.own, name, by);
    if (check.outcome.kind === 'needs-access') bump(this.hosts, check.outcome.host, by);
  }
}
