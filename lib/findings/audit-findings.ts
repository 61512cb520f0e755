// What shows only when pages are set beside each other, or beside their entries in the sitemap.

import { bareHost } from '@/lib/address/hosts';
import { isSameAddress, pageKey } from '@/lib/address/same-page';
import { withoutTracking } from '@/lib/address/tracking';
import { isHomePage, webUrl, withoutQuery } from '@/lib/address/url';
import { FLAG } from '@/lib/model/chunk';
import { firstMoment, formatIso, lastMoment, NO_DATE, parseDate } from '@/lib/model/date';
import { DAY } from '@/lib/model/limits';
import type { PageCheck } from '@/lib/model/page-check';
import { hasAllSitemaps } from '@/lib/model/whole';
import { outlineOf } from '@/lib/outline/outline';
import type { CheckedPages } from '@/lib/pages/checked-pages';
import { type Inbound, linkId } from '@/lib/pages/links';
import { hasPageId, isNumberedPage } from '@/lib/pages/traps';
import {
  answerOf,
  finalUrlOf,
  isBroken,
  isIndexable,
  isShell,
  isThePage,
  isUnfollowed,
  resultOf,
  showsLinks,
  statusChain,
  wasChecked,
} from '@/lib/pages/verdicts';
import { ofSitemaps, showing } from '@/lib/query/narrow';
import { ExtrasReader } from '@/lib/query/row-values';
import { select } from '@/lib/query/select';
import { type Listing, type RowRef, rowRefsIn } from '@/lib/query/view';
import { isSignInAddress } from '@/lib/read/page/wall';
import type { Store } from '@/lib/store/store';
import type { AuditFinding, Instance } from './finding';

// Time zones, and a sitemap that is written once a night, explain less.
const MOST_DATE_GAP_MS = 2 * DAY;
// Even a small shop has a cart, an account and a search that are not read. A large site may have more.
const FEW_UNREAD = 10;
const MOST_UNREAD_SHARE = 0.2;

interface ListedPage extends RowRef {
  check: PageCheck;
}

export type AuditFindings = Record<AuditFinding, Instance[]>;

/** A page with its answer in codes: the statuses, and what they leave unsaid. */
export function answerInstance(check: PageCheck): Instance {
  const answer = answerOf(check);
  const codes = [...statusChain(check), answer ? answer.standIn : resultOf(check)];
  return { url: check.url, detail: codes.filter(Boolean).join(' > '), check };
}

function orphans(listed: ListedPage[], checks: PageCheck[], inbound: Map<number, Inbound>): Instance[] {
  // A link to the site's `www.` or `http://` twin is not followed, so no redirect shows where its slash leads.
  const isLinked = (url: string): boolean =>
    [url, url.replace(/\/?(?=\?|$)/, (slash) => (slash ? '' : '/'))].some((each) => inbound.has(linkId(each)));
  const byKey = Map.groupBy(checks, ({ url }) => pageKey(url));
  const reached = new Set(checks.filter(({ url }) => isLinked(url) || isHomePage(url)).map(({ url }) => pageKey(url)));
  // A link also counts where it takes redirects, or leads to a copy of the page. The set grows while it is walked.
  for (const key of reached)
    for (const answer of (byKey.get(key) ?? []).map(answerOf))
      for (const next of [answer?.finalUrl, answer?.canonical]) if (next) reached.add(pageKey(next));
  // Links are not followed to another host, so its home page is read only if it is listed.
  const walked = new Set(checks.filter(({ url }) => isHomePage(url)).map(({ url }) => bareHost(url)));
  return listed
    .filter(({ check }) => walked.has(bareHost(check.url)) && !reached.has(pageKey(check.url)))
    .map(({ check }) => ({ url: check.url }));
}

