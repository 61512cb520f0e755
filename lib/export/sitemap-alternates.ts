// The hreflang links of a written sitemap: valid codes, one page for each, a link to the page itself, and none one-way.

import { isDefaultHreflang, isValidHreflang, parseLanguageCode } from '@/lib/address/language';
import { isWebAddress } from '@/lib/address/url';
import type { Alternate } from '@/lib/model/entry';
import type { SitemapPages, UrlTest } from './sitemap-pages';

/** "en_US" is "en-US", and "en-UK" is "en-GB". Empty if no code was meant. */
function repairCode(code: string): string {
  if (isValidHreflang(code)) return code;
  const tag = parseLanguageCode(code.replace(/[-_]uk$/i, '-GB'))?.tag ?? '';
  return isValidHreflang(tag) ? tag : '';
}

interface Link extends Alternate {
  /** The position of its page, if this sitemap lists it. */
  target: number | undefined;
}

/** All pages are first `note`d, and then asked for their `alternates`. */
export class SitemapAlternates {
  private readonly targets = new Map<number, number[]>();
  private readonly languages = new Map<number, string>();
  /** The codes that a page without a link to itself has given to others. */
  private readonly takenCodes = new Map<number, string[]>();

  /** `mayLinkBack` tells the addresses outside this sitemap that another one may list. */
  constructor(
    private readonly pages: SitemapPages,
    private readonly mayLinkBack: UrlTest,
  ) {}

  note(position: number, alternates: Alternate[]): void {
    if (!alternates.length || !this.pages.addresses[position]) return;
    const links = this.links(alternates);
    this.targets.set(
      position,
      links.flatMap(({ target }) => target ?? []),
    );
    if (!links.some(({ target }) => target === position))
      this.takenCodes.set(
        position,
        links.map(({ lang }) => lang.toLowerCase()),
      );
    for (const { lang, target } of links)
      if (target !== undefined && isDefaultHreflang(this.languages.get(target) ?? 'x-default'))
        this.languages.set(target, lang);
  }

  alternates(position: number, alternates: Alternate[]): Alternate[] {
    if (!alternates.length || !this.canNameItself(position)) return [];
    const links = this.links(alternates).filter(
      ({ target }) =>
        target === undefined || (this.targets.get(target)?.includes(position) && this.canNameItself(target)),
    );
    if (!links.length || !this.takenCodes.has(position)) return links;
    return [{ lang: this.languages.get(position) ?? '', url: this.pages.addresses[position] ?? '' }, ...links];
  }

  /** It does so already, or its translations give it a code that is still free. */
  private canNameItself(position: number): boolean {
    const [taken, lang] = [this.takenCodes.get(position), this.languages.get(position)];
    return !taken || (lang !== undefined && !taken.includes(lang.toLowerCase()));
  }

  private links(alternates: Alternate[]): Link[] {
    const byCode = new Map<string, Link>();
    for (const alternate of alternates) {
      const lang = repairCode(alternate.lang);
      const address = lang && isWebAddress(alternate.url) && this.pages.write(alternate.url);
      if (!address || byCode.has(lang.toLowerCase())) continue;
      const target = address.startsWith(`${this.pages.origin}/`) ? this.pages.positionOf(address) : undefined;
      if (target !== undefined || this.mayLinkBack(alternate.url))
        byCode.set(lang.toLowerCase(), { lang, url: this.pages.addresses[target ?? -1] ?? address, target });
    }
    return [...byCode.values()];
  }
}
