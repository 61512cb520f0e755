// Whether an answer is really the page that was asked for.

import { decodeForDisplay } from '@/lib/address/escapes';
import { isSameAddress } from '@/lib/address/same-page';
import { isHomePage } from '@/lib/address/url';
import type { StandIn } from '@/lib/model/page-check';
import { factsOf } from './facts';
import type { Page } from './html';
import { isCrashPage, isSignInAddress, saysNotFound, wallIn } from './wall';

const SHORT_PAGE_WORDS = 200;
const BARE_PAGE_WORDS = 50;
const MOST_TITLE_WORDS = 9;
const MOST_SHELL_WORDS = 5;
// A clock or a greeting may differ between two answers of one template.
const MOST_DIFFERING_WORDS = 2;
/** A text about such errors, and no error. */
const EXPLAINS = /\?|\b(?:how|what|why|fix\w*|explained|guide|errors|pages|wie|warum|beheben|comment|pourquoi|cómo)\b/i;

const ERROR_CODE = /\b4(?:04|10)\b/g;
const APOLOGY = /\b(?:sorry|oops|leider|désolé)|(?:not|n.t) find/i;

/** The empty element into which an app draws its pages. */
const APP_MOUNT =
  /<(?:app-root|(?:div|main)[^<>]{0,200}?\sid=["']?(?:root|app|__next|__nuxt)(?=["'\s>]))[^<>]{0,200}>\s*<\//i;

/** How a site answers for an address that cannot exist. */
export interface MissingPage {
  finalUrl: string;
  name: string;
  words: string[];
}

/** Without numbers, and without the words of the address, which an error page may repeat. */
function wordsIn(text: string, url: string): string[] {
  const split = (some: string): string[] =>
    some.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{L}+/gu) ?? [];
  const own = new Set(split(decodeForDisplay(url)));
  return split(text).filter((word) => !own.has(word));
}

export const asMissingPage = ({ title, heading, prose }: Page, url: string, finalUrl: string): MissingPage => ({
  finalUrl,
  name: wordsIn(`${title} ${heading}`, url).join(' '),
  words: [...new Set(wordsIn(prose, url))],
});

function isLike(missing: MissingPage, page: Page, url: string): boolean {
  // Some sites answer every unknown address with their home page.
  if (isHomePage(url) || isSameAddress(url, missing.finalUrl)) return false;
  const own = asMissingPage(page, url, url);
  if (own.name !== wordsIn(missing.name, url).join(' ') || !own.words.length) return false;
  const theirs = new Set(wordsIn(missing.words.join(' '), url));
  const shared = own.words.filter((word) => theirs.has(word)).length;
  const differing = own.words.length + theirs.size - 2 * shared;
  return differing <= Math.min(MOST_DIFFERING_WORDS, shared / 5);
}

const isErrorText = (text: string): boolean =>
  text.split(/\s+[|–—·:-]\s+/).some((part) => {
    // "404" alone is one, but not in "Peugeot 404".
    const rest = part.replace(ERROR_CODE, '');
    const isBareCode = rest !== part && /^\P{L}*(?:(?:error|erreur|fehler|errore|page|oops)\P{L}*)*$/iu.test(rest);
    return (isBareCode || saysNotFound(rest)) && part.split(/\s+/).length <= MOST_TITLE_WORDS && !EXPLAINS.test(part);
  });

/** The heading decides, since an error page often keeps the site's name as its title. */
function saysItIsMissing(page: Page, words: number): boolean {
  const { title, heading, prose } = page;
  if (words >= SHORT_PAGE_WORDS || !isErrorText(heading || title)) return false;
  if (EXPLAINS.test(title) && !isErrorText(title)) return false;
  // A poster or a film may be called "Error 404". Then it has a price, or a text that speaks of something else.
  const text = `${title} ${prose}`.replace(ERROR_CODE, '');
  return (words < BARE_PAGE_WORDS || saysNotFound(text) || APOLOGY.test(text)) && factsOf(page).price === undefined;
}

/** `html` is the text of `page`, which came from `finalUrl` with a status that says all is well. */
export function standInOf(
  page: Page,
  html: string,
  { url, finalUrl, missing }: { url: string; finalUrl: string; missing: MissingPage | undefined },
): StandIn | 'challenge' | undefined {
  const wall = wallIn(html, isSameAddress(url, finalUrl) ? undefined : finalUrl);
  const words = wordsIn(page.prose, '').length;
  const isShort = words < SHORT_PAGE_WORDS;
  if (wall === 'challenge') return wall;
  if (wall && isShort && !isSignInAddress(url)) return wall;
  if (isShort && !page.heading && isCrashPage(html)) return 'crash';
  if (page.hasScripts && words <= MOST_SHELL_WORDS && !page.links.length && !page.heading) return 'shell';
  if (saysItIsMissing(page, words)) return 'soft-404';
  if (!missing || !isLike(missing, page, url)) return undefined;
  // An app sends one frame for every address, and only its scripts know which pages exist.
  return page.hasScripts && APP_MOUNT.test(html) ? 'shell' : 'soft-404';
}
