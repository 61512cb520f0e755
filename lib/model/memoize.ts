/** Computes a value once for each owner, and again when its `size` has changed. The value lives as long as its owner. */
export function memoize<Key extends object, Value>(compute: (owner: Key) => Value): (owner: Key) => Value {
  const cache = new WeakMap<Key, { size: number | undefined; value: Value }>();
  return (owner) => {
    const { size }: { size?: number } = owner;
    let entry = cache.get(owner);
    if (!entry || entry.size !== size) {
      entry = { size, value: compute(owner) };
      cache.set(owner, entry);
    }
    return entry.value;
  };
}
