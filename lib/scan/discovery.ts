// Where a scan looks for sitemaps, and in which order.

import { contentOf, type FileRecord } from '@/lib/model/file';
import { MAX_GUESSES } from '@/lib/model/limits';
import { rulesText } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import type { FileStatus } from '@/lib/model/status';
import { asksForLess, STATUSES, waitsForAccess } from '@/lib/model/status';
import { heldByRobots } from '@/lib/read/robots/gate';
import type { Job } from './job';
import type { Ledger } from './ledger';
import { addDeclared, fetchRobots } from './read-robots';

const USUAL_PATHS = ['/sitemap.xml', '/sitemap_index.xml', '/wp-sitemap.xml', '/sitemap-index.xml'];
const PLATFORM_PATHS = [
  '/sitemap.xml.gz',
  '/sitemap.txt',
  '/sitemap/sitemap.xml',
  '/1_index_sitemap.xml',
  '/xmlsitemap.php',
  '/sitemap/sitemap-index.xml',
  '/sitemap',
];
const MAX_SECTION_DEPTH = 2;

/** Reads the site's robots.txt, and queues what it and the open tab name, in one transaction. */
export async function discover(job: Job): Promise<void> {
  const { ledger } = job;
  const { origin, target } = ledger.scan;
  const { status, origins } = await fetchRobots(job, origin);
  const text = rulesText(status);
  const files: FileRecord[][] = [addDeclared(ledger, status)];
  if (target.kind === 'sitemap') files.push(ledger.add(target.url, 'user'));
  if (target.kind === 'site') {
    if (target.isSitemap) files.push(ledger.add(target.url, 'tab'));
    if (text !== undefined) files.push(...target.links.map((url) => ledger.add(url, 'link')));
  }
  await ledger.commit({
    robots: origins.map((each) => ({ scanId: ledger.scan.id, origin: each, status })),
    files: files.flat(),
  });
}

/** The usual places, with those of the open page's section: /docs/ and /docs/guide/ for /docs/guide/intro. */
function guessesFor(pageUrl: string): string[] {
  const { origin, pathname } = new URL(pageUrl);
  const segments = pathname.split('/').filter(Boolean);
  const isFolder = pathname.endsWith('/') || (segments.length === 1 && !pathname.includes('.'));
  const folders = segments.slice(0, Math.min(MAX_SECTION_DEPTH, segments.length - (isFolder ? 0 : 1)));
  const sections = folders.map((_, at) => `/${folders.slice(0, at + 1).join('/')}/sitemap.xml`);
  return [...new Set([...USUAL_PATHS, ...sections, ...PLATFORM_PATHS])]
    .slice(0, MAX_GUESSES)
    .map((path) => origin + path);
}

const endsGuessing = (status: FileStatus): boolean =>
  status.kind === 'http-error' ? asksForLess(status.status) : STATUSES[status.kind].endsGuessing === true;

/** Records the next place to look, when all else gave no sitemap. Gives nothing once looking is over. */
export function nextGuess(ledger: Ledger): FileRecord[] {
  const { origin, target } = ledger.scan;
  const robots = ledger.robotsAt(origin);
  const isEnough = (file: FileRecord): boolean =>
    contentOf(file) !== undefined ||
    (file.via === 'guess' ? !file.guessAgain && endsGuessing(file.status) : waitsForAccess(file.status));
  if (
    target.kind !== 'site' ||
    !robots ||
    rulesText(robots) === undefined ||
    ledger.files.some((file) => isSitemap(file) && isEnough(file))
  )
    return [];
  const again = ledger.files.find(({ guessAgain }) => guessAgain);
  if (again) return ledger.mark([Object.assign(again, { guessAgain: undefined })], { kind: 'queued' });
  const url = guessesFor(target.url).find((guess) => !ledger.find(guess));
  if (!url) return [];
  return ledger.add(url, 'guess', { status: heldByRobots(robots, url) ?? { kind: 'queued' } });
}
