// What a measurement gives, and how it is printed.

export type Figure = { name: string; ms: number } | { name: string; bytes: number } | { name: string; note: string };

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A time for a wrong list is worth nothing, so that ends the run. */
export function check(what: string, actual: string, expected: string): void {
  if (actual !== expected) throw new Error(`${what} is wrong: ${actual}, instead of ${expected}`);
}

const whole = (number: number): string => Math.round(number).toLocaleString('en-US').padStart(8);

export function formatFigure(figure: Figure, floorMs: number): string {
  const name = figure.name.padEnd(40);
  if ('ms' in figure) return `${name}${whole(figure.ms)} ms ${(figure.ms / floorMs).toFixed(2).padStart(7)} × floor`;
  return 'bytes' in figure ? `${name}${whole(figure.bytes / 1e6)} MB` : `${name}${figure.note}`;
}
