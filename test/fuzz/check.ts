// One round of fuzzing. Throws where the reader or the date parser breaks a promise.
import assert from 'node:assert/strict';
import { isWebAddress } from '@/lib/address/url';
import { formatIso, lastMoment, NO_DATE, parseDate } from '@/lib/model/date';
import { read, readPieces, split } from '../unit/read/sitemap/read';
import { SAMPLES } from '../unit/read/sitemap/samples';
import { damagedFile, mutate, seeded } from './mutate';

const FILES = Object.values(SAMPLES);
const DATES = ['2026-03-05T15:00:00.5+01:00', '2024-02-29', '2026-12', 'Thu, 05 Mar 2026 15:00:00 EST'];

export async function check(seed: number): Promise<void> {
  const random = seeded(seed);
  const bytes = damagedFile(FILES[random(FILES.length)] ?? '', random);
  const whole = await read(bytes);
  const sizes = [1 + random(3), 1 + random(30), 1 + random(bytes.length >> 2)];
  assert.deepEqual(await readPieces(split(bytes, sizes)), whole);
  for (const page of whole.pages) assert.ok(isWebAddress(page), `not an address: ${page}`);
  // Stored columns hold one entry a line.
  for (const { url, rawDate, changefreq, priority } of whole.entries)
    assert.doesNotMatch(url + rawDate + changefreq + priority, /[\r\n]/);

  const date = parseDate(mutate(Buffer.from(DATES[random(DATES.length)] ?? ''), random).toString());
  if (date !== NO_DATE) assert.equal(lastMoment(parseDate(formatIso(date))), lastMoment(date));
}
