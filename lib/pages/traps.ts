// Keeps link following out of the parts of a site that never end.
const MOST_OF_A_KIND = 10;
const MOST_SEGMENTS = 12;
const MOST_PARAMETERS = 4;
const NOT_HTML =
  /\.(?:jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|m4[av]|mov|avi|webm|ogg|wav|pdf|docx?|xlsx?|pptx?|zip|gz|tgz|rar|7z|dmg|exe|msi|iso|css|m?js|json|xml|txt|csv|ics|woff2?|ttf)$/i;
// Such a parameter names a page, as a path does elsewhere.
const PAGE_ID = /^\?(?:p|id|\w+_?id|title|slug)=[^&]*$/i;
// A path that ends in a date. Articles go on with a slug.
const CALENDAR =
  /(?<!\d)(?:19|2\d)\d\d[-/](?:0?[1-9]|1[0-2])(?:[-/]\d\d?)?\/?$|(?<=(?:calendar|kalender|agenda)[^?]{0,40})\d[\d/-]*$/i;

const PAGE_NUMBER =
  /(?<=[?&])(?:paged?|pg|pagenum(?:ber)?|page_?no|seite|pagina)=\d+(?:&|$)|(?<=\/)page\/\d+\/?(?=\?|$)/i;

/** The same for all pages of one list: "/shop", "/shop?page=2" and "/shop/page/3/". */
export const listOf = (address: string): string =>
  address
    .replace(PAGE_NUMBER, '')
    .replace(/[?&]$/, '')
    .replace(/\/(?=\?|$)/, '');

export const isNumberedPage = (address: string): boolean => PAGE_NUMBER.test(address);

export const hasPageId = (url: URL): boolean => PAGE_ID.test(url.search);

export const isDocument = (url: URL): boolean => /\.(?:pdf|docx?|xlsx?|pptx?)$/i.test(url.pathname);

/** Cloudflare's own addresses are no pages: its script turns such a link into the email address that it hides. */
export const mayBeHtml = (url: URL): boolean => !NOT_HTML.test(url.pathname) && !url.pathname.startsWith('/cdn-cgi/');

/** A name for the addresses that a site can make without end, or undefined for an ordinary one. */
function kindOf({ pathname, search }: URL): string | undefined {
  if (CALENDAR.test(pathname)) return pathname.replace(CALENDAR, '*');
  return search && !PAGE_ID.test(search) ? `${pathname}?` : undefined;
}

export class Traps {
  private readonly lists = new Map<string, Set<string>>();

  /** Counts an address, and says whether it is still worth a visit. */
  admit(url: URL): boolean {
    const segments = url.pathname.split('/').filter(Boolean);
    const repeats = segments.some((segment) => segments.filter((other) => other === segment).length > 2);
    if (segments.length > MOST_SEGMENTS || repeats || url.searchParams.size > MOST_PARAMETERS) return false;
    const kind = kindOf(isNumberedPage(url.href) ? new URL(listOf(url.href)) : url);
    if (kind === undefined) return true;
    const known = this.lists.get(kind) ?? new Set();
    if (known.size < MOST_OF_A_KIND) this.lists.set(kind, known.add(listOf(url.href)));
    return known.has(listOf(url.href));
  }
}
