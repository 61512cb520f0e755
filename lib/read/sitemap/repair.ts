// Rewrites the inside of a broken entry as well-formed XML. Only the tags that a format reads are kept as tags.
const FIELDS =
  'loc|lastmod|changefreq|priority|guid|id|pubdate|date|updated|published|title|caption|description|name|language|publication_date|thumbnail_loc|content_loc|player_loc|duration';
const GROUPS = 'image|video|news|source';
const TOKEN = new RegExp(
  `<!\\[CDATA\\[((?:(?!<!\\[CDATA\\[)[^])*?)\\]\\]>|<!--(?:(?!<!--)[^])*?-->|<(/?)((?:[\\w.-]+:)?(?:(${GROUPS})|${FIELDS}|link))(?=[\\s/>])((?:\\s+[\\w:.-]+\\s*=\\s*(?:"[^"<]*"|'[^'<]*')){0,16})[^<>]*?(/?)>`,
  'gi',
);
export const OWN_FIELD = /^(?:loc|lastmod|changefreq|priority)$/i;
const MAX_DEPTH = 8;

/** A field that its own tag closes keeps any other markup as text; an unclosed one ends at the first tag. */
function fieldText(parts: string[], closed: boolean): string {
  let text = '';
  for (const part of parts) {
    const mark = part.startsWith('<![CDATA[') && part.endsWith(']]>') ? -1 : part.replace('<![CDATA[', '').indexOf('<');
    const plain = part.endsWith(']]>') ? part : part.replace('<![CDATA[', '');
    if (mark < 0) text += plain;
    else if (closed) text += plain.replaceAll('<', '&lt;');
    else return text + plain.slice(0, mark);
  }
  return text;
}

/** `prefix` is the entry's own namespace prefix, with its colon. */
export function repair(body: string, prefix: string): string {
  const lowerBody = body.toLowerCase();
  const groups: string[] = [];
  const isClosed = new Map<string, boolean>();
  let xml = '';
  let field: string | undefined;
  let parts: string[] = [];
  let at = 0;

  const endField = (closed: boolean): void => {
    // Before the first tag, the text may be an address without its <loc>.
    if (field || !xml) xml += fieldText(parts, closed) + (field ? `</${field}>` : '');
    field = undefined;
    parts = [];
  };
  const closeGroups = (depth: number): void => {
    while (groups.length > depth) xml += `</${groups.pop()}>`;
  };

  for (const match of body.matchAll(TOKEN)) {
    const [token, cdata, closing, written, group, attributes, empty] = match;
    parts.push(body.slice(at, match.index));
    at = match.index + token.length;
    if (cdata !== undefined) parts.push(token);
    if (!written) continue;
    const name = written.toLowerCase();
    endField(closing === '/' && name === field);
    if (closing) {
      if (groups.includes(name)) closeGroups(groups.lastIndexOf(name));
      continue;
    }
    const isOwn = name.startsWith(prefix) && OWN_FIELD.test(name.slice(prefix.length));
    if (group && !isClosed.has(name) && isClosed.size < MAX_DEPTH) isClosed.set(name, lowerBody.includes(`</${name}`));
    if (group || (isOwn && groups.some((open) => !isClosed.get(open)))) closeGroups(0);
    xml += `<${name}${attributes}${empty}>`;
    if (empty) continue;
    if (group) groups.push(name);
    else field = name;
  }
  parts.push(body.slice(at));
  endField(false);
  closeGroups(0);
  return xml;
}
