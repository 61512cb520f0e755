// Whether a folder that looks like a language or a version is one. Its name proves nothing: /it/ may be a department
// and /10/ a shoe size. It counts where the same pages stand beside it, or where hreflang calls them that language.

import type { UrlSet } from './url-set';

export type Variant = 'language' | 'version';

export const LANGUAGE_NAME = '[a-z]{2}(?:[-_][a-z]{2,4}){0,2}';
export const VERSION_NAME =
  'v?\\d{1,2}(?:\\.(?:\\d+|x)){0,2}|v?20\\d\\d\\.\\d+|next|latest|stable|current|dev|devel|main|master|nightly|canary|beta|legacy';

const IS_VERSION = new RegExp(`^(?:${VERSION_NAME})$`, 'i');
const NAMES = (['language', 'region'] as const).map((type) => new Intl.DisplayNames('en', { type, fallback: 'none' }));
const FIRST_SAMPLES = 24;
const MOST_SIBLINGS = 12;
const LEAST_SHARE = 1 / 3;

export class VariantFolder {
  readonly kind: Variant | undefined;
  /** Each address split at its slashes, and the folder's position in that. */
  private readonly samples: { parts: string[]; at: number; agrees: boolean }[] = [];
  private count = 0;
  private nextSample = 0;

  /** `siblings` are the folders in the same place, this one among them. */
  constructor(
    readonly name: string,
    private readonly siblings: VariantFolder[],
  ) {
    const code = name.slice(0, 2);
    this.kind = IS_VERSION.test(name)
      ? 'version'
      : NAMES.some((names) => names.of(code.toUpperCase()))
        ? 'language'
        : undefined;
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
    const agrees = hreflang.split(/[-_]/).some((part) => this.name.toLowerCase().split(/[-_]/).includes(part));
    // A copy, because a slice would keep all of its block's text alive.
    this.samples.push({ parts: structuredClone(url).split('/'), at: 3 + depth, agrees });
  }

  isProved(urls: UrlSet): boolean {
    const others = this.siblings.filter((each) => each !== this && each.kind === this.kind).slice(0, MOST_SIBLINGS);
    const hasTwin = ({ parts, at }: (typeof this.samples)[number]): boolean =>
      [[], ...others.map(({ name }) => [name])].some(
        (instead) => urls.find(parts.toSpliced(at, 1, ...instead).join('/')) >= 0,
      );
    // Every folder has a start page, and every month a first day.
    const pages = this.samples.filter(({ parts, at }) => /\p{L}/u.test(parts.slice(at + 1).join('')));
    const proofs =
      this.kind === 'language' && this.samples.some(({ agrees }) => agrees)
        ? this.samples.filter(({ agrees }) => agrees).length * 2
        : pages.filter(hasTwin).length;
    return this.kind !== undefined && proofs >= Math.max(2, pages.length * LEAST_SHARE);
  }
}
