// Learns rules from the pages that kept their slug. Each such pair names the changes between its two addresses, and a
// change that many pairs name is a rule.

import { eachItem, equalSteps, type Progress } from '@/lib/model/progress';
import { isPageNumber, type Page } from './page';
import { type Change, changeOf, LEAST_PAIRS } from './rule';
import { folded } from './words';

const MOST_NAMESAKES = 12;
/** A page that has its match often shares a slug by chance, so it bears a rule out less. */
const TAKEN_VOTE = 0.25;
const LEAD = 2;
const DATE = /\/(?:19|20)\d\d(?:[/-](?:0?[1-9]|1[0-2])(?:[/-](?:0?[1-9]|[12]\d|3[01]))?(?:-(?=\D)|\/)|\/)(?=.)/;

export interface RulePair {
  old: Page;
  fresh: Page;
  changes: Change[];
}

/** A page's segments as they are written, without a date, and as they are compared. */
interface Path {
  page: Page;
  date: string;
  written: string[];
  keys: string[];
}

interface Reading extends RulePair {
  /** How many segments both addresses end with. */
  kept: number;
  vote: number;
}

export const dateOf = ({ segments }: Page): string => DATE.exec(`/${segments.join('/')}`)?.[0] ?? '';

function pathOf(page: Page): Path {
  const date = dateOf(page);
  const written = date ? `/${page.segments.join('/')}`.replace(date, '/').slice(1).split('/') : page.segments;
  return { page, date, written, keys: written.map((each) => folded(each).replace(/[_ +]|%20/g, '-')) };
}

/** Finds the paths that end as a given one does, by as many segments as it takes for them to be few. */
function namesakesIn(paths: Path[], depth = 1): (path: Path) => Path[] {
  const keyOf = ({ keys, page }: Path): string => (keys.at(-depth) ?? '') + page.query;
  const groups = Map.groupBy(paths, keyOf);
  const deeper = new Map<Path[], (path: Path) => Path[]>();
  return (path) => {
    const group = groups.get(keyOf(path)) ?? [];
    if (group.length <= MOST_NAMESAKES) return group;
    if (depth > path.keys.length) return [];
    if (!deeper.has(group)) deeper.set(group, namesakesIn(group, depth + 1));
    return deeper.get(group)?.(path) ?? [];
  };
}

function compare(old: Path, fresh: Path): Omit<Reading, 'vote'> {
  let [kept, isRespelled] = [0, false];
  while (kept < old.keys.length && old.keys.at(-kept - 1) === fresh.keys.at(-kept - 1)) {
    kept++;
    isRespelled ||= old.written.at(-kept) !== fresh.written.at(-kept);
  }
  const folderOf = ({ written }: Path): string => ['', ...written.slice(0, written.length - kept), ''].join('/');
  const [from, to] = [folderOf(old), folderOf(fresh)];
  const changes: Change[] = [];
  if (from !== to) changes.push(changeOf('folder', from, to));
  if (old.page.ending !== fresh.page.ending) changes.push(changeOf('ending', old.page.ending, fresh.page.ending));
  if (old.date !== fresh.date) changes.push(changeOf('date'));
  if (isRespelled) changes.push(changeOf('spelling'));
  return { old: old.page, fresh: fresh.page, changes, kept };
}

/** The report of 2023 is not that of 2024. */
const isRedated = (a: Path, b: Path): boolean => !!a.date && !!b.date && a.date.slice(0, 5) !== b.date.slice(0, 5);

/** "/v2/" became "/2.x/" rather than "/1.x/". */
const keepsNumbers = ({ kind, from, to }: Change): boolean =>
  kind === 'folder' && /\d/.test(from) && from.replace(/\D/g, '') === to.replace(/\D/g, '');

/** Gives the votes for a reading's least attested change. */
function poll(readings: Reading[]): (reading: Reading) => number {
  const votes = new Map<string, number>();
  for (const { changes, vote } of readings) for (const { id } of changes) votes.set(id, (votes.get(id) ?? 0) + vote);
  return ({ changes }) => Math.min(...changes.map(({ id }) => votes.get(id) ?? 0));
}

export async function learnRules(
  old: Page[],
  fresh: Page[],
  isTaken: (page: Page) => boolean,
  progress: Progress,
): Promise<RulePair[]> {
  const step = equalSteps(progress, 3);
  const paths: Path[] = [];
  await eachItem(fresh, step(), (page) => paths.push(pathOf(page)));
  const voteOf = (page: Page): number => (isPageNumber(page) ? 0 : isTaken(page) ? TAKEN_VOTE : 1);
  const namesakesOf = namesakesIn(paths);
  const options: Reading[][] = [];
  await eachItem(old, step(), (page) => {
    const path = pathOf(page);
    const readings = namesakesOf(path)
      .filter((each) => !isRedated(path, each))
      .map((each) => ({ ...compare(path, each), vote: voteOf(each.page) }));
    options.push(readings.filter(({ changes }) => changes.length));
  });
  const support = poll(options.flat());
  const strength = (reading: Reading): number =>
    support(reading) * LEAD ** (reading.kept + Number(reading.changes.some(keepsNumbers)));
  const claims = new Map<Page, number>();
  // Each page votes again, for its best reading alone, so that chance namesakes bear out nothing.
  const winners: Reading[] = [];
  await eachItem(options, step(), (readings) => {
    const [first, second] = readings
      .filter((each) => support(each) >= LEAST_PAIRS)
      .sort((a, b) => strength(b) - strength(a));
    if (!first || (second && strength(first) < strength(second) * LEAD)) return;
    winners.push(first);
    claims.set(first.fresh, Math.max(claims.get(first.fresh) ?? 0, support(first)));
  });
  for (const each of winners)
    if ((claims.get(each.fresh) ?? 0) >= support(each) * LEAD) each.vote = Math.min(each.vote, TAKEN_VOTE);
  const finalSupport = poll(winners);
  return winners.filter((each) => finalSupport(each) >= LEAST_PAIRS);
}
