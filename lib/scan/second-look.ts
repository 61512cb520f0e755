// The sitemap that a site declares is often not the whole story. When all known files are read or wait, a few more
// addresses are tried, unless a full sitemap lists the open page and its translations. What they give is remembered
// for the site.

import { originOf } from '@/lib/address/url';
import { type FileRecord, isFeed, stageOf } from '@/lib/model/file';
import { PAST_SCAN_MS } from '@/lib/model/limits';
import { isTargetPending, rulesText, type Scan } from '@/lib/model/scan';
import { aboutVia, isSitemap, type OpenPage } from '@/lib/model/source';
import { endsGuessing, isAbsent } from '@/lib/model/status';
import { unreadFiles } from '@/lib/model/whole';
import { heldByRobots } from '@/lib/read/robots/gate';
import { PageSearch } from '@/lib/rows/page-search';
import { foldersOf, pathsInFolders } from './discovery';
import type { Job } from './job';
import type { Ledger } from './ledger';
import { readStoredUrls } from './stored-urls';
import { TranslationSearch } from './translations';

const ROOT_PATHS = ['/sitemap.xml', '/sitemap_index.xml'];

/** Feeds and news sitemaps list only what is recent. */
const isFull = ({ content }: FileRecord): boolean =>
  content !== undefined && content.entries > (content.news ?? 0) && !isFeed(content);

const liesInFolder = (url: string): boolean => new URL(url).pathname.lastIndexOf('/') > 0;

async function listsPage(job: Job, page: OpenPage, files: FileRecord[]): Promise<boolean> {
  if (job.search?.page !== page) job.search = new PageSearch(page);
  await readStoredUrls(job.ledger.store, files, job.search);
  return job.search.isDone;
}

/** Where to look for the open page's translations whose folders hold no listed URL. */
async function translationPaths(job: Job, page: OpenPage, files: FileRecord[]): Promise<string[]> {
  if (job.translations?.page !== page) job.translations = new TranslationSearch(page);
  await readStoredUrls(job.ledger.store, files, job.translations);
  return job.translations.missing.map((folder) => `${folder}sitemap.xml`);
}

function mayLackPages(files: FileRecord[], page: OpenPage, { origin }: Scan): boolean {
  const waitsElsewhere = ({ via, status, url }: FileRecord): boolean =>
    via === 'robots' && status.kind === 'needs-access' && originOf(url) !== origin;
  return (
    !files.some(isFull) ||
    files.some(waitsElsewhere) ||
    foldersOf(page.url).length > 0 ||
    files.every(({ content, url, finalUrl = url }) => !content || liesInFolder(finalUrl))
  );
}

/** Queues what earlier looks have found, or else the next address. Gives nothing once looking is over. */
export async function nextLook(job: Job): Promise<FileRecord[]> {
  const { ledger } = job;
  const { scan } = ledger;
  const robots = ledger.robotsAt(scan.origin);
  if (scan.target.kind !== 'site' || isTargetPending(scan.target) || !robots || rulesText(robots) === undefined)
    return [];
  // Today's files are no part of an old record.
  if (scan.imported || Date.now() - scan.startedAt > PAST_SCAN_MS) return [];
  const isNew = (url: string): boolean => !ledger.find(url);
  const remembered = (await ledger.store.site(scan.origin)).undeclared?.filter(
    (url) => isNew(url) && !heldByRobots(robots, url),
  );
  if (remembered?.length) return remembered.flatMap((url) => ledger.add(url, 'remembered'));

  const page = scan.page ?? scan.target;
  const files = ledger.files.filter(isSitemap);
  const unread = unreadFiles({ files }).filter((file) => !isAbsent(file.status));
  // A file that has failed, or that the user has left out, may hold whatever seems to be missing.
  const isOver =
    unread.some((file) => stageOf(file) !== 'waiting') ||
    files.some((file) => aboutVia(file).word === 'none' && endsGuessing(file.status));
  if (isOver) return [];
  const firstNew = (paths: string[]): string | undefined => paths.map((path) => scan.origin + path).find(isNew);
  const look = (url: string | undefined): FileRecord[] =>
    url ? ledger.add(url, 'look', { status: heldByRobots(robots, url) ?? { kind: 'queued' } }) : [];
  const full = files.filter(isFull);
  const url = firstNew([...pathsInFolders(page.url), ...ROOT_PATHS]);
  if (url && mayLackPages(files, page, scan) && !(await listsPage(job, page, full))) return look(url);
  // A file that waits may list the translations.
  return unread.length ? [] : look(firstNew(await translationPaths(job, page, full)));
}

/** A file is forgotten only once the site has declared it, or has said that it is gone. */
export async function rememberFinds({ scan, files, store }: Ledger): Promise<void> {
  if (scan.target.kind !== 'site') return;
  const { undeclared: before = [] } = await store.site(scan.origin);
  const isFind = ({ via, url, content }: FileRecord): boolean =>
    content !== undefined && (via === 'look' || (via === 'guess' && liesInFolder(url)));
  const isOver = (url: string): boolean =>
    files.some((file) => file.url === url && (aboutVia(file).word === 'declared' || isAbsent(file.status)));
  const undeclared = [...new Set([...before, ...files.filter(isFind).map(({ url }) => url)])].filter(
    (url) => !isOver(url),
  );
  if (undeclared.join() !== before.join()) await store.updateSite(scan.origin, { undeclared });
}
