// Which host of an old site corresponds to which of a new one: the two sites themselves, then those that stand to
// them in the same way, then those that both have.
//
//   shop.com → new.com,   de.shop.com → de.new.com,   shop.fr → new.fr,   help.example → help.example

import { bareHost } from '@/lib/address/hosts';
import { originAt } from '@/lib/rows/row-parts';
import type { Side } from './side';

/** Without scheme and `www.`, the one that stands for the site first: its own where that is listed, or else the largest. */
function hostsOf({ blocks }: Side, origin: string): string[] {
  const written = new Map<string, number>();
  for (const block of blocks) {
    block.ids.forEach((id, at) => {
      if (id >= 0) written.set(originAt(block, at), (written.get(originAt(block, at)) ?? 0) + 1);
    });
  }
  const hosts = [...written].sort((a, b) => b[1] - a[1]).map(([each]) => bareHost(each));
  return [...new Set([...hosts.filter((host) => host === bareHost(origin)), ...hosts])];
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

export function pairHosts(old: Side, oldOrigin: string, fresh: Side, newOrigin: string): HostPairs {
  const [before, after] = [hostsOf(old, oldOrigin), hostsOf(fresh, newOrigin)];
  const [[oldMain = ''], [newMain = '']] = [before, after];
  const byRole = new Map(after.map((host) => [roleOf(host, newMain), host]));
  const pairs = before.flatMap((host) => {
    const partner = byRole.get(roleOf(host, oldMain)) ?? (after.includes(host) ? host : undefined);
    return partner ? [[host, partner] as const] : [];
  });
  return { pairs: new Map(pairs), newMain };
}