/** Whether the audit saw enough links that a page without one is worth naming. */
function sawMostLinks(checks: PageCheck[], unread: number): boolean {
  const read = checks.filter(showsLinks).length;
  const withLinks = new Set(checks.filter((check) => isThePage(check) && check.links).map(({ url }) => pageKey(url)));
  const homes = checks.filter(({ url }) => isHomePage(url));
  return (
    !checks.some(isShell) &&
    homes.every((home) => withLinks.has(pageKey(finalUrlOf(home) ?? home.url))) &&
    read > checks.length / 2 &&
    unread <= Math.max(FEW_UNREAD, read * MOST_UNREAD_SHARE)
  );
}

/** Would be orphans, but for the few pages that were not read. */
function withoutKnownLink(listed: ListedPage[], pages: CheckedPages, inbound: Map<number, Inbound>): Instance[] {
  const [checks, unread] = [pages.all(), pages.unreadCount];
  if (!unread || !sawMostLinks(checks, unread)) return [];
  const unlinked = orphans(listed, checks, inbound);
  // Most of a site hangs on what was not read, such as a blocked "page 2".
  return unlinked.length > listed.length / 2 ? [] : unlinked;
}

function wrongDate({ block, at, check }: ListedPage, scannedAt: number): Instance[] {
  const [listed, own] = [block.dates[at] ?? NO_DATE, parseDate(answerOf(check)?.modified ?? '')];
  // The page may have changed since the sitemap was read.
  if (listed === NO_DATE || own === NO_DATE || firstMoment(own) > scannedAt) return [];
  const gap = Math.max(firstMoment(listed) - lastMoment(own), firstMoment(own) - lastMoment(listed));
  const day = (date: number): string => formatIso(date).slice(0, 10);
  return gap > MOST_DATE_GAP_MS ? [{ url: check.url, versus: { sitemap: day(listed), page: day(own) } }] : [];
}

async function wrongAlternates(store: Store, listed: ListedPage[]): Promise<Instance[]> {
  const both = listed.filter(
    ({ block, at, check }) => (block.flags[at] ?? 0) & FLAG.alternates && answerOf(check)?.alternates,
  );
  const said = await new ExtrasReader(store).read(both, ({ at }, extras) => extras.details(at).alternates ?? []);
  return both.flatMap(({ check }, index) => {
    const own = (answerOf(check)?.alternates ?? '').split('\n').map((line) => line.split(' '));
    for (const { lang, url } of said[index] ?? []) {
      const targets = own.filter(([code]) => code === lang.toLowerCase()).map(([, target = '']) => target);
      if (targets.length && !targets.some((target) => isSameAddress(target, webUrl(url, check.url)?.href ?? url)))
        return { url: check.url, detail: lang, versus: { sitemap: url, page: targets[0] ?? '' } };
    }
    return [];
  });
}

/** Its own hreflang, by the page or else by the sitemap. */
function hreflangOf({ block, at, check }: ListedPage): string {
  const lines = (answerOf(check)?.alternates ?? '').split('\n').map((line) => line.split(' '));
  const own = lines.find(([code, url = '']) => code !== 'x-default' && isSameAddress(url, check.url))?.[0];
  return own ?? block.langNames[block.langs[at] ?? 0]?.toLowerCase() ?? '';
}

/** Pages for two regions, such as en-GB and en-US, are never shown side by side. */
function withoutRegionalTwins(group: ListedPage[]): ListedPage[] {
  const byCode = Map.groupBy(group, hreflangOf);
  return byCode.has('') ? group : [...byCode.values()].filter(({ length }) => length > 1).flat();
}

/** Translations and versions of a page may well share its title. */
function sharedTitles({ table }: Listing, listed: ListedPage[]): Instance[] {
  const titled = listed.filter(({ check }) => answerOf(check)?.title && !isShell(check));
  const groups = Map.groupBy(titled, ({ block, at, check }) =>
    [
      answerOf(check)?.title,
      ...(['language', 'version'] as const).map((axis) => outlineOf(table).reader(block, axis)(at)),
    ].join('\n'),
  );
  return [...groups.values()]
    .filter(({ length }) => length > 1)
    .map(withoutRegionalTwins)
    .sort((a, b) => b.length - a.length)
    .flatMap((group) => group.map(({ check }) => ({ url: check.url, detail: `“${answerOf(check)?.title}”` })));
}

