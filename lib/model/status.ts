// What can become of a file, and what each outcome means.

const BODY_FAILURES = ['connection', 'silence', 'trickle'] as const;
export const CUT_CAUSES = [
  ...BODY_FAILURES,
  'unclosed',
  'gzip',
  'file-size',
  'entry-size',
  'scan-urls',
  'scan-files',
  'pages',
] as const;
export type BodyFailure = (typeof BODY_FAILURES)[number];
export type CutCause = (typeof CUT_CAUSES)[number];

/** Why a request gave no answer to read. */
export type RequestFailure =
  | { kind: 'needs-access'; host: string }
  /** The browser hides where a redirect leads until it may read that host. */
  | { kind: 'redirect-needs-access'; host: string; beyondSite: boolean }
  | { kind: 'redirect-failed' }
  | { kind: 'local-address' }
  | { kind: 'unreachable' }
  | { kind: 'timeout' }
  | { kind: 'offline' };

export type Refusal =
  | { kind: 'http-error'; status: number; retryAt?: number }
  | { kind: 'challenge'; status: number }
  | { kind: 'sign-in'; status: number };

export type FileStatus =
  | { kind: 'queued' }
  | { kind: 'reading' }
  | { kind: 'read' }
  | { kind: 'cut'; cause: CutCause }
  /** Older than the day limit, by its date in the index. */
  | { kind: 'skipped' }
  /** The user chose not to read it. */
  | { kind: 'unticked' }
  /** `page` is what the page at the end of a redirect shows: that nothing was found, or a password field. */
  | { kind: 'not-sitemap'; body: 'html' | 'empty' | 'other'; page?: 'not-found' | 'password' }
  /** Redirects to a file that the scan already has. */
  | { kind: 'duplicate' }
  | { kind: 'disallowed' }
  | { kind: 'robots-failed'; host: string }
  | { kind: 'invalid-address' }
  | { kind: 'limit'; limit: 'depth' | 'scan-urls' }
  | { kind: 'crashed' }
  /** A server's error message under a status that says all is well. */
  | { kind: 'error-page' }
  /** A page that redirects to another origin. */
  | { kind: 'left-site' }
  /** A failed request to an archive, which the user has since exchanged for another. */
  | { kind: 'replaced' }
  /** A CDX server answered with something else than its table. */
  | { kind: 'bad-reply' }
  /** Not requested: others like it in its index were pages. */
  | { kind: 'like-page' }
  /** An index's entry that now stands in the list as a page. */
  | { kind: 'as-page' }
  | RequestFailure
  | Refusal;

interface StatusFacts {
  /** `left` is out by choice, and `void` stands for a file that the scan has under another record. */
  stage: 'pending' | 'read' | 'left' | 'waiting' | 'void' | 'failed';
  /** What a failure says about the address. Only `absent` is evidence that no sitemap is there. */
  means?: Meaning;
  /** Asking again would end the same way. */
  final?: true;
  /** Nothing was sent to the address. */
  unsent?: true;
  /** The user can still decide whether it is read. */
  tickable?: true;
  /** More guesses would only pester the server, or wait in vain. */
  endsGuessing?: true;
}

/** `unusable` is an address that nobody could request. */
export type Meaning = 'absent' | 'refused' | 'down' | 'forbidden' | 'unusable';

export const STATUSES: Record<FileStatus['kind'], StatusFacts> = {
  queued: { stage: 'pending', unsent: true, tickable: true },
  reading: { stage: 'pending' },
  read: { stage: 'read' },
  skipped: { stage: 'left', unsent: true, tickable: true },
  unticked: { stage: 'left', unsent: true, tickable: true },
  'needs-access': { stage: 'waiting', endsGuessing: true, unsent: true, tickable: true },
  'redirect-needs-access': { stage: 'waiting' },
  duplicate: { stage: 'void' },
  replaced: { stage: 'void' },
  'as-page': { stage: 'void', unsent: true },
  'like-page': { stage: 'failed', unsent: true, means: 'absent' },
  'sign-in': { stage: 'failed', means: 'refused' },
  cut: { stage: 'failed' },
  crashed: { stage: 'failed' },
  'bad-reply': { stage: 'failed' },
  'error-page': { stage: 'failed', means: 'down' },
  limit: { stage: 'failed', final: true, unsent: true },
  'not-sitemap': { stage: 'failed', means: 'absent' },
  'left-site': { stage: 'failed', means: 'unusable' },
  'invalid-address': { stage: 'failed', means: 'unusable', final: true, unsent: true },
  'local-address': { stage: 'failed', means: 'unusable', unsent: true },
  disallowed: { stage: 'failed', means: 'forbidden', final: true, unsent: true },
  'robots-failed': { stage: 'failed', unsent: true },
  challenge: { stage: 'failed', endsGuessing: true, means: 'refused' },
  /** By its code: see `meaningOf`. */
  'http-error': { stage: 'failed' },
  'redirect-failed': { stage: 'failed', means: 'down' },
  unreachable: { stage: 'failed', means: 'down' },
  timeout: { stage: 'failed', endsGuessing: true, means: 'down' },
  offline: { stage: 'failed', means: 'down' },
};

export const isGoneCode = (code: number): boolean => code === 404 || code === 410;

/** The codes with which a server asks for fewer requests. */
export const isRateLimited = (code: number | undefined): boolean => code === 429 || code === 503;

export function meaningOf(status: FileStatus): Meaning | undefined {
  if (status.kind !== 'http-error') return STATUSES[status.kind].means;
  return isGoneCode(status.status) ? 'absent' : status.status >= 400 && status.status < 500 ? 'refused' : 'down';
}

export const isAbsent = (status: FileStatus): boolean => meaningOf(status) === 'absent';
export const isRefusal = (status: FileStatus): status is Refusal => meaningOf(status) === 'refused';

export type AccessNeed = Extract<RequestFailure, { host: string }>;

export const waitsForAccess = (status: { kind: string }): status is AccessNeed =>
  STATUSES[status.kind as FileStatus['kind']]?.stage === 'waiting';

export const endsGuessing = (status: FileStatus): boolean =>
  status.kind === 'http-error' ? isRateLimited(status.status) : STATUSES[status.kind].endsGuessing === true;
