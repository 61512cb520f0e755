// Hands pages, one at a time, to a host that has a DOM. A host that hangs or dies costs one page, and is replaced.

import { serial } from '@/lib/model/async';
import { SECOND } from '@/lib/model/limits';
import type { ContentRequest, PageContent } from './content';

const TIME_LIMIT_MS = 15 * SECOND;

export interface DomHost {
  read(request: ContentRequest): Promise<PageContent>;
  close(): Promise<void>;
}

/** Gives nothing where the page could not be parsed in time. */
export type ContentReader = (request: ContentRequest) => Promise<PageContent | undefined>;

const TOO_SLOW = new Error('The page was not parsed in time.');

export function contentReader(
  startHost: () => Promise<DomHost>,
  warn: (error: unknown) => void,
  limitMs = TIME_LIMIT_MS,
): ContentReader {
  const enqueue = serial();
  let host: Promise<DomHost> | undefined;
  return (request) =>
    enqueue(async () => {
      host ??= startHost();
      const used = host;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const limit = new Promise<never>((_resolve, reject) => {
        timer = setTimeout(reject, limitMs, TOO_SLOW);
      });
      try {
        return await Promise.race([used.then(({ read }) => read(request)), limit]);
      } catch (error) {
        warn(error);
        host = undefined;
        used.then(({ close }) => close()).catch(warn);
        return undefined;
      } finally {
        clearTimeout(timer);
      }
    });
}
