const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);

/** Compares arrays and plain objects by content, and all else by identity. A missing field equals an undefined one. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  return isPlain(a) && isPlain(b) && Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
}
