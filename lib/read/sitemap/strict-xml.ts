// Whether a strict, namespace-aware XML parser would take a file, and if not, its first fault. The reader beside it
// forgives, and this remembers what it forgave.
//
// Invariant: `buffer` starts at the first character that is not judged yet, on line `line`. A construct is judged
// only once it is whole, so any split of the text gives the same fault.

import type { XmlFault } from '@/lib/model/file';
import { unescapeXml } from './escapes';

const START =
  'A-Z_a-z\\xC0-\\xD6\\xD8-\\xF6\\xF8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C\\u200D\\u2070-\\u218F\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD\\u{10000}-\\u{EFFFF}';
const NAME = `[${START}][\\u0300-\\u036F${START}.\\d\\xB7\\u203F\\u2040-]*`;
const QUALIFIED = `${NAME}(?::${NAME})?`;
const S = '[ \\t\\r\\n]';
const valued = (name: string, value: string): string => `${S}+${name}${S}*=${S}*(?:"${value}"|'${value}')`;

const DECLARATION = new RegExp(
  `^<\\?xml${valued('version', '1\\.\\d+')}(?:${valued('encoding', '[A-Za-z][\\w.-]*')})?(?:${valued('standalone', '(?:yes|no)')})?${S}*\\?>$`,
);
const INSTRUCTION = new RegExp(`^<\\?${NAME}(?:${S}|\\?>$)`, 'u');
const OPENING = new RegExp(`<(${QUALIFIED})`, 'uy');
const ATTRIBUTE = new RegExp(`${S}+(${QUALIFIED})${S}*=${S}*(?:"([^"<]*)"|'([^'<]*)')`, 'uy');
const OPENING_END = new RegExp(`${S}*(/?)>`, 'y');
const CLOSING = new RegExp(`</(${QUALIFIED})${S}*>`, 'uy');
const DOCTYPE = /<!DOCTYPE(?:[^[>"']|"[^"]*"|'[^']*')*(?:\[[\s\S]*?\]\s*)?>/y;
const REFERENCE = new RegExp(`&(?:(${NAME})|#(\\d+)|#x([\\da-fA-F]+));|&`, 'gu');
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what XML forbids
const FORBIDDEN = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/;
const SECTIONS = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<?', '?>'],
] as const;
const XML = 'http://www.w3.org/XML/1998/namespace';
const XMLNS = 'http://www.w3.org/2000/xmlns/';
const WAIT = -1;

const isCharacter = (code: number): boolean =>
  code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) && !FORBIDDEN.test(String.fromCodePoint(code));

type Namespaces = ReadonlyMap<string, string>;

export class StrictXml {
  fault: XmlFault | undefined;
  /** The root's own namespace, and those that it declares by prefix. */
  root: { namespace: string; declared: Namespaces } | undefined;
  private buffer = '';
  private line = 1;
  private retryAtLength = 0;
  private isAtStart = true;
  private readonly open: { name: string; namespaces: Namespaces }[] = [];
  private readonly entities = new Set(['amp', 'lt', 'gt', 'quot', 'apos']);

  /** Here, text that is known to be whole elements with the root's prefixes need not be judged. */
  get isBetweenEntries(): boolean {
    return this.fault !== undefined || (this.open.length === 1 && !this.buffer);
  }

  push(text: string): void {
    if (this.fault) return;
    this.buffer += text;
    if (this.buffer.length >= this.retryAtLength) this.judge(false);
  }

  skip(text: string, from: number, to: number): void {
    for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) this.line++;
  }

  /** A text that is `cut` is not blamed for how it ends. */
  end(cut: boolean): void {
    if (!this.fault) this.judge(!cut);
    if (!cut && (this.open.length || !this.root)) this.fail('unclosed', 0);
  }

  private fail(cause: XmlFault['cause'], at: number, near = ''): number {
    this.fault ??= {
      cause,
      line: this.line + this.buffer.slice(0, at).split('\n').length - 1,
      ...(near && { near: structuredClone(near.slice(0, 40)) }),
    };
    return WAIT;
  }

  private judge(ended: boolean): void {
    let at = 0;
    while (at < this.buffer.length) {
      const end = this.buffer[at] === '<' ? this.markup(at, ended) : this.text(at, ended);
      if (end === WAIT || end === at) break;
      const odd = this.buffer.slice(at, end).search(FORBIDDEN);
      if (odd >= 0) return void this.fail('character', at + odd);
      at = end;
      this.isAtStart = false;
    }
    this.skip(this.buffer.slice(0, at), 0, at);
    this.buffer = this.buffer.slice(at);
    // What is not whole is searched from its start again; waiting for a long one to grow keeps that linear.
    this.retryAtLength = this.buffer.length > 4096 ? this.buffer.length * 1.5 : 0;
  }

  private text(from: number, ended: boolean): number {
    const next = this.buffer.indexOf('<', from);
    const all = this.buffer.slice(from, next < 0 ? undefined : next);
    if (!this.open.length) {
      const stray = all.search(/[^ \t\r\n]/);
      return stray < 0 ? from + all.length : this.fail(this.root ? 'after-root' : 'before-root', from + stray);
    }
    const text = next < 0 && !ended ? all.replace(/&[^;&\s]*$|\]{1,2}$/, '') : all;
    if (!this.hasSoundReferences(text, from)) return WAIT;
    return text.includes(']]>') ? this.fail('markup', from + text.indexOf(']]>'), ']]>') : from + text.length;
  }

  private hasSoundReferences(text: string, from: number): boolean {
    for (const { 0: written, 1: name, 2: decimal, 3: hex, index } of text.includes('&')
      ? text.matchAll(REFERENCE)
      : []) {
      if (written === '&') this.fail('ampersand', from + index);
      else if (name ? !this.entities.has(name) : !isCharacter(Number(decimal ?? `0x${hex}`)))
        this.fail('entity', from + index, written);
    }
    return !this.fault;
  }

  private markup(at: number, ended: boolean): number {
    const { buffer } = this;
    const section = SECTIONS.find(([start]) => buffer.startsWith(start, at));
    if (section) {
      const end = buffer.indexOf(section[1], at + section[0].length);
      return end >= 0 ? this.section(at, end + section[1].length) : ended ? this.fail('unclosed', at) : WAIT;
    }
    if (buffer.startsWith('<!DOCTYPE', at) && !this.root) {
      DOCTYPE.lastIndex = at;
      const [doctype] = DOCTYPE.exec(buffer) ?? [];
      for (const [, name = ''] of doctype?.matchAll(/<!ENTITY\s+(\S+)/g) ?? []) this.entities.add(name);
      return doctype ? at + doctype.length : ended ? this.fail('unclosed', at) : WAIT;
    }
    const end = buffer[at + 1] === '/' ? this.closing(at) : this.opening(at);
    if (end !== WAIT || this.fault) return end;
    // No tag holds a "<", so with the next one in sight, more text cannot mend this one.
    return ended || buffer.includes('<', at + 1)
      ? this.fail('markup', at, /^<[^<\n]*/.exec(buffer.slice(at, at + 40))?.[0])
      : WAIT;
  }

  private section(at: number, end: number): number {
    const text = this.buffer.slice(at, end);
    if (text[1] === '!' && text[2] === '[')
      return this.open.length ? end : this.fail(this.root ? 'after-root' : 'before-root', at);
    if (text[1] === '!') return text.slice(4, -2).includes('--') ? this.fail('markup', at, '--') : end;
    if (!/^<\?xml(?:[ \t\r\n]|\?)/i.test(text)) return INSTRUCTION.test(text) ? end : this.fail('markup', at, text);
    if (!this.isAtStart) return this.fail(this.root ? 'after-root' : 'before-declaration', at);
    return DECLARATION.test(text) ? end : this.fail('markup', at, text);
  }

  private closing(at: number): number {
    CLOSING.lastIndex = at;
    const [tag, name] = CLOSING.exec(this.buffer) ?? [];
    if (!tag) return WAIT;
    return this.open.pop()?.name === name ? at + tag.length : this.fail('mismatch', at, tag);
  }

  private opening(at: number): number {
    const { buffer } = this;
    OPENING.lastIndex = at;
    const name = OPENING.exec(buffer)?.[1];
    if (!name) return WAIT;
    const attributes: [name: string, value: string][] = [];
    OPENING_END.lastIndex = ATTRIBUTE.lastIndex = OPENING.lastIndex;
    for (let match = ATTRIBUTE.exec(buffer); match; match = ATTRIBUTE.exec(buffer)) {
      attributes.push([match[1] ?? '', match[2] ?? match[3] ?? '']);
      OPENING_END.lastIndex = ATTRIBUTE.lastIndex;
    }
    const ending = OPENING_END.exec(buffer);
    if (!ending) return WAIT;
    const end = OPENING_END.lastIndex;
    if (this.root && !this.open.length) return this.fail('after-root', at);
    const namespaces = this.hasSoundReferences(buffer.slice(at, end), at) && this.namespacesIn(name, attributes, at);
    if (!namespaces) return WAIT;
    this.root ??= {
      namespace: namespaces.get(name.slice(0, Math.max(0, name.indexOf(':')))) ?? '',
      declared: namespaces,
    };
    if (!ending[1]) this.open.push({ name, namespaces });
    return end;
  }

  /** Undefined after a fault. */
  private namespacesIn(name: string, attributes: [string, string][], at: number): Namespaces | undefined {
    let namespaces = this.open.at(-1)?.namespaces ?? new Map([['xml', XML]]);
    for (const [written, value] of attributes.filter(([each]) => /^xmlns(?::|$)/.test(each))) {
      const [prefix, uri] = [written.slice('xmlns:'.length), unescapeXml(value).trim()];
      if ((prefix && !uri) || prefix === 'xmlns' || uri === XMLNS || (prefix === 'xml') !== (uri === XML))
        this.fail('prefix', at, written);
      namespaces = new Map(namespaces).set(prefix, uri);
    }
    const expand = (written: string, isAttribute: boolean): string => {
      const [prefix = '', local] = written.split(':');
      if (local === undefined || (isAttribute && prefix === 'xmlns')) return written;
      if (!namespaces.has(prefix)) this.fail('prefix', at, `${prefix}:`);
      return `${namespaces.get(prefix)} ${local}`;
    };
    expand(name, false);
    if (new Set(attributes.map(([written]) => expand(written, true))).size < attributes.length)
      this.fail('attribute', at, name);
    return this.fault ? undefined : namespaces;
  }
}
