// Which host of an old site corresponds to which of a new one: the two sites themselves, then those that stand to
// them in the same way, then those that both have.
//
//   shop.com → new.com,   de.shop.com → de.new.com,   shop.fr → new.fr,   help.example → help.example

import { bareHost } from '@/lib/address/hosts';
import { originAt } from '@/lib/rows/row-parts';
import type { Side } from './side';

/** The origins that a side lists. First is the one that stands for the site: its own, or else the largest. */
export function originsOf({ blocks }: Side, origin: string): string[] {
  const written = new Map<string, number>();
  for (const block of blocks) {
    block.ids.forEach((id, at) => {
      if (id >= 0) written.set(originAt(block, at), (written.get(originAt(block, at)) ?? 0) + 1);
    });
  }
  const isOwn = (each: string): number => Number(bareHost(each) === bareHost(origin));
  return [...written].sort((a, b) => isOwn(b[0]) - isOwn(a[0]) || b[1] - a[1]).map(([each]) => each);
}

function roleOf(host: string, main: string): string {
  if (`.${host}`.endsWith(`.${main}`)) return `${host.slice(0, -main.length)}*`;
  const name = main.slice(0, main.indexOf('.') + 1);
  return name && host.startsWith(name) ? `*.${host.slice(name.length)}` : host;
}

export interface HostPairs {
  /** The new host for each old one that has any. */
  pairs: Map<string, string>;
  newMain: string;
}

export function pairHosts(oldOrigins: string[], newOrigins: string[]): HostPairs {
  const [before = [], after = []] = [oldOrigins, newOrigins].map((origins) => [...new Set(origins.map(bareHost))]);
  const [[oldMain = ''], [newMain = '']] = [before, after];
  const byRole = new Map(after.map((host) => [roleOf(host, newMain), host]));
  const pairs = before.flatMap((host) => {
    const partner = byRole.get(roleOf(host, oldMain)) ?? (after.includes(host) ? host : undefined);
    return partner ? [[host, partner] as const] : [];
  });
  return { pairs: new Map(pairs), newMain };
}
