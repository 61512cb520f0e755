import type { Answer } from '@/lib/http/client';
import { webUrl } from '@/lib/model/address';
import { MAX_HEAD_BYTES } from '@/lib/model/limits';
import type { CheckOutcome } from '@/lib/model/page-check';
import { concat } from '@/lib/read/bytes/stream';
import { decode } from '@/lib/read/bytes/text';
import { directivesOf, isHtmlType, readPage } from '@/lib/read/page/html';
import { isSamePage } from '@/lib/read/robots/canonical';

const END_OF_HEAD = /<\/head\s*>|<body[\s>]/i;
const OVERLAP_CHARS = 16;

/** Stops reading where the head ends. Scripts and comments may quote that tag, so they are left out of the search. */
async function readHead({ body, headers }: Answer): Promise<string> {
  let head: Uint8Array = new Uint8Array();
  let text = '';
  for await (const bytes of body) {
    const piece = bytes.subarray(0, MAX_HEAD_BYTES - head.length);
    const from = Math.max(0, text.length - OVERLAP_CHARS);
    head = concat(head, piece);
    text += new TextDecoder('windows-1252').decode(piece);
    const ended =
      END_OF_HEAD.test(text.slice(from)) &&
      END_OF_HEAD.test(text.replace(/<script[\s>][\s\S]*?(?:<\/script|$)|<!--[\s\S]*?(?:-->|$)/gi, ''));
    if (ended || head.length >= MAX_HEAD_BYTES) break;
  }
  return decode(head, headers.get('content-type'));
}

/** What an answer says about its page. */
export async function outcomeOf(answer: Answer): Promise<CheckOutcome> {
  const { status, url, redirected, headers, body } = answer;
  const page =
    status < 300 && isHtmlType(headers.get('content-type')) ? readPage(await readHead(answer), url) : undefined;
  // Without its head, a page cannot be called indexable.
  if (body.failure) return { kind: body.failure === 'connection' ? 'unreachable' : 'timeout' };
  const linked = /<([^>]+)>[^,<]*rel\s*=\s*"?canonical/i.exec(headers.get('link') ?? '')?.[1];
  const canonical = page?.canonical ?? (linked && webUrl(linked, url)?.href);
  const noindex = page?.noindex === true || directivesOf(headers.get('x-robots-tag')).noindex;
  return {
    kind: 'answered',
    status,
    finalUrl: url,
    redirected,
    noindex,
    canonical: canonical && !isSamePage(canonical, url) ? canonical : undefined,
  };
}
