// Why a scan has ended without a list, where its state alone does not tell.

import type { Landing } from './landing';
import type { ScanState } from './scan';
import { isRefusal } from './status';
import type { Summary } from './summary';

export interface Cause {
  kind: 'moved' | 'redirected' | 'sign-in' | 'challenge' | 'refused' | 'limiting' | 'down' | 'forbidden' | 'no-answer';
  /** The HTTP status that shows it. */
  status?: number;
  /** The page at which every request ends. */
  url?: string;
}

const LANDINGS: Record<Landing['kind'], Cause['kind']> = {
  elsewhere: 'moved',
  page: 'redirected',
  'sign-in': 'sign-in',
};

/** robots.txt closes a site by its rules. Where it only fails, the site is down or asks for fewer requests. */
export function causeOf(state: ScanState, { scan, robots, landing, refusal }: Summary): Cause | undefined {
  if (state === 'refused') {
    if (landing) return { kind: LANDINGS[landing.kind], url: landing.url };
    return refusal && { kind: refusal.kind === 'http-error' ? 'refused' : refusal.kind, status: refusal.status };
  }
  if (state === 'closed')
    return robots?.kind === 'http-error'
      ? { kind: isRefusal({ kind: 'http-error', status: robots.status }) ? 'limiting' : 'down', status: robots.status }
      : { kind: 'forbidden' };
  const isSilent = robots && robots.kind !== 'rules' && robots.kind !== 'no-rules' && !scan.halt;
  return state === 'error' && isSilent ? { kind: 'no-answer' } : undefined;
}
