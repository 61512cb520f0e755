import type { PageCheck } from './page-check';

/** A page as the server sends it. It has no `html` where the answer was not the page. */
export interface PageSource {
  check: PageCheck;
  html: string | undefined;
}
