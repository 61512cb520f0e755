// Where a scan looks for sitemaps, and in which order.

import { originOf } from '@/lib/address/url';
import { contentOf, type FileRecord } from '@/lib/model/file';
import { isLandingInDoubt } from '@/lib/model/landing';
import { MAX_FOLDERS_GUESSED, MAX_GUESSES } from '@/lib/model/limits';
import { isTargetPending, rulesText } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import { endsGuessing, waitsForAccess } from '@/lib/model/status';
import { heldByRobots } from '@/lib/read/robots/gate';
import type { Job } from './job';
import type { Ledger } from './ledger';
import { addDeclared, fetchRobots } from './read-robots';

// By how often robots.txt files name them. WordPress names its own only where no file stands in the way.
const USUAL_PATHS = [
  '/sitemap.xml',
  '/sitemap_index.xml',
  '/sitemap-index.xml',
  '/sitemapindex.xml',
  '/sitemap.xml.gz',
  '/wp-sitemap.xml',
];
const RARE_PATHS = [
  '/sitemap/sitemap.xml',
  '/sitemap.txt',
  '/sitemap/sitemap-index.xml',
  '/sitemap',
  '/xmlsitemap.php',
];

/** Reads the site's robots.txt, and queues what it and the open tab name, in one transaction. */
export async function discover(job: Job): Promise<void> {
  const { ledger } = job;
  const { origin, target } = ledger.scan;
  const { status, origins } = await fetchRobots(job, origin);
  const text = rulesText(status);
  const files: FileRecord[][] = [addDeclared(ledger, status)];
  if (target.kind === 'sitemap') files.push(ledger.add(target.url, 'user'));
  for (const url of ledger.scan.addedFiles ?? []) files.push(ledger.add(url, 'listed'));
  if (target.kind === 'site') {
    if (target.isSitemap) files.push(ledger.add(target.url, 'tab'));
    if (text !== undefined) files.push(...target.links.map((url) => ledger.add(url, 'link')));
  }
  await ledger.commit({
    robots: origins.map((each) => ({ scanId: ledger.scan.id, origin: each, status })),
    files: files.flat(),
  });
}

/** /docs/ and /docs/guide/ for /docs/guide/intro. */
export function foldersOf(url: string): string[] {
  const { pathname } = new URL(url);
  const segments = pathname.split('/').filter(Boolean);
  const isFolder = pathname.endsWith('/') || (segments.length === 1 && !pathname.includes('.'));
  const folders = segments.slice(0, Math.min(MAX_FOLDERS_GUESSED, segments.length - (isFolder ? 0 : 1)));
  return folders.map((_, at) => `/${folders.slice(0, at + 1).join('/')}/`);
}

export const pathsInFolders = (pageUrl: string): string[] =>
  foldersOf(pageUrl).flatMap((folder, depth) =>
    ['sitemap.xml', ...(depth ? [] : ['sitemap-index.xml', 'sitemap_index.xml'])].map((name) => folder + name),
  );

const guessesFor = (pageUrl: string): string[] =>
  [...new Set([...USUAL_PATHS, ...pathsInFolders(pageUrl), ...RARE_PATHS])]
    .slice(0, MAX_GUESSES)
    .map((path) => originOf(pageUrl) + path);

/** Once a typed address has answered: either the scan is of that file, or it goes on to the site. */
export function decideTyped(ledger: Ledger): FileRecord[] | undefined {
  const { scan } = ledger;
  const file = ledger.find(scan.target.url);
  const robots = ledger.robotsAt(scan.origin);
  if (scan.target.kind !== 'site' || !isTargetPending(scan.target) || !file || !robots || waitsForAccess(file.status))
    return undefined;
  const { url, login } = scan.target;
  scan.target = file.content ? { kind: 'sitemap', url, login } : { ...scan.target, isSitemap: false };
  if (file.content) file.via = 'user';
  return [file, ...addDeclared(ledger, robots)];
}

/** Records the next place to look, when all else gave no sitemap. Gives nothing once looking is over. */
export function nextGuess(ledger: Ledger): FileRecord[] {
  const { origin, target } = ledger.scan;
  const robots = ledger.robotsAt(origin);
  const isEnough = (file: FileRecord): boolean =>
    file.via !== 'remembered' &&
    (contentOf(file) !== undefined ||
      (file.via === 'guess' ? !file.guessAgain && endsGuessing(file.status) : waitsForAccess(file.status)));
  if (
    target.kind !== 'site' ||
    !robots ||
    rulesText(robots) === undefined ||
    ledger.files.some((file) => isSitemap(file) && isEnough(file))
  )
    return [];
  const again = ledger.files.find(({ guessAgain }) => guessAgain);
  if (again) return ledger.mark([Object.assign(again, { guessAgain: undefined })], { kind: 'queued' });
  const home = isLandingInDoubt(ledger) ? [`${origin}/`] : [];
  const url = [...guessesFor(target.url), ...home].find((guess) => !ledger.find(guess));
  if (!url) return [];
  return ledger.add(url, 'guess', { status: heldByRobots(robots, url) ?? { kind: 'queued' } });
}
