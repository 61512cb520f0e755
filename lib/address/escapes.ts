/** Escapes as the letters that they stand for. Those of reserved or invisible signs and of invalid bytes stay. */
export const decodeForDisplay = (address: string): string =>
  !address.includes('%')
    ? address
    : address.replace(/(?:%(?!25)[\da-f]{2})+/gi, (run) => {
        try {
          return decodeURI(run).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, encodeURIComponent);
        } catch {
          return run;
        }
      });

const upperCase = (text: string): string => text.toUpperCase();

/** One spelling for a path or a part of one. */
export const normalizePath = (path: string): string =>
  /[^!-$&-~]/.test(path)
    ? decodeForDisplay(path)
        .normalize()
        .replace(/%[\da-f]{2}/gi, upperCase)
    : path;

/** The address that a site meant where it escaped one twice, or left JSON's escapes in it. */
export const unescapedAddress = (address: string): string =>
  address.replace(/&(?:amp;|#0*38;|#x0*26;)+|\\u0026/gi, '&').replace(/%25(?=[\da-f]{2})/gi, '%');
