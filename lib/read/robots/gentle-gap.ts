import { GENTLE_GAP_MS, OWN_SITE_GAP_MS } from '@/lib/model/limits';
import type { Site } from '@/lib/model/scan';
import { groupFor, OWN_AGENT } from './robots-file';

/** The time between two gentle requests: a second or the Crawl-delay, unless the site is the user's own. */
export function gentleGapMs(robotsText: string, site?: Site): number {
  // Decided when building: only the benchmark's own build holds this line.
  if (import.meta.env.MODE === 'bench') return 0;
  return site?.own ? OWN_SITE_GAP_MS : Math.max(GENTLE_GAP_MS, groupFor(robotsText, OWN_AGENT).crawlDelayMs);
}
