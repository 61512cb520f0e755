// The shop's journal: a site without a sitemap, for trying the other ways to find URLs.
import type { Site } from '../support/site';
import { daysAgo, numbered } from '../support/sitemaps';
import { STYLE } from './pages';

const POSTS = ['/posts/trimming-a-wick', '/posts/brass-or-copper', '/posts/a-lamp-for-the-hall'];
const MONTHS = numbered('/calendar/2026/', 12);
const ANNOUNCED = `<link rel="alternate" type="application/rss+xml" href="/posts.rss">
<link rel="alternate" type="application/feed+json" href="/notes.json">`;
const HINT = `<aside>This site has no sitemap. Click <strong>Sitemap Lantern</strong> in the toolbar, open the panel
and try the other ways to find URLs.</aside>`;

const titleOf = (path: string): string => path.slice(1).replace(/[/-]/g, ' ') || 'Workshop Journal';
const links = (paths: string[]): string =>
  `<ul>${paths.map((path) => `<li><a href="${path}">${titleOf(path)}</a></li>`).join('')}</ul>`;

const page = (path: string, body = '', head = ''): string => `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>${titleOf(path)}</title>${head}<style>${STYLE}</style>
<nav><a href="/"><strong>Workshop Journal</strong></a><a href="/overview">Sitemap</a></nav>
<main><h1>${titleOf(path)}</h1>${body}</main></html>`;

const HOME = `${HINT}${links([...POSTS.slice(0, 1), '/calendar', '/thanks', '/drafts/next'])}
<a href="/sign-in" rel="nofollow">Sign in</a><a href="/unseen" hidden>Unseen</a>`;

/** Makes `site` the journal. Each source finds something there that the others miss. */
export function serveJournal(site: Site): void {
  const items = POSTS.map(
    (path, at) =>
      `<item><link>${site.url(path)}</link><pubDate>${new Date(daysAgo(at * 7)).toUTCString()}</pubDate></item>`,
  );
  const plain = [...POSTS, ...MONTHS, '/notes/glue', '/guide', '/imprint', '/drafts/next', '/sign-in', '/unseen'];
  site.serve({
    ...Object.fromEntries(plain.map((path) => [path, page(path)])),
    '/robots.txt': 'User-agent: *\nDisallow: /drafts/\n',
    '/': page('/', HOME, ANNOUNCED),
    '/overview': page('/overview', links([...POSTS.slice(0, 2), '/imprint'])),
    '/calendar': page('/calendar', links(MONTHS)),
    '/thanks': page('/thanks', '', '<meta name="robots" content="noindex">'),
    '/posts.rss': {
      headers: { 'content-type': 'application/rss+xml' },
      body: `<?xml version="1.0"?><rss version="2.0"><channel><title>Posts</title>${items.join('')}</channel></rss>`,
    },
    '/notes.json': {
      headers: { 'content-type': 'application/feed+json' },
      body: JSON.stringify({
        version: 'https://jsonfeed.org/version/1.1',
        title: 'Notes',
        items: [{ id: '1', url: site.url('/notes/glue'), date_published: daysAgo(3) }],
      }),
    },
    '/llms.txt': '# Workshop Journal\n\n- [Guide](/guide): how to care for a lamp\n',
  });
}
