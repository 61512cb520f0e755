import { MAX_ROBOTS_BYTES } from '@/lib/model/limits';
import { type RobotsRecord, type RobotsStatus, rulesText } from '@/lib/model/scan';
import { decode } from '@/lib/read/bytes/text';

// A warning printed before real rules is no page; a page that quotes rules is.
const isPage = (text: string): boolean =>
  /^\s*</.test(text) && /<(?:!doctype html|html|body)/i.test(text.slice(0, 2048));

/** What an answer means for a crawler, by RFC 9309. `bytes` may be longer than the limit. */
export function robotsStatus(status: number, bytes: Uint8Array): RobotsStatus {
  if (status >= 500 || status === 429) return { kind: 'http-error', status };
  const truncated = bytes.length > MAX_ROBOTS_BYTES;
  const text = decode(bytes.subarray(0, MAX_ROBOTS_BYTES));
  if (status >= 300 || isPage(text)) return { kind: 'no-rules', status };
  // Half a rule would block more than the whole one.
  const end = truncated ? Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1 : text.length;
  return { kind: 'rules', text: text.slice(0, end), truncated };
}

/** The texts of the robots.txt files that could be read, by origin. */
export function textsByOrigin(records: RobotsRecord[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { origin, status } of records) {
    const text = rulesText(status);
    if (text !== undefined) texts.set(origin, text);
  }
  return texts;
}
