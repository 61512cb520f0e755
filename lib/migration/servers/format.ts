// What a server's format is given, and what it must say about itself.

export interface ServerRule {
  from: URL;
  to: URL;
  /** The target as it is written: a path where it lies on the old address's own host. */
  location: string;
}

/** Why an old address has no rule in the file. */
export type Omission =
  | 'no-target'
  | 'other-host'
  | 'fragment'
  | 'query'
  | 'character'
  | 'reserved'
  | 'http-target'
  | 'too-long'
  | 'loop'
  | 'chain'
  | 'conflict'
  | 'limit';

export interface RuleFormat {
  extension: string;
  /** Its rules name their host, so one file serves several. */
  hasHosts?: boolean;
  hasQueries?: boolean;
  ignoresCase?: boolean;
  ignoresFinalSlash?: boolean;
  ignoresQueryOrder?: boolean;
  maxRules?: number;
  /** Where the server itself redirects a request for a page's path. */
  servedPath?(path: string): string;
  /** Why it cannot express this rule. */
  refuses?(rule: ServerRule): Omission | undefined;
  write(rules: ServerRule[]): string;
}

export const lines = (texts: string[]): string => `${texts.join('\n')}\n`;
