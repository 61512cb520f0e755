// Bytes to entries. The bytes alone decide what a file is. Memory stays bounded, and bad input never throws.

import type { Entry } from '@/lib/model/entry';
import type { Flaw, Format, SitemapFormat, XmlFault } from '@/lib/model/file';
import type { BodyFailure, CutCause } from '@/lib/model/status';
import type { ByteStream } from '@/lib/read/bytes/stream';
import { nothingSeen, type Unpack, unpack } from '@/lib/read/bytes/unpack';
import { EntryMaker } from './entry-maker';
import { feedFormat } from './feed';
import { wrongNamespaceIn } from './namespaces';
import type { Parser } from './parser';
import { type Sniffed, sniff } from './sniff';
import { StrictXml } from './strict-xml';
import { TextListParser } from './text-list';
import { sitemapFormat } from './urlset';
import { XmlSplitter } from './xml-splitter';

/** A body that ends early ends without an error, and says why in `failure`. */
export interface Body extends ByteStream {
  failure?: BodyFailure;
}

export type Reading =
  | {
      kind: 'sitemap';
      format: Format;
      bytes: number;
      gzip: boolean;
      flaws: Flaw[];
      origins: string[];
      fault?: XmlFault;
      wrongNamespace?: string;
      cut: CutCause | undefined;
    }
  | (Extract<Sniffed, { kind: 'not-sitemap' }> & { cut: CutCause | undefined });

/** Takes the entries of each piece, with the count of inflated bytes so far. Gives a cause to stop reading. */
export type Sink = (entries: Entry[], format: Format, bytes: number) => Promise<CutCause | undefined>;

function parserFor(format: SitemapFormat, maker: EntryMaker, hasRoot: boolean, strict: StrictXml): Parser {
  if (format === 'text') return new TextListParser(maker);
  return new XmlSplitter(
    format === 'rss' || format === 'atom' ? feedFormat(format, maker) : sitemapFormat(format, maker),
    hasRoot,
    strict,
  );
}

/** The blanks before the head go to `strict`. */
async function readHead(
  nextText: () => Promise<string | undefined>,
  strict: StrictXml,
): Promise<{ head: string; sniffed: Sniffed }> {
  let head = '';
  for (let retryAtLength = 0; ; ) {
    const next = await nextText();
    const text = next ?? '';
    const kept = head ? text : text.trimStart();
    strict.push(text.slice(0, text.length - kept.length));
    head += kept;
    if (next !== undefined && head.length < retryAtLength) continue;
    const sniffed = sniff(head, next === undefined);
    if (sniffed) return { head, sniffed };
    retryAtLength = head.length * 1.25;
  }
}

/** `fileUrl` is the file's final address, against which paths resolve. */
export async function readSitemap(
  body: Body,
  fileUrl: string,
  sink: Sink,
  siteOrigin = '',
  unpackBody: Unpack = unpack,
): Promise<Reading> {
  const pieces = unpackBody(body);
  let seen = nothingSeen();
  const nextText = async (): Promise<string | undefined> => {
    const next = await pieces.next();
    if (next.done) return undefined;
    seen = next.value.seen;
    return next.value.text;
  };
  const sourceCut = (): CutCause | undefined =>
    seen.tooBig ? 'file-size' : (body.failure ?? (seen.broken ? 'gzip' : undefined));

  const strict = new StrictXml();
  const { head, sniffed } = await readHead(nextText, strict);
  if (sniffed.kind === 'not-sitemap') return { ...sniffed, cut: sourceCut() };

  const { format } = sniffed;
  const maker = new EntryMaker(fileUrl, siteOrigin);
  const parser = parserFor(format, maker, !sniffed.flaws.includes('no-root'), strict);
  const used = { media: 0, alternates: false };
  const take = (entries: Entry[]): ReturnType<Sink> => {
    for (const { media, hasAlternates } of entries) {
      used.media |= media;
      used.alternates ||= hasAlternates;
    }
    return sink(entries, format, seen.bytes);
  };
  strict.push(head.slice(0, sniffed.start));
  let stop = await take(parser.push(head.slice(sniffed.start)));
  for (let ended = false; !stop && !ended; ) {
    const text = await nextText();
    ended = text === undefined;
    stop = await take(text === undefined ? parser.end(sourceCut() !== undefined) : parser.push(text));
  }

  const { malformed, unclosed, entryTooBig } = parser.report;
  const cut = stop ?? sourceCut() ?? (unclosed ? 'unclosed' : entryTooBig ? 'entry-size' : undefined);
  const flaws = [...sniffed.flaws];
  if (malformed) flaws.push('malformed');
  if (seen.wrongEncoding && !cut) flaws.push('wrong-encoding');
  if (maker.sawOddTag && !malformed) flaws.push('odd-tag');
  const fault = format === 'text' ? undefined : strict.fault;
  const wrongNamespace = format === 'urlset' || format === 'index' ? wrongNamespaceIn(strict, used) : undefined;
  return {
    kind: 'sitemap',
    format,
    bytes: seen.bytes,
    gzip: seen.gzip,
    flaws,
    origins: [...maker.origins],
    fault,
    wrongNamespace,
    cut,
  };
}
