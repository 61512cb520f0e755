/** An address that cannot end its link early. Parsers differ on backslashes, and all take percent escapes. */
export const linkTarget = (url: string): string =>
  url
    .replace(/[<>\\\s]/g, encodeURIComponent)
    .replaceAll('(', '%28')
    .replaceAll(')', '%29')
    .replace(/&(?=#?\w+;)/g, '\\&');
