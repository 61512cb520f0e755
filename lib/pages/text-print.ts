// What of a page's text counts as its content. A rebuild renews dates and the addresses of images, and edits nothing.

import { fingerprintOf, shortPrint } from '@/lib/rows/fingerprint';

const MONTH = '(?:jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\\p{L}*\\.?';
const DATE = new RegExp(
  `\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]\\d{4}|\\d\\d?\\.? ${MONTH},? \\d{4}|${MONTH} \\d\\d?(?:st|nd|rd|th)?,? \\d{4}|\\w+ (?:second|minute|hour|day|week|month|year)s? ago`,
  'iu',
);
const OF_THE_PAGE =
  /updated|modified|edited|revised|built|generated|published|aktualisiert|geändert|erstellt|\bstand\b|mis à jour|actualizad/i;
const MOST_STAMP_CHARS = 120;

/** "Last updated on 3 May 2026", and not "The fair opens on 3 May 2026". */
const isStamp = (line: string): boolean =>
  line.length <= MOST_STAMP_CHARS &&
  DATE.test(line) &&
  (OF_THE_PAGE.test(line) || !/\p{L}{4}/u.test(line.replace(DATE, '')));

/** In code, indentation has a meaning. */
export function contentLines(markdown: string): string[] {
  let isCode = false;
  return markdown
    .replace(/(!\[[^\]\n]*\])\([^)\n]*\)/g, '$1')
    .split('\n')
    .map((line) => {
      if (/^\s*```/.test(line)) isCode = !isCode;
      return isCode ? line.trimEnd() : line.trim().replace(/\s+/g, ' ');
    })
    .filter((line) => line && !isStamp(line));
}

export const textPrint = (markdown: string): number => shortPrint(...fingerprintOf(contentLines(markdown).join('\n')));
