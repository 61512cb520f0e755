// An element as GitHub's Markdown. The result holds no HTML but a table cell's <br>, and links only to the web and mail.

import { strikethrough, tables } from '@joplin/turndown-plugin-gfm';
import TurndownService from 'turndown';
import { linkTarget } from '@/lib/model/markdown';

const MAX_COLUMN_SPAN = 50;

const service = new TurndownService({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
  hr: '---',
});
const escapeMarkdown = service.escape.bind(service);
service.escape = (text) => escapeMarkdown(text).replace(/<(?=[a-z/!?]|$)/gi, '\\<');
service.use([tables, strikethrough]);

service.addRule('link', {
  filter: 'a',
  replacement(content, link) {
    const [address, label] = [link.getAttribute('href') ?? '', content.trim()];
    const isLink = label && !label.includes('\n\n') && /^(?:https?|mailto|tel):/.test(address);
    return isLink ? `[${label}](${linkTarget(address)})` : content;
  },
});

service.addRule('image', {
  filter: 'img',
  replacement(_content, image) {
    const address = image.getAttribute('src') ?? '';
    const label = service.escape((image.getAttribute('alt') ?? '').replace(/\s+/g, ' ').trim());
    return /^https?:\S+$/.test(address) ? `![${label}](${linkTarget(address)})` : '';
  },
});

function rename(element: Element, name: string): Element {
  const renamed = element.ownerDocument.createElement(name);
  renamed.append(...Array.from(element.childNodes));
  element.replaceWith(renamed);
  return renamed;
}

/** The plugin would keep a table as HTML if its cells hold blocks, and writes a caption unescaped. */
function simplifyTable(table: HTMLTableElement): void {
  const each = (selector: string): Element[] => Array.from(table.querySelectorAll(selector));
  for (const caption of each('caption')) table.before(rename(caption, 'p'));
  const isLayout = table.querySelector('table, pre, h1, h2, h3') || table.rows.length < 2;
  if (isLayout) {
    const parts = each('thead, tbody, tfoot, tr, th, td').filter((part) => part.closest('table') === table);
    for (const part of [...parts, table]) rename(part, 'div');
    return;
  }
  for (const block of each('ul, ol, li, h4, h5, h6, hr, blockquote')) rename(block, 'div');
  for (const cell of each('[colspan]'))
    if (Number(cell.getAttribute('colspan')) > MAX_COLUMN_SPAN) cell.removeAttribute('colspan');
}

/** Changes the element. */
export function toMarkdown(element: HTMLElement): string {
  for (const table of Array.from(element.querySelectorAll('table'))) simplifyTable(table);
  return service.turndown(element);
}
