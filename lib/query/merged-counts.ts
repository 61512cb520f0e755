// The counts for narrowing a view whose rows come from several lists.
import type { Axis, Facet } from '@/lib/model/query';
import type { Mark, Part, ValueCount } from './axes';
import type { Bar } from './dates';
import type { FolderCount } from './folders';
import type { Narrowing, TopItems } from './narrowing';

function merged<T extends { count: number }>(
  lists: TopItems<T>[],
  keyOf: (item: T) => string,
  join: (a: T, b: T) => T,
): TopItems<T> {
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
  constructor(readonly segments: Narrowing[]) {}

  folders(parent: string): TopItems<FolderCount> {
    return merged(
      this.segments.map((segment) => segment.folders(parent)),
      ({ path }) => path,
      (a, b) => (a.hasFolders ? a : b),
    );
  }

  facet(facet: Facet): TopItems<ValueCount> {
    return merged(
      this.segments.map((segment) => segment.facet(facet)),
      ({ value }) => value,
      (a) => a,
    );
  }

  /** With `section`, the folders in that one. */
  marks(axis: Axis, section?: string): TopItems<Mark> {
    return merged(
      this.segments.map((segment) => (section ? segment.subsections(section) : segment.axis(axis))),
      ({ value }) => value,
      (a, b) => (a.newest > b.newest ? a : b),
    );
  }

  parts(): TopItems<Part> {
    return merged(
      this.segments.map((segment) => segment.parts()),
      ({ by, value }) => `${by} ${value}`,
      (a, b) => (a.newest > b.newest ? a : b),
    );
  }

  verdicts(): ReturnType<Narrowing['verdicts']> {
    const all = this.segments.map((segment) => segment.verdicts());
    const sum = (name: keyof (typeof all)[number]): number => all.reduce((total, each) => total + each[name], 0);
    return { allowed: sum('allowed'), unchecked: sum('unchecked'), blocked: sum('blocked') };
  }

  histogram(): Bar[] {
    const [first, ...others] = this.segments;
    return first?.histogram(others) ?? [];
  }
}
