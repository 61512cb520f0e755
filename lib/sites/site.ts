// What is kept of a site beyond its scans. Every scanned site has such a record, and those that are `listed` are the table.

import type { BlindSpot } from '@/lib/compare/coverage';
import type { Cause } from '@/lib/model/cause';
import type { Stamp } from '@/lib/model/date';
import type { Corrections, ScanState, Target } from '@/lib/model/scan';
import type { Tally } from './log';
import type { Watch } from './watch';

/** A scan in the few figures of a row, which spare the table all of its URLs. */
export interface Figures {
  scanId: number;
  /** The scan's `updatedAt` when these were worked out. */
  at: number;
  state: ScanState;
  isWhole: boolean;
  cause?: Cause;
  sitemap?: string;
  /** Absent without a list. */
  list?: { urls: number; blocked: number; isElsewhere: boolean; newest: Stamp; errors: number; warnings: number };
  /** How much of the list, or else of the home page, AI crawlers may read; and those that may read none. */
  ai?: { share: 'all' | 'some' | 'none'; barred: string[] };
}

/** Where the log stands: at the newest scan that it knows. That scan's page of the log is rewritten while the scan changes. */
export interface Journal {
  scanId: number;
  /** The scan as it was when it was logged. */
  stamp: string;
  /** The number of its page in the log. */
  page: number;
  previousId?: number;
  /** The baseline that it is compared with, and that one's page. Absent for the first scan with a list. */
  against?: { scanId: number; page: number };
  /** It is the baseline of the next scan. */
  isBaseline: boolean;
  /** The user has said to go on without the files that it lacks. */
  accepted?: boolean;
  /** A stamp whose logging began with the watch's regular expression, and never ended. */
  tried?: string;
}

/** The newest scan may lack pages that the site still lists. */
export interface Gap {
  blindSpot: BlindSpot;
  /** The scan is whole in itself, so it can become the baseline. */
  acceptable: boolean;
  seen: boolean;
  /** A notification has told of it. */
  told?: boolean;
}

export interface TrackedSite {
  origin: string;
  target: Target;
  corrections?: Corrections;
  listed: boolean;
  watch?: Watch;
  /** A run waits for its turn. */
  queued?: 'click' | 'alarm';
  /** `untried` are other spellings of a pasted site, for the case that this one does not answer. */
  run?: { scanId: number; cause: 'click' | 'alarm'; startedAt: number; untried?: string[] };
  journal?: Journal;
  /** Pairs of scans whose differences were unseen before the site had a log. */
  backlog?: { scanId: number; againstId?: number }[];
  figures?: Figures;
  gap?: Gap;
  /** The sums of the log, the oldest first. */
  tallies: Tally[];
  /** The size of its last whole lists. */
  trend: { at: number; urls: number }[];
  /** All changes up to this time were on screen, or in a saved digest. */
  seenAt: number;
}

export const newSite = (origin: string, target: Target): TrackedSite => ({
  origin,
  target,
  listed: false,
  tallies: [],
  trend: [],
  seenAt: 0,
});

export const stateOf = ({ queued, run, figures }: TrackedSite): ScanState | 'queued' =>
  run ? 'running' : queued ? 'queued' : (figures?.state ?? 'paused');

/** The scans that must be kept. */
export const scansOf = ({ listed, journal, run, backlog = [] }: TrackedSite): (number | undefined)[] => [
  run?.scanId,
  ...(listed ? [journal?.scanId, journal?.previousId, journal?.against?.scanId] : []),
  ...backlog.flatMap(({ scanId, againstId }) => [scanId, againstId]),
];
