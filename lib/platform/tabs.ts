import { browser } from 'wxt/browser';
import { bareHost } from '@/lib/address/hosts';
import { mayBeSitemap } from '@/lib/address/sitemap-name';
import { webUrl, withoutLogin } from '@/lib/address/url';
import { sleep } from '@/lib/model/async';
import type { Target } from '@/lib/model/scan';
import type { PageHints } from '@/lib/model/source';

const PAGE_WAIT_MS = 1000;
const MAX_LINKS = 10;
const MAX_TRANSLATIONS = 100;
// Browsers keep extensions away from their stores.
const STORES =
  /^https:\/\/(?:chromewebstore\.google\.com|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com|addons\.mozilla\.org)\b/;

export interface ActiveTab {
  tabId: number;
  windowId: number;
  /** Undefined on a page that cannot be scanned. */
  url: string | undefined;
}

export async function activeTab(): Promise<ActiveTab> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  const url = tab?.url && webUrl(tab.url) && !STORES.test(tab.url) ? withoutLogin(tab.url) : undefined;
  return { tabId: tab?.id ?? -1, windowId: tab?.windowId ?? -1, url };
}

/** Runs in the page, so it can use nothing from outside itself. */
function lookAtPage(): { isSitemap: boolean; links: string[]; hints: PageHints } {
  const feedType = /^application\/(?:(?:rss|atom|rdf)\+xml|feed\+json)$/i;
  const mapWords =
    /^(?:html )?(?:site[\s-]?map|seiten(?:übersicht|verzeichnis|struktur)|inhalts(?:verzeichnis|übersicht)|plan du site|mapa d(?:el|o) siti?[oe]|mappa del sito|mapa (?:strony|witryny)|карта сайта|サイトマップ|网站地图|사이트맵)$/i;
  const isPageMap = (link: HTMLAnchorElement): boolean =>
    link.origin === location.origin &&
    !/\.xml/.test(link.pathname) &&
    (mapWords.test(link.textContent?.trim() ?? '') || /\/(?:html-)?site-?map(?:\.\w*html?|\/)?$/i.test(link.pathname));
  const type = document.contentType;
  const isList = type === 'text/plain' && /^\s*https?:\/\/\S+\s/.test(`${document.body?.textContent?.slice(0, 4000)} `);
  const root = document.documentElement?.localName ?? '';
  return {
    isSitemap:
      isList ||
      /^(?:text|application)\/(?:(?:rss|atom|rdf)\+)?xml$/.test(type) ||
      /^(?:urlset|sitemapindex)$/.test(root) ||
      document.querySelector('body > urlset, body > sitemapindex') !== null,
    hints: {
      feeds: [...document.querySelectorAll<HTMLLinkElement>('link[rel~="alternate" i][href]')]
        .filter((link) => feedType.test(link.type))
        .map(({ href }) => href)
        .slice(0, 20),
      pageMap: [...document.querySelectorAll('a')].find(isPageMap)?.href,
      canonical: document.querySelector<HTMLLinkElement>('link[rel~="canonical" i][href]')?.href,
      translations: Array.from(
        document.querySelectorAll<HTMLLinkElement>('link[rel~="alternate" i][hreflang][href]'),
        ({ href }) => href,
      ),
      signIn: [...document.querySelectorAll('input[type="password" i]')].some((field) => field.checkVisibility()),
    },
    links: Array.from(document.querySelectorAll<HTMLLinkElement>('link[rel~="sitemap" i][href]'), (link) => link.href),
  };
}

/** What the open page gives away at no cost. A page that is busy or closed to scripts gives only its address. */
export async function targetOfTab(tabId: number, url: string): Promise<Extract<Target, { kind: 'site' }>> {
  const looking = browser.scripting.executeScript({ target: { tabId }, func: lookAtPage, injectImmediately: true });
  const page = (await Promise.race([looking.catch(() => undefined), sleep(PAGE_WAIT_MS)]))?.[0]?.result;
  const links = (page?.links ?? []).filter((link) => webUrl(link)).slice(0, MAX_LINKS);
  // A style sheet makes a sitemap look like any other page, so its name counts too.
  return {
    kind: 'site',
    url: withoutLogin(url),
    isSitemap: page?.isSitemap === true || mayBeSitemap(url),
    links,
    hints: page?.hints && {
      ...page.hints,
      feeds: page.hints.feeds.filter((feed) => webUrl(feed)),
      canonical: webUrl(page.hints.canonical ?? '')?.href,
      translations: [...new Set(page.hints.translations)]
        .filter((each) => webUrl(each) && bareHost(each) === bareHost(url))
        .slice(0, MAX_TRANSLATIONS),
    },
  };
}

export async function openTab(url: string): Promise<void> {
  if (webUrl(url)) await browser.tabs.create({ url });
}

/** Calls `listener` with the address of the window's active tab, where the browser lets us see it. */
export function followActiveTab(windowId: number, listener: (url: string | undefined) => void): void {
  const read = async (): Promise<void> => listener((await browser.tabs.query({ active: true, windowId }))[0]?.url);
  browser.tabs.onActivated.addListener(read);
  browser.tabs.onUpdated.addListener((_, { url, status }, tab) => tab.active && (url ?? status) && void read());
  // A toolbar click reveals the address, and writes to this store.
  browser.storage.session.onChanged.addListener(read);
  void read();
}

/** With `news`, it opens on what the user has not seen of that site. */
export async function openPanelInTab(scanId: number, show?: 'news'): Promise<void> {
  await browser.tabs.create({
    url: browser.runtime.getURL(`/sidepanel.html?scan=${scanId}${show ? `&${show}` : ''}`),
  });
}

export async function openSitesInTab(): Promise<void> {
  await browser.tabs.create({ url: browser.runtime.getURL('/sidepanel.html?sites') });
}

/** Where the browser lets an extension do that without a click. */
export const reopenPopup = async (): Promise<void> => browser.action.openPopup?.().catch(() => undefined);

export const openOptions = (): Promise<void> => browser.runtime.openOptionsPage();
