import { isEqual } from './equal';

/** Computes a value once for each owner, and again when its `revision` or `size` has changed. It lives as long as its owner. */
export function memoize<Key extends object, Value>(compute: (owner: Key) => Value): (owner: Key) => Value {
  const cache = new WeakMap<Key, { revision: number | undefined; value: Value }>();
  return (owner) => {
    const { size, revision = size }: { size?: number; revision?: number } = owner;
    let entry = cache.get(owner);
    if (!entry || entry.revision !== revision) {
      entry = { revision, value: compute(owner) };
      cache.set(owner, entry);
    }
    return entry.value;
  };
}

/** Keeps one value while the `inputs` that it was computed from stay equal. A promise that rejects is not kept. */
export function memoizeLast<Value>(): (inputs: unknown[], compute: () => Value) => Value {
  let last: { inputs: unknown[]; value: Value } | undefined;
  return (inputs, compute) => {
    if (last && isEqual(last.inputs, inputs)) return last.value;
    // The old value may be large, so it is let go first.
    last = undefined;
    const entry = { inputs, value: compute() };
    last = entry;
    if (entry.value instanceof Promise)
      entry.value.catch(() => {
        if (last === entry) last = undefined;
      });
    return entry.value;
  };
}
