// Whether a folder that looks like a language or a version is one. Its name proves nothing: /it/ may be a department
// and /10/ a shoe size. It counts where the same pages stand beside it, or where hreflang calls them that language.

import { isCountryCode, parseLanguageCode } from '@/lib/address/language';
import type { UrlSet } from '@/lib/rows/url-set';

export type Variant = 'language' | 'version';

const STAGE = 'alpha|beta|rc|pre|preview|dev|next|canary|nightly|snapshot';
const NUMBERED = `(?:v|version[-_]?|release[-_])?(?:\\d{1,2}(?:\\.(?:\\d+|x)){0,3}|20\\d\\d\\.\\d+(?:\\.\\d+)?)(?:[-.]?(?:${STAGE}|lts)(?:[-.]?\\d+)?|(?:a|b)\\d+)?`;
export const VERSION_NAME = `${NUMBERED}|${STAGE}|latest|stable|unstable|current|devel|develop|development|main|master|trunk|edge|unreleased|legacy`;

const IS_VERSION = new RegExp(`^(?:${VERSION_NAME})$`, 'i');
const IS_UNMISTAKABLE = /^v(?:ersion)?[-_]?\d|\d\.[\dx]/i;
// Unlike /it/, /hr/ and /2.4/, these hardly ever name anything else.
const WELL_KNOWN = /^(?:(?:en|de|fr|es|ru|ja|zh|nl)(?:[-_].+)?|latest|stable)$/i;
const FIRST_SAMPLES = 24;
const MOST_SIBLINGS = 12;
const LEAST_SHARE = 1 / 3;
const NEARLY_ALL = 0.9;

interface Sample {
  /** The address split at its slashes, and the folder's position in that. */
  parts: string[];
  at: number;
  hreflang: string;
}

export function variantKind(name: string): Variant | undefined {
  if (IS_VERSION.test(name)) return 'version';
  // Sites also write the country first, as in /ch-de/.
  const isCode =
    parseLanguageCode(name) !== undefined || (/^..(?:[-_]..)?$/.test(name) && isCountryCode(name.slice(0, 2)));
  return isCode ? 'language' : undefined;
}

const codeParts = (code: string): string[] =>
  code
    .toLowerCase()
    .replace(/\buk\b/, 'uk-gb')
    .split(/[-_]/);

export class VariantFolder {
  private readonly samples: Sample[] = [];
  private count = 0;
  private nextSample = 0;

  /** `siblings` are the folders of its kind in the same place, this one among them. */
  constructor(
    readonly name: string,
    readonly kind: Variant,
    readonly siblings: VariantFolder[],
  ) {
    siblings.push(this);
  }

  /** Counts a row. The first few are samples, and then ever fewer, so that they spread over the whole folder. */
  wantsSample(): boolean {
    if (this.count++ < this.nextSample) return false;
    this.nextSample = this.count < FIRST_SAMPLES ? this.count : this.count * 1.2;
    return true;
  }

  /** `depth` counts the folders above it. */
  addSample(url: string, depth: number, hreflang: string): void {
    this.samples.push({ parts: url.split('/'), at: 3 + depth, hreflang });
  }

  /** Beside a proved one, such a name is a version or a language even if most of its pages have no twin. */
  get isUnmistakable(): boolean {
    return (this.kind === 'version' ? IS_UNMISTAKABLE : WELL_KNOWN).test(this.name);
  }

  isProved(urls: UrlSet): boolean {
    const own = codeParts(this.name);
    const agreeing = this.samples.filter(({ hreflang }) => hreflang.split(/[-_]/).some((part) => own.includes(part)));
    if (this.kind === 'language' && agreeing.length) return this.isEnough(agreeing.length * 2);
    // Many words of three letters are also the code of a language that hardly any site is written in: /new/, /men/.
    const tag = this.kind === 'language' && own[0]?.length === 3 && parseLanguageCode(this.name)?.tag;
    if (tag && !Intl.DateTimeFormat.supportedLocalesOf(tag).length) return false;
    if (this.dividesSite(urls.size)) return true;
    const others = this.siblings.slice(0, MOST_SIBLINGS).filter((each) => each !== this);
    return this.isEnough(this.countTwins(urls, [[], ...others.map(({ name }) => [name])]));
  }

  /** Its pages also stand in no such folder. */
  mirrorsUnnamed(urls: UrlSet): boolean {
    return this.countTwins(urls, [[]]) > 0;
  }

  /** Translated addresses have no twins, but no site consists of the departments /en/ and /fr/ alone. */
  private dividesSite(total: number): boolean {
    const telling = this.siblings.filter(({ name, kind }) =>
      kind === 'language' ? /^..(?:[-_]|$)/.test(name) : /^(?:latest|stable)$/.test(name) || IS_UNMISTAKABLE.test(name),
    );
    const isAnchored = telling.some(({ name }) => WELL_KNOWN.test(name));
    const held = telling.reduce((sum, { count }) => sum + count, 0);
    return isAnchored && telling.length > 1 && telling.includes(this) && held >= total * NEARLY_ALL;
  }

  private get pages(): Sample[] {
    // Every folder has a start page, and every month a first day.
    return this.samples.filter(({ parts, at }) => /\p{L}/u.test(parts.slice(at + 1).join('')));
  }

  private isEnough(proofs: number): boolean {
    return proofs >= Math.max(2, this.pages.length * LEAST_SHARE);
  }

  private countTwins(urls: UrlSet, replacements: string[][]): number {
    return this.pages.filter(({ parts, at }) =>
      replacements.some((instead) => urls.find(parts.toSpliced(at, 1, ...instead).join('/')) >= 0),
    ).length;
  }
}
