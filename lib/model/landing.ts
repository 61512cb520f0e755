// A sign-in, a maintenance page and a moved domain share one sign: every request ends at the same other page.

import { bareHost } from '@/lib/address/hosts';
import { parseLanguageCode } from '@/lib/address/language';
import { isHomePage, originOf, webUrl } from '@/lib/address/url';
import type { FileRecord } from './file';
import { robotsOf, type ScanRecords } from './scan';
import { isSitemap } from './source';
import { STATUSES } from './status';

/** The page at which all requests end. `elsewhere` is on another origin, to which the site may have moved. */
export interface Landing {
  kind: 'sign-in' | 'elsewhere' | 'page';
  url: string;
}

/** Without the query or a path parameter, which often hold a session or the way back. */
const placeOf = (url: string): string => url.replace(/[?#;].*/, '');

/** Also the home page of one language: /de/, /en-gb/home. */
function isStartPage(url: string): boolean {
  const { origin, pathname } = new URL(url);
  const folders = pathname.split('/').filter((name) => name && name !== 'home' && !parseLanguageCode(name));
  return isHomePage(`${origin}/${folders.join('/')}`);
}

function namesWayBack({ url, finalUrl = url }: FileRecord): boolean {
  const path = webUrl(url)?.pathname ?? '/';
  return path !== '/' && [...new URL(finalUrl).searchParams.values()].some((value) => value.includes(path));
}

const isAnsweredByPage = ({ status }: FileRecord): boolean =>
  status.kind === 'sign-in' || (status.kind === 'not-sitemap' && status.page !== 'not-found');

/** The home page is requested only as evidence: see `isLandingInDoubt`. */
export const isHomeProbe = ({ via, url }: FileRecord): boolean => via === 'guess' && isHomePage(url);

/** `isCertain` where more speaks for it than the sitemaps' redirects, which any unknown address might get. */
function commonLanding(records: ScanRecords): (Landing & { isCertain: boolean }) | undefined {
  const { scan } = records;
  const sent = records.files.filter((file) => isSitemap(file) && !STATUSES[file.status.kind].unsent);
  const files = sent.filter((file) => !isHomeProbe(file));
  const url = placeOf(files[0]?.finalUrl ?? '');
  const endsThere = ({ finalUrl = '' }: { finalUrl?: string }): boolean => placeOf(finalUrl) === url;
  if (!url || !files.every((file) => isAnsweredByPage(file) && endsThere(file) && placeOf(file.url) !== url))
    return undefined;
  if (files.every(({ status }) => status.kind === 'sign-in')) return { kind: 'sign-in', url, isCertain: true };

  const robots = robotsOf(records, scan.origin);
  const robotsEndsThere = robots?.kind === 'no-rules' && endsThere(robots);
  const isElsewhere = scan.origin !== '' && originOf(url) !== scan.origin;
  const keepsWayBack = files.every(namesWayBack);
  // /my/ and /id/ are language codes too, but a language's home page keeps no way back.
  if (keepsWayBack ? isHomePage(url) : isStartPage(url)) {
    // A twin that serves robots.txt has seen the paths, and has sent the unknown ones home.
    const isOwn = !isElsewhere || (bareHost(url) === bareHost(scan.origin) && !robotsEndsThere);
    if (isOwn) return undefined;
  } else if (files.every(({ status }) => status.kind === 'not-sitemap' && status.page === 'password'))
    return { kind: 'sign-in', url, isCertain: true };
  const isCertain = robotsEndsThere || keepsWayBack || sent.filter(isHomeProbe).some(endsThere);
  return { kind: isElsewhere ? 'elsewhere' : 'page', url, isCertain };
}

/** Only the home page can tell whether all addresses lead there, or just unknown ones. */
export const isLandingInDoubt = (records: ScanRecords): boolean => commonLanding(records)?.isCertain === false;

/** Undefined too where a site sends unknown addresses to its home page or its "not found" page. */
export function landingOf(records: ScanRecords): Landing | undefined {
  const landing = commonLanding(records);
  const homeWasRequested = (): boolean =>
    records.files.some((file) => isHomeProbe(file) && !STATUSES[file.status.kind].unsent);
  return landing && (landing.isCertain || !homeWasRequested()) ? { kind: landing.kind, url: landing.url } : undefined;
}

/** Its sitemaps list pages on this address's host, or on a twin of that. */
export const listsHost = ({ files }: ScanRecords, address: string): boolean =>
  files.some((file) => isSitemap(file) && file.content?.origins.some((each) => bareHost(each) === bareHost(address)));

/**
 * The new home page of a site whose redirects keep their paths, so that its scan has read the new host's list.
 * A list of another host's pages is not enough: a staging site has one too.
 */
export function movedTo(records: ScanRecords): string | undefined {
  const { origin } = records.scan;
  const robots = robotsOf(records, origin);
  const { finalUrl } =
    (robots?.kind === 'rules'
      ? robots
      : records.files.find((file) => isSitemap(file) && file.content && originOf(file.url) === origin)) ?? {};
  return finalUrl && listsHost(records, finalUrl) && !listsHost(records, origin) ? `${originOf(finalUrl)}/` : undefined;
}
