// Whether a site has an llms.txt. It is requested only when the user asks, and adds no rows.

import type { HttpClient } from '@/lib/http/client';
import { PAST_SCAN_MS } from '@/lib/model/limits';
import { isLocalScan, rulesText, type Scan } from '@/lib/model/scan';
import { isAbsent, isGoneCode } from '@/lib/model/status';
import { decode } from '@/lib/read/bytes/text';
import { wallIn } from '@/lib/read/page/wall';
import { heldByRobots } from '@/lib/read/robots/gate';
import type { Store } from '@/lib/store/store';
import { pagePace } from './job';

const HEAD_BYTES = 4096;

const addressOf = ({ origin }: Scan): string => `${origin}/llms.txt`;

/** From this scan's feeds, or from the last time that the site was asked. */
export async function knownLlms(store: Store, scanId: number): Promise<boolean | undefined> {
  const records = await store.records(scanId);
  const file = records?.files.find(({ url }) => url === addressOf(records.scan));
  if (file?.content || (file && file.status.kind === 'http-error' && isAbsent(file.status)))
    return file.content !== undefined;
  const { llms } = records ? await store.site(records.scan.origin) : {};
  return llms && Date.now() - llms.at < PAST_SCAN_MS ? llms.found : undefined;
}

export async function askLlms(store: Store, http: HttpClient, scanId: number): Promise<boolean | 'failed'> {
  const records = await store.records(scanId);
  const robots = records?.robots?.find(({ origin }) => origin === records.scan.origin)?.status;
  if (!records || !robots || heldByRobots(robots, addressOf(records.scan))) return 'failed';
  const options = {
    signal: new AbortController().signal,
    pace: pagePace(rulesText(robots) ?? ''),
    local: isLocalScan(records.scan),
    cookies: false,
  };
  const found = await http.get(addressOf(records.scan), options, async ({ status, challenge, body }) => {
    if (challenge || status >= 300) return isGoneCode(status) ? false : undefined;
    const text = decode(await body.head(HEAD_BYTES));
    return wallIn(text) ? undefined : /^\s*[^<\s]/.test(text);
  });
  if (typeof found !== 'boolean') return 'failed';
  await store.updateSite(records.scan.origin, { llms: { found, at: Date.now() } });
  return found;
}
