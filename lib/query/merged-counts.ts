// The counts for narrowing a view whose rows come from several lists.
import type { Axis, Facet } from '@/lib/model/query';
import type { Mark, ValueCount } from './axes';
import type { Bar } from './dates';
import type { FolderCount } from './folders';
import type { Narrowing, Some } from './narrowing';

function merged<T extends { count: number }>(
  lists: Some<T>[],
  keyOf: (item: T) => string,
  join: (a: T, b: T) => T,
): Some<T> {
  const byKey = new Map<string, T>();
  for (const item of lists.flatMap(({ items }) => items)) {
    const known = byKey.get(keyOf(item));
    byKey.set(keyOf(item), known ? { ...join(known, item), count: known.count + item.count } : item);
  }
  return {
    items: [...byKey.values()].sort((a, b) => b.count - a.count),
    total: Math.max(byKey.size, ...lists.map(({ total }) => total)),
  };
}

export class MergedCounts {
  constructor(readonly parts: Narrowing[]) {}

  folders(parent: string): Some<FolderCount> {
    return merged(
      this.parts.map((part) => part.folders(parent)),
      ({ path }) => path,
      (a, b) => (a.hasFolders ? a : b),
    );
  }

  facet(facet: Facet): Some<ValueCount> {
    return merged(
      this.parts.map((part) => part.facet(facet)),
      ({ value }) => value,
      (a) => a,
    );
  }

  /** With `section`, the folders in that one. */
  marks(axis: Axis, section?: string): Some<Mark> {
    return merged(
      this.parts.map((part) => (section ? part.subsections(section) : part.axis(axis))),
      ({ value }) => value,
      (a, b) => (a.newest > b.newest ? a : b),
    );
  }

  verdicts(): ReturnType<Narrowing['verdicts']> {
    const all = this.parts.map((part) => part.verdicts());
    const sum = (name: keyof (typeof all)[number]): number => all.reduce((total, each) => total + each[name], 0);
    return { allowed: sum('allowed'), unchecked: sum('unchecked'), blocked: sum('blocked') };
  }

  histogram(): Bar[] {
    const [first, ...others] = this.parts;
    return first?.histogram(others) ?? [];
  }
}
