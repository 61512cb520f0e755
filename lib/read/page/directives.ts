// Robots directives, as Google documents them for the X-Robots-Tag header and the robots <meta>.

const FOR_US = /^(?:robots|sitemaplantern|googlebot)$/i;
const WITH_VALUE = /max-[\w-]+\s*:\s*[^\s,;]*/g;
// Its date may start with a weekday and a comma.
const EXPIRY = /unavailable_after\s*:\s*((?:[a-z]+day,|[a-z]{3},)?[^,;]*)/g;

export interface Directives {
  noindex: boolean;
  nofollow: boolean;
}

/** Whether a `<meta>` of this name, or a header's part after it, is meant for us. We take Googlebot's too. */
export const isForUs = (name: string): boolean => FOR_US.test(name.trim());

/**
 * Directives after another crawler's name are not ours, but for a bare `noindex`: the browser joins headers with commas,
 * so it may be a second one, which is for all.
 */
export function directivesOf(value: string | null, now = Date.now()): Directives {
  const text = (value ?? '')
    .toLowerCase()
    .replace(WITH_VALUE, '')
    .replace(EXPIRY, (_, date: string) =>
      /\d{4}|\d\d:/.test(date) && Date.parse(date.trim().toUpperCase()) < now ? 'expired' : '',
    );
  const words: string[] = [];
  let applies = true;
  for (const part of text.split(',')) {
    const [, name, rest = part] = /^\s*([a-z][\w-]*)\s*:(.*)/.exec(part) ?? [];
    if (name) applies = isForUs(name);
    if (applies || (!name && /^\s*no(?:index|ne)\s*$/.test(rest))) words.push(...rest.trim().split(/[\s;]+/));
  }
  return {
    noindex: ['noindex', 'none', 'expired'].some((word) => words.includes(word)),
    nofollow: words.includes('nofollow') || words.includes('none'),
  };
}