const withoutValues = (key: string): string => key.replace(/=[^&]*/g, '');

/**
 * Whether a sitemap should list a page that it lacks. A query mostly sorts, searches or acts. It makes a page where
 * the sitemap lists others like it, or where it names one at a path that is no page by itself.
 */
function missingFrom(listedKeys: Set<string>): (url: string) => boolean {
  const shapes = new Set([...listedKeys].filter((key) => key.includes('?')).map(withoutValues));
  return (url) => {
    const key = pageKey(url);
    if (listedKeys.has(key) || isNumberedPage(url) || isSignInAddress(url)) return false;
    if (!key.includes('?') || shapes.has(withoutValues(key))) return true;
    return hasPageId(new URL(url)) && !listedKeys.has(withoutQuery(key));
  };
}

/** Keeps the first spelling of each page, without parameters that only track. */
const oncePerPage = (instances: Instance[]): Instance[] =>
  [...Map.groupBy(instances, ({ url }) => pageKey(url)).values()]
    .flatMap((spellings) => spellings.slice(0, 1))
    .map((instance) => ({ ...instance, url: withoutTracking(instance.url) }));

export async function auditFindings(store: Store, listing: Listing, pages: CheckedPages): Promise<AuditFindings> {
  const checks = pages.all();
  const { table, records } = listing;
  const byId = new Map(checks.map((check) => [table.tally.urls.find(check.url), check]));
  const inSitemaps = checks.length ? select(table, [showing('all'), ofSitemaps]) : new Uint32Array();
  const rows = inSitemaps.filter((row) => byId.has(table.idOf(row)));
  const listed = rowRefsIn({ segments: [{ listing, rows }], noteGroups: [] }, 0, rows.length).map(
    (row): ListedPage => ({ ...row, check: byId.get(row.block.ids[row.at] ?? -1) as PageCheck }),
  );
  const indexable = listed.filter(({ check }) => isIndexable(check));
  const inbound = await pages.inbound();
  const linkedTo = (check: PageCheck): Instance => ({ url: check.url, linked: inbound.get(linkId(check.url)) });

  const known = new Set(listed.map(({ check }) => check));
  const others = hasAllSitemaps(records)
    ? checks.filter((check) => !known.has(check) && isIndexable(check) && check.links)
    : [];
  const isMissing = missingFrom(
    new Set(others.length ? Array.from(inSitemaps, (row) => pageKey(table.urlOf(row))) : []),
  );
  const mostLinked = (a: Instance, b: Instance): number => (b.linked?.count ?? 0) - (a.linked?.count ?? 0);
  const linksTo = (test: (check: PageCheck) => boolean): Instance[] =>
    checks
      .filter(test)
      .map((check) => ({ ...linkedTo(check), ...answerInstance(check) }))
      .filter(({ linked }) => linked)
      .sort(mostLinked);
  const isUnknown = (check: PageCheck): boolean => !wasChecked(check) || (isUnfollowed(check) && !isBroken(check));
  return {
    'broken-link': linksTo(isBroken),
    'link-unchecked': linksTo((check) => isUnknown(check) && table.tally.urls.find(check.url) < 0),
    'not-in-sitemap': oncePerPage(
      others
        .filter(({ url }) => bareHost(url) === bareHost(records.scan.origin) && isMissing(url))
        .map(linkedTo)
        .sort(mostLinked),
    ),
    'orphan-page': pages.sawAllLinks ? orphans(indexable, checks, inbound) : [],
    'no-link-found': withoutKnownLink(indexable, pages, inbound),
    'lastmod-mismatch': indexable.flatMap((page) => wrongDate(page, records.scan.startedAt)),
    'hreflang-mismatch': await wrongAlternates(store, indexable),
    'duplicate-title': sharedTitles(listing, indexable),
  };
}
