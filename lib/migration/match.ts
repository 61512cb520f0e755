// Where the old pages without a match by address lead. The strongest evidence decides: a SKU, a learned rule, and then
// likeness. A wrong redirect is worse than none, so whatever is in doubt is only offered.

import { equalSteps, type Progress, stepOf } from '@/lib/model/progress';
import { idsOf, skusOf, soleOwnerIn } from './identifiers';
import { dateOf, learnRules, type RulePair } from './learn';
import { folderOf, isHome, type Page } from './page';
import { type Change, changeOf, LEAST_PAIRS, type LearnedRule } from './rule';
import { type Scope, scopesOf } from './scopes';
import { findSimilar, type Likeness, type Similar } from './similar';

const MOST_CANDIDATES = 5;
/** Where more of the pages with a common id resemble another page, the site has numbered its pages anew. */
const MOST_CONTRADICTED = 0.2;

/** Pages are named by their ids. */
export type Verdict =
  { target: number; match: 'home' | 'rule' | 'sku' | Likeness; changes?: Change[] } | { candidates: number[] };

export interface Matches {
  /** By old id. A page that resembles none has no verdict. */
  verdicts: Map<number, Verdict>;
  rules: LearnedRule[];
}

export interface Sites {
  old: Page[];
  fresh: Page[];
  /** The old page is still to be matched. */
  isOpen(page: Page): boolean;
  /** The ids of the new pages that have their match. */
  taken: Set<number>;
}

const hasDateChange = ({ changes }: RulePair): boolean => changes.some(({ kind }) => kind === 'date');

const sureTargets = (found: Similar[]): Set<Page> =>
  new Set(found.flatMap(({ isSure, ranked: [first] }) => (isSure && first ? first.page : [])));

function verdictOf(found: Similar[], mayFill: boolean): Verdict {
  const [target, rival] = sureTargets(found);
  const sure = found.find(({ isSure }) => isSure);
  if (mayFill && sure && target && !rival) return { target: target.id, match: sure.by };
  const scores = new Map<number, number>();
  for (const { page, score } of found.flatMap(({ ranked }) => ranked))
    scores.set(page.id, (scores.get(page.id) ?? 0) + score);
  return {
    candidates: [...scores]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_CANDIDATES)
      .map(([id]) => id),
  };
}

function pairsById(old: Page[], fresh: Page[], similarTo: (page: Page) => Similar[]): RulePair[] {
  const [inOld, inNew] = [soleOwnerIn(old, idsOf), soleOwnerIn(old.length ? fresh : [], idsOf)];
  const pairs = old.flatMap((page) => {
    const partner = inNew(page);
    return partner && inOld(partner) === page ? { old: page, fresh: partner, changes: [changeOf('id')] } : [];
  });
  const agreed = pairs.filter((pair) => [...sureTargets(similarTo(pair.old))].every((page) => page === pair.fresh));
  return agreed.length >= Math.max(LEAST_PAIRS, pairs.length * (1 - MOST_CONTRADICTED)) ? agreed : [];
}

export async function matchPages(sites: Sites, off: string[], progress: Progress): Promise<Matches> {
  const verdicts = new Map<number, Verdict>();
  const rules = new Map<string, LearnedRule>();
  const taken = new Set(sites.taken);
  const isTaken = ({ id }: Page): boolean => taken.has(id);
  /** By old folder, the new ones that rules lead its pages to. */
  const destinations = new Map<string, Set<string>>();
  // The root holds pages of every kind.
  const isAstray = (old: Page, fresh: Page): boolean =>
    folderOf(old) !== '' && destinations.get(folderOf(old))?.has(folderOf(fresh)) === false;

  function applyRules(pairs: RulePair[]): void {
    const dated = Map.groupBy(pairs.filter(hasDateChange), ({ fresh }) => fresh);
    for (const { old, fresh, changes } of pairs) {
      for (const change of changes) {
        const rule = rules.get(change.id) ?? { ...change, count: 0, isOn: !off.includes(change.id) };
        rule.count++;
        rules.set(rule.id, rule);
      }
      // Likeness must not fill in again what the user has switched off.
      const isOff = changes.some(({ id }) => off.includes(id));
      // Posts of one name and different dates are different posts, and the address can be that of only one.
      const isContested = dated.get(fresh)?.some((other) => dateOf(other.old) !== dateOf(old));
      verdicts.set(
        old.id,
        isOff || isContested ? { candidates: [fresh.id] } : { target: fresh.id, match: 'rule', changes },
      );
      taken.add(fresh.id);
      destinations.set(folderOf(old), (destinations.get(folderOf(old)) ?? new Set<string>()).add(folderOf(fresh)));
    }
  }

  async function matchScope({ old, fresh, isForeign }: Scope, report: Progress): Promise<void> {
    const open = (): Page[] => old.filter((page) => sites.isOpen(page) && !verdicts.has(page.id));
    if (!open().length) return;
    if (!isForeign) {
      const [home, otherHome] = fresh.filter(isHome);
      if (home && !otherHome)
        for (const page of open().filter(isHome)) verdicts.set(page.id, { target: home.id, match: 'home' });
      const withSku = soleOwnerIn(fresh, skusOf);
      for (const page of open()) {
        const partner = withSku(page);
        if (!partner || isHome(partner)) continue;
        verdicts.set(page.id, { target: partner.id, match: 'sku' });
        taken.add(partner.id);
      }
      applyRules(await learnRules(open(), fresh, isTaken, stepOf(report, 0, 0.3)));
    }
    const rest = open();
    const step = equalSteps(stepOf(report, 0.3, 1), 3);
    const likenesses: Map<Page, Similar>[] = [];
    for (const by of ['name', 'text', 'words'] as const)
      likenesses.push(await findSimilar(by, rest, fresh, { isTaken, isAstray }, step()));
    const similarTo = (page: Page): Similar[] => likenesses.flatMap((found) => found.get(page) ?? []);
    if (!isForeign)
      applyRules(
        pairsById(
          rest,
          fresh.filter((page) => !isTaken(page)),
          similarTo,
        ),
      );
    for (const page of open()) {
      const found = similarTo(page);
      if (found.length) verdicts.set(page.id, verdictOf(found, !isForeign));
    }
  }

  const scopes = scopesOf(sites.old, sites.fresh);
  const step = equalSteps(progress, scopes.length);
  for (const scope of scopes) await matchScope(scope, step());
  return { verdicts, rules: [...rules.values()].sort((a, b) => b.count - a.count) };
}
