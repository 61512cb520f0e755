// An address as a server sees it, and as a regular expression that matches nothing else.

import type { ServerRule } from './format';

/** The path as nginx and Apache look it up: unescaped, with single slashes. Each character stands for one byte. */
export const pathBytes = ({ pathname }: URL): string =>
  pathname
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\/{2,}/g, '/');

/** All but letters, digits and a few harmless signs become `\xHH`, which no configuration's syntax can mistake. */
export const bytesPattern = (bytes: string): string =>
  bytes.replace(/[^\w/=&-]/g, (byte) =>
    byte === '.' ? '\\.' : `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );

/** For a path or query as it is sent. Clients differ in the letter case of their escapes. */
export const sentPattern = (sent: string): string =>
  sent
    .split(/((?:%[\da-f]{2})+)/i)
    .map((part, at) => (at % 2 ? `(?i:${part})` : bytesPattern(part)))
    .join('');

/** Rules of one path keep their order. */
export const sortedByPath = (rules: ServerRule[]): { rule: ServerRule; path: string }[] =>
  rules
    .map((rule) => ({ rule, path: pathBytes(rule.from) }))
    .sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
