// What only a DOM can tell of a page. A document from DOMParser runs no script and requests nothing.

import { mainText } from './main-text';
import { toMarkdown } from './markdown';

export interface ContentRequest {
  html: string;
  url: string;
  wantsText: boolean;
}

export interface PageContent {
  /** Absent where it was not wanted, or the page has none. */
  markdown?: string;
}

/** Long addresses, made absolute, can make a text far larger than its page. */
const MAX_TEXT_CHARS = 2_000_000;

/** Changes the document. */
function markdownOf(document: Document, url: string): string | undefined {
  const main = mainText(document, url);
  const markdown = main && toMarkdown(main);
  return markdown && markdown.length <= MAX_TEXT_CHARS ? markdown : undefined;
}

export function readContent({ html, url, wantsText }: ContentRequest): PageContent {
  const document = new DOMParser().parseFromString(html, 'text/html');
  return { markdown: wantsText ? markdownOf(document, url) : undefined };
}
