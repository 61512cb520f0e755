// Joins a log from a backup to a site's own.

import { MAX_LOG_ENTRIES } from '@/lib/model/limits';
import type { SiteChange } from '@/lib/store/site-records';
import type { LogEntry, LogKind, LogPage, Tally } from './log';
import { newsKindOf, talliesOf } from './news';
import type { TrackedSite } from './site';

/** The state of a page that an entry changes. The other kinds can happen twice running. */
const STATE_OF: Record<LogKind, string | undefined> = {
  added: 'listing',
  back: 'listing',
  removed: 'listing',
  moved: 'listing',
  price: 'price',
  stock: 'stock',
  redated: 'date',
  noindex: undefined,
  edited: undefined,
  rebuilt: undefined,
  shrunk: undefined,
  'sitemap-gone': undefined,
  'googlebot-blocked': undefined,
  'left-out': undefined,
};

// A profile that never saw a page go takes it for new when it is back.
const changeOf = ({ kind, url, before, after }: LogEntry): string =>
  JSON.stringify([kind === 'back' ? 'added' : kind, url, before, after]);

/** The oldest pages, for which a log has no room. */
export function pagesOverLimit(tallies: Tally[]): Set<number> {
  const over = new Set<number>();
  let size = 0;
  for (const each of tallies.toReversed()) {
    size += each.size;
    if (size > MAX_LOG_ENTRIES) over.add(each.page);
  }
  return over;
}

/**
 * The entries of `theirs` that `ours` lacks. Two profiles find one change at two times. A page cannot make the same
 * change of state twice running, so such neighbours in its history are one.
 */
function missingFrom(ours: LogEntry[], theirs: LogEntry[]): LogEntry[] {
  const keyOf = (entry: LogEntry): string => `${entry.at} ${changeOf(entry)}`;
  const known = new Set(ours.map(keyOf));
  const missing = new Set(theirs.filter((entry) => !known.has(keyOf(entry))));
  const all = [...ours, ...missing].filter(({ kind }) => STATE_OF[kind]).sort((a, b) => a.at - b.at);
  const own = new Set(ours);
  for (const history of Map.groupBy(all, ({ kind, url }) => `${STATE_OF[kind]} ${url}`).values())
    for (const [at, entry] of history.entries())
      if (
        [history[at - 1], history[at + 1]].some((next) => next && own.has(next) && changeOf(next) === changeOf(entry))
      )
        missing.delete(entry);
  return [...missing];
}

const firstUnseen = (entries: LogEntry[], seenAt: number): number =>
  entries.reduce(
    (first, entry) => (entry.at > seenAt && newsKindOf(entry) ? Math.min(first, entry.at) : first),
    Number.POSITIVE_INFINITY,
  );

/** What either profile has not seen stays unseen. */
export function mergeLogs(
  site: TrackedSite,
  log: LogPage[],
  other: { pages: Pick<LogPage, 'entries' | 'omitted'>[]; seenAt: number },
): SiteChange<TrackedSite, LogPage> & { site: TrackedSite; put: LogPage[] } {
  const ours = log.flatMap(({ entries }) => entries);
  const added = missingFrom(
    ours,
    other.pages.flatMap(({ entries }) => entries),
  );
  const isAdded = new Set(added);
  // Below every page that the journal or the backlog may write, and so outside all that a comparison counts on.
  const lowest = Math.min(-(site.backlog?.length ?? 0), log[0]?.page ?? 0);
  const pages = other.pages
    .map(({ entries, omitted }) => ({ entries: entries.filter((entry) => isAdded.has(entry)), omitted }))
    .filter(({ entries }) => entries.length)
    .map((page, at, { length }) => ({ ...page, origin: site.origin, page: lowest - length + at }));
  const tallies = [...site.tallies, ...pages.flatMap(({ page, entries }) => talliesOf(page, entries))].sort(
    (a, b) => a.at - b.at,
  );
  const drop = pagesOverLimit(tallies);
  const seenAt = Math.min(
    Math.max(site.seenAt, other.seenAt),
    firstUnseen(ours, site.seenAt) - 1,
    firstUnseen(added, other.seenAt) - 1,
  );
  return {
    site: { ...site, seenAt, tallies: tallies.filter(({ page }) => !drop.has(page)) },
    put: pages.filter(({ page }) => !drop.has(page)),
    drop: [...drop],
  };
}
