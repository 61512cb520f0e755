import { isSameAddress } from '@/lib/address/same-page';
import { webUrl } from '@/lib/address/url';
import type { Answer } from '@/lib/http/client';
import { MAX_CHECKED_BYTES } from '@/lib/model/limits';
import type { CheckOutcome } from '@/lib/model/page-check';
import { decode } from '@/lib/read/bytes/text';
import { directivesOf, isHtmlType, readPage, refreshRedirect } from '@/lib/read/page/html';
import { wallIn } from '@/lib/read/page/wall';

/** What an answer says about its page. A robots `<meta>` counts in the body too, so the page is read to its end. */
export async function outcomeOf({ status, url, redirected, headers, body, challenge }: Answer): Promise<CheckOutcome> {
  const type = headers.get('content-type');
  const html =
    !challenge && isHtmlType(type)
      ? decode((await body.head(MAX_CHECKED_BYTES)).subarray(0, MAX_CHECKED_BYTES), type)
      : '';
  if (challenge || wallIn(html) === 'challenge') return { kind: 'challenge', status };
  // Without all of its text, a page cannot be called indexable.
  if (body.failure && status < 300) return { kind: body.failure === 'connection' ? 'unreachable' : 'timeout' };
  const page = status < 300 ? readPage(html, url) : undefined;
  const elsewhere = (address: string | undefined): string | undefined => {
    const target = address && webUrl(address, url)?.href;
    return target && !isSameAddress(target, url) ? target : undefined;
  };
  const refresh = page && refreshRedirect(page, headers, url);
  return {
    kind: 'answered',
    status,
    finalUrl: refresh ?? url,
    redirected: redirected || refresh !== undefined,
    noindex: page?.noindex === true || directivesOf(headers.get('x-robots-tag')).noindex,
    canonical:
      elsewhere(page?.canonical) ??
      elsewhere(/<([^>]+)>[^,<]*rel\s*=\s*"?canonical/i.exec(headers.get('link') ?? '')?.[1]),
    // After a redirect, the words are another page's.
    ...(refresh ? { refresh: true } : !redirected && page && { title: page.title, description: page.description }),
  };
}
