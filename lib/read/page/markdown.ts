// An element as GitHub's Markdown. The result holds no HTML but a table cell's <br>, and links only to the web and mail.

import { strikethrough, tables } from '@joplin/turndown-plugin-gfm';
import TurndownService from 'turndown';
import { linkTarget } from '@/lib/model/markdown';

const MAX_COLUMN_SPAN = 50;
/** The ending of an ordinal, or a sign such as ®. */
const MERELY_RAISED = /^(?:st|nd|rd|th|er|re|ème|TM|[^\p{L}\p{N}]*)$/u;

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

// Run together, 10<sup>6</sup> would read 106.
service.addRule('raised', {
  filter: ['sup', 'sub'],
  replacement(content, element) {
    const isLow = element.nodeName === 'SUB';
    if (isLow && /^\d+$/.test(content)) return content.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit)));
    if (element.querySelector('a') || element.closest('a') || MERELY_RAISED.test(content)) return content;
    return (isLow ? '\\_' : '^') + (/^[\p{L}\p{N}]+$/u.test(content) ? content : `(${content})`);
  },
});

// The plugin's own rule turns || into |.
service.addRule('cell', {
  filter: ['th', 'td'],
  replacement: (content, cell) =>
    `${cell.previousElementSibling ? '' : '|'} ${content.trim().replaceAll('\n', '<br>').replaceAll('|', '\\|')} |`,
});

function rename(element: Element, name: string): Element {
  const renamed = element.ownerDocument.createElement(name);
  renamed.append(...Array.from(element.childNodes));
  element.replaceWith(renamed);
  return renamed;
}

/** Markdown has no spans. A cell is repeated in the rows that it spans, and leaves its further columns empty. */
function splitSpans(table: HTMLTableElement): void {
  let above: { cell: HTMLTableCellElement; rows: number }[] = [];
  for (const row of Array.from(table.rows)) {
    if (!row.previousElementSibling) above = [];
    const own = Array.from(row.cells).flatMap((cell) => {
      const further = cell.colSpan > MAX_COLUMN_SPAN ? 0 : cell.colSpan - 1;
      cell.removeAttribute('colspan');
      const empty = Array.from({ length: further }, () => cell.cloneNode() as HTMLTableCellElement);
      return [cell, ...empty].map((each) => ({ cell: each, rows: cell.rowSpan || Number.POSITIVE_INFINITY }));
    });
    for (const [at, { cell, rows }] of above.entries()) {
      if (rows <= 1) continue;
      while (own.length < at) own.push({ cell: row.insertCell(), rows: 1 });
      own.splice(at, 0, { cell: cell.cloneNode(true) as HTMLTableCellElement, rows: rows - 1 });
    }
    row.replaceChildren(...own.map(({ cell }) => cell));
    above = own;
  }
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
  splitSpans(table);
}

/** Changes the element. */
export function toMarkdown(element: HTMLElement): string {
  for (const table of Array.from(element.querySelectorAll('table'))) simplifyTable(table);
  return service.turndown(element);
}
