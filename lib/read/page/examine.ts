// What an answer says about its page. It only computes, so it can run in the second thread.

import { isSameAddress } from '@/lib/address/same-page';
import { webUrl } from '@/lib/address/url';
import type { CheckOutcome } from '@/lib/model/page-check';
import { decode } from '@/lib/read/bytes/text';
import { directivesOf } from './directives';
import { factsOf } from './facts';
import { isHtmlType, type Link, readPage, refreshRedirect } from './html';
import { asMissingPage, type MissingPage, standInOf } from './stand-in';
import { wallIn } from './wall';

export interface Received {
  url: string;
  finalUrl: string;
  redirected: boolean;
  status: number;
  headers: Record<string, string>;
  /** Empty unless it is HTML. */
  bytes: Uint8Array;
}

export interface Examined {
  /** Its facts are those of the page at `finalUrl`. */
  outcome: CheckOutcome;
  /** Undefined where it is no HTML page. */
  links?: Link[];
}

const textOf = ({ bytes, headers }: Received): string => decode(bytes, headers['content-type']);

export const examineMissing = (received: Received): MissingPage =>
  asMissingPage(readPage(textOf(received), received.finalUrl), received.url, received.finalUrl);

export function examine({ received, missing }: { received: Received; missing: MissingPage | undefined }): Examined {
  const { url, finalUrl, redirected, status, headers } = received;
  const html = textOf(received);
  const page = status < 300 && isHtmlType(headers['content-type'] ?? null) ? readPage(html, finalUrl) : undefined;
  const standIn = page
    ? standInOf(page, html, { url, finalUrl, missing })
    : wallIn(html) === 'challenge'
      ? 'challenge'
      : undefined;
  if (standIn === 'challenge') return { outcome: { kind: standIn, status } };
  const elsewhere = (address: string | undefined): string | undefined => {
    const target = address && webUrl(address, finalUrl)?.href;
    return target && !isSameAddress(target, finalUrl) ? target : undefined;
  };
  const header = directivesOf(headers['x-robots-tag'] ?? null);
  const refresh = page && refreshRedirect(page, headers.refresh ?? null, finalUrl);
  const nofollow = header.nofollow || page?.nofollow === true;
  return {
    outcome: {
      kind: 'answered',
      status,
      finalUrl: refresh ?? finalUrl,
      redirected: redirected || refresh !== undefined,
      noindex: page?.noindex === true || header.noindex,
      canonical:
        elsewhere(page?.canonical) ?? elsewhere(/<([^>]+)>[^,<]*rel\s*=\s*"?canonical/i.exec(headers.link ?? '')?.[1]),
      ...(refresh ? { refresh: true } : { ...(standIn && { standIn }), ...(page && factsOf(page)) }),
    },
    links: page?.links.map((link) => ({ ...link, nofollow: link.nofollow || nofollow })),
  };
}
