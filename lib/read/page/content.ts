// What only a DOM can tell of a page. A document from DOMParser runs no script and requests nothing.

import type { OwnColumn } from '@/lib/model/page-facts';
import { mainText } from './main-text';
import { toMarkdown } from './markdown';
import { ownValues } from './own-values';

export interface ContentRequest {
  html: string;
  url: string;
  wantsText: boolean;
  columns?: OwnColumn[];
}

export interface PageContent {
  /** Absent where it was not wanted, or the page has none. */
  markdown?: string;
  own?: Record<string, string>;
}

/** Long addresses, made absolute, can make a text far larger than its page. */
const MAX_TEXT_CHARS = 2_000_000;

/** Changes the document. */
function markdownOf(document: Document, url: string): string | undefined {
  const main = mainText(document, url);
  const markdown = main && toMarkdown(main);
  return markdown && markdown.length <= MAX_TEXT_CHARS ? markdown : undefined;
}

export function readContent({ html, url, wantsText, columns = [] }: ContentRequest): PageContent {
  const document = new DOMParser().parseFromString(html, 'text/html');
  const own = columns.length ? ownValues(document, columns) : undefined;
  return { own, markdown: wantsText ? markdownOf(document, url) : undefined };
}
