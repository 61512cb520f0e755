// Among which new pages an old one may find its successor: those of its host and its language.

import type { Page } from './page';

/** A few pages outside the language folders, such as a chooser, are no language of their own. */
const LEAST_UNNAMED_SHARE = 0.2;

export interface Scope {
  old: Page[];
  fresh: Page[];
  /** The new site lacks the language, so its pages are only offered. */
  isForeign: boolean;
}

type Languages = Map<string, Page[]>;

const primary = (language: string): string => language.slice(0, 2);
const variantsIn = (site: Languages, language: string): string[] =>
  [...site.keys()].filter((each) => primary(each) === primary(language));

/** The languages that have taken the place of the pages without one, where `site` has named them and `other` has not. */
function newlyNamed(site: Languages, other: Languages): string[] {
  const unnamed = site.get('')?.length ?? 0;
  return [...site]
    .filter(([name, pages]) => name && !variantsIn(other, name).length && unnamed < pages.length * LEAST_UNNAMED_SHARE)
    .map(([name]) => name);
}

function counterparts(language: string, before: Languages, after: Languages): string[] {
  if (!language) return ['', ...newlyNamed(after, before)];
  if (after.has(language)) return [language];
  const variants = variantsIn(after, language);
  return variants.length || newlyNamed(before, after).join() !== language ? variants : [''];
}

export function scopesOf(old: Page[], fresh: Page[]): Scope[] {
  const newHosts = Map.groupBy(fresh, ({ host }) => host);
  return [...Map.groupBy(old, ({ host }) => host)].flatMap(([host, pages]) => {
    const before = Map.groupBy(pages, ({ language }) => language);
    const after = Map.groupBy(newHosts.get(host) ?? [], ({ language }) => language);
    // Languages with the same counterparts share a scope, so that its pages are indexed once.
    const shared = Map.groupBy(before.keys(), (language) => JSON.stringify(counterparts(language, before, after)));
    return [...shared.values()].map((languages) => {
      const names = counterparts(languages[0] ?? '', before, after);
      return {
        old: languages.flatMap((name) => before.get(name) ?? []),
        fresh: (names.length ? names : ['']).flatMap((name) => after.get(name) ?? []),
        isForeign: !names.length,
      };
    });
  });
}
