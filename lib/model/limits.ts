// The limits of scans, requests and storage. docs/reference/limits.md lists them for users.

const KIB = 1024;
const MIB = 1024 * KIB;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

/** A scan pauses at its budget until the user shows more interest. An open popup has that of the panel. */
export const BUDGETS = {
  popup: { files: 10, urls: 100_000 },
  panel: { files: 1000, urls: 2_000_000 },
  full: { files: Number.POSITIVE_INFINITY, urls: Number.POSITIVE_INFINITY },
} as const;

export const MAX_SCAN_URLS = 5_000_000;
export const MAX_SCAN_FILES = 50_000;
export const MAX_INDEX_DEPTH = 5;
export const MAX_GUESSES = 12;
export const MAX_FOLDERS_GUESSED = 4;
/** After so many pages among an index's children, and no sitemap, their like are not requested. */
export const PAGES_IN_INDEX = 3;
/** How often a file is started before it is blamed for the worker's death. */
export const MAX_FILE_TRIES = 3;
/** A toolbar click shows a scan this young instead of starting another. */
export const RECENT_SCAN_MS = 10 * MINUTE;
/** After this long at rest, looking at a scan no longer makes it read on. */
export const PAST_SCAN_MS = DAY;

export const MAX_FILE_BYTES = 100 * MIB;
export const MAX_ENTRY_CHARS = 2 * MIB;
/** How much may stand before the root element. */
export const MAX_PROLOG_CHARS = 256 * KIB;
/** All files of the user's zip or workbook together. */
export const MAX_UNPACKED_BYTES = 500 * MIB;
export const MAX_GZIP_LAYERS = 3;
export const MAX_ROBOTS_BYTES = 500 * KIB;
/** Wildcard rules without four characters in a row of their own. Each must be tried on every URL. */
export const MAX_ALIKE_RULES = 500;

/** The protocol's own bounds. Passing them is a finding, not a failure. */
export const PROTOCOL_ENTRIES = 50_000;
export const PROTOCOL_BYTES = 50 * MIB;
export const PROTOCOL_URL_CHARS = 2048;
/** Google's, for one news sitemap and for one entry. */
export const MOST_NEWS = 1000;
export const MOST_NEWS_DAYS = 2;
export const MOST_IMAGES = 1000;
export const SITEMAP_NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';
/** Excel's, without the header. */
export const SHEET_ROWS = 1_048_575;
/** The longest text in one of Excel's cells. */
export const CELL_CHARS = 32_767;
export const DEFAULT_BATCH = 50;

export const HEADERS_TIMEOUT_MS = 25 * SECOND;
export const SILENCE_TIMEOUT_MS = 30 * SECOND;
/** A server that sends less than this within SILENCE_TIMEOUT_MS of waiting is trickling. */
export const MIN_BYTES_PER_WAIT = 8 * KIB;
export const MAX_BODY_WAIT_MS = 10 * MINUTE;

export const REQUESTS_AT_ONCE = 2;
export const UNPACED_REQUESTS = 30;
/** Four a second, with room for the network's jitter. */
export const REQUEST_GAP_MS = 260;
export const GENTLE_GAP_MS = SECOND;
export const MAX_CRAWL_DELAY_MS = MINUTE;
export const MAX_RETRIES = 2;
/** A longer Retry-After pauses the scan instead of holding a request. */
export const MAX_RETRY_WAIT_MS = MINUTE;
export const REFUSALS_BEFORE_PAUSE = 3;

export const STORAGE_BUDGET_BYTES = 1024 * MIB;
export const MAX_SCANS_PER_SITE = 20;

export const DEFAULT_CRAWL = { levels: 2, pages: 200 };
export const MAX_CRAWL_LEVELS = 10;
export const MAX_CRAWL_PAGES = 2000;
export const MAX_PAGE_BYTES = 5 * MIB;
/** How many pages beyond the listed ones an audit reads. */
export const MAX_LINKED_PAGES = 50_000;
export const MAX_FEED_BYTES = 16 * MIB;
/** The page pace on a site that the user has said is their own. */
export const OWN_SITE_GAP_MS = REQUEST_GAP_MS;
export const CHECK_WITHOUT_ASKING = 100;
export const ARCHIVE_ROWS = 500;
export const ARCHIVE_TIMEOUT_MS = MINUTE;
/** About 24 requests a minute, which other clients of the Wayback Machine keep to. */
export const ARCHIVE_GAP_MS = 2.5 * SECOND;

export const MAX_SITES = 200;
/** For each site. The oldest make room. */
export const MAX_LOG_ENTRIES = 50_000;
/** For the table of sites, and for watches that are due together. */
export const SITES_AT_ONCE = 4;
/** A site that has taken this long makes room for the next, up to MAX_SITES_AT_ONCE. */
export const SLOW_SITE_MS = 5 * SECOND;
export const MAX_SITES_AT_ONCE = 16;
export const LONG_RUN_MS = 10 * MINUTE;
