/** An address that cannot end its link early. Parsers differ on backslashes, and all take percent escapes. */
export const linkTarget = (url: string): string =>
  url.replace(/[()<>\\ ]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
