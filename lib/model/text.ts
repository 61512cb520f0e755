/** Undefined for what is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The source of a regular expression that matches exactly this text. */
export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** The source of a regular expression for this text in an address. "ö" also finds "%C3%B6", since sites write both. */
export const inAnySpelling = (text: string): string =>
  escapeRegExp(text.toWellFormed()).replace(/[^!-~]/gu, (letter) => {
    const spellings = [letter, letter.toLowerCase(), letter.toUpperCase()].map(encodeURIComponent);
    return `(?:${[letter, ...new Set(spellings)].join('|')})`;
  });
