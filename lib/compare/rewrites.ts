// Prefix rewrites: applying the user's, and guessing at further ones.

import { decodeForDisplay } from '@/lib/address/escapes';
import type { Rewrite } from '@/lib/address/rewrite';
import { typedPath } from '@/lib/address/typed';
import { ITEMS_PER_REPORT, type Progress } from '@/lib/model/progress';

/** A slug that more new pages have, such as "index.html", says nothing about where a page went. */
const MOST_NAMESAKES = 4;
const MOST_GUESSES = 6;

export interface Address {
  /** As it is compared: for an old address, the new host that corresponds to its own. */
  host: string;
  /** The host that it really has. */
  ownHost: string;
  path: string;
  query: string;
  /** An app's route, such as "#/one". */
  route: string;
}

/** By the longest prefix that fits. "/blog/" also rewrites the page "/blog". */
export function rewritten(
  address: Address,
  rewrites: Rewrite[],
  ignoreCase: boolean,
  newMain: string,
): Address | undefined {
  const fold = (text: string): string => (ignoreCase ? text.toLowerCase() : text);
  const subject = ({ from }: Rewrite): string => (from.startsWith('/') ? '' : address.ownHost) + address.path;
  const fitting = rewrites.filter((each) => each.from && `${fold(subject(each))}/`.startsWith(fold(each.from)));
  const [rule] = fitting.sort((a, b) => b.from.length - a.from.length);
  if (!rule) return undefined;
  const [, named, start = ''] = /^([^/]*)(.*)/.exec(rule.to) ?? [];
  const path =
    subject(rule).length < rule.from.length
      ? start.replace(/(?<=.)\/$/, '')
      : start + subject(rule).slice(rule.from.length);
  return { ...address, host: named || (rule.from.startsWith('/') ? address.host : newMain), path };
}

const segmentsOf = ({ path }: Address): string[] => path.split('/').filter(Boolean);

/** What is left of two addresses without the segments that they end with. */
function rewriteBetween(from: Address, to: Address, newMain: string): Rewrite {
  const [old, fresh] = [segmentsOf(from), segmentsOf(to)];
  while (old.length && old.at(-1)?.toLowerCase() === fresh.at(-1)?.toLowerCase())
    for (const each of [old, fresh]) each.pop();
  const prefix = (host: string, segments: string[]): string =>
    [from.host === to.host ? '' : host, ...segments, ''].join('/');
  return { from: prefix(from.ownHost, old), to: prefix(to.host === newMain ? '' : to.host, fresh) };
}

/** Pages keep their slug when their folder moves. The rewrites that would join the most unmatched pages come first. */
export async function guessRewrites(
  old: Address[],
  fresh: Address[],
  newMain: string,
  progress: Progress,
): Promise<Rewrite[]> {
  const slugOf = (address: Address): string => segmentsOf(address).at(-1)?.toLowerCase() ?? '';
  const bySlug = new Map<string, Address[]>();
  const total = fresh.length + old.length;
  for (const [at, address] of fresh.entries()) {
    if (at % ITEMS_PER_REPORT === 0) await progress(at / total);
    bySlug.set(slugOf(address), [...(bySlug.get(slugOf(address)) ?? []).slice(0, MOST_NAMESAKES), address]);
  }
  const votes = new Map<string, { rewrite: Rewrite; count: number }>();
  for (const [at, address] of old.entries()) {
    if (at % ITEMS_PER_REPORT === 0) await progress((fresh.length + at) / total);
    const namesakes = (slugOf(address) && bySlug.get(slugOf(address))) || [];
    for (const namesake of namesakes.length > MOST_NAMESAKES ? [] : namesakes) {
      const rewrite = rewriteBetween(address, namesake, newMain);
      const key = `${rewrite.from} ${rewrite.to}`;
      if (rewrite.from !== rewrite.to) votes.set(key, { rewrite, count: (votes.get(key)?.count ?? 0) + 1 });
    }
  }
  return [...votes.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_GUESSES)
    .map(({ rewrite }) => rewrite);
}

/** Two typed prefixes as a rewrite. Where only one ended in a slash, the rest of each path would lose or double its own. */
export function typedRewrite(typedFrom: string, typedTo: string): Rewrite {
  const prefix = (typed: string): string =>
    /^[\w.-]+\.[a-z]{2,}(?::\d+)?\//i.test(typed.trim())
      ? typed.trim().replace(/^www\./, '')
      : decodeForDisplay(typedPath(typed));
  const [from, to] = [prefix(typedFrom), prefix(typedTo)];
  const ending = from.endsWith('/') || to.endsWith('/') ? '/' : '';
  return { from: from.replace(/\/?$/, ending), to: to.replace(/\/?$/, ending) };
}

/** A prefix has one rewrite. */
export const withRewrite = (rewrites: Rewrite[], added: Rewrite): Rewrite[] => [
  ...rewrites.filter(({ from }) => from !== added.from),
  added,
];
