// Format 1 ends here: what it stored is converted as it is read, so that no other code knows of it.
// Its bytes stay as they are, because rewriting a gigabyte at an upgrade could fill the disk.

import type { Chunk, ChunkExtras } from '@/lib/model/chunk';
import { type Details, type Fields, MEDIA } from '@/lib/model/entry';
import type { Content, FileRecord } from '@/lib/model/file';
import { escapeXml } from '@/lib/read/sitemap/escapes';

/** Format 1 has no titles. */
export type StoredChunk = Omit<Chunk, 'titles'> & Partial<Chunk>;

/** Format 1 has `details`, a line of JSON for each entry, in place of `markup`. */
export type StoredExtras = Omit<ChunkExtras, 'markup'> & Partial<ChunkExtras> & { details?: Uint8Array };

export interface StoredEntries {
  chunk: StoredChunk;
  extras: StoredExtras;
}

export const currentChunk = ({ titles = new Uint8Array(), ...chunk }: StoredChunk): Chunk => ({ ...chunk, titles });

const element = (name: string, content: string): string => `<${name}>${content}</${name}>`;

const fieldsMarkup = (name: string, fields: Fields): string =>
  element(
    name,
    Object.entries(fields)
      .map(([field, value]) => (/^[\w.-]+$/.test(field) ? element(field, escapeXml(value)) : ''))
      .join(''),
  );

const markupOf = ({ alternates = [], images = [], videos = [], news }: Details): string =>
  [
    ...alternates.map(({ lang, url }) => `<link hreflang="${escapeXml(lang)}" href="${escapeXml(url)}"/>`),
    ...images.map((image) => fieldsMarkup('image', image)),
    ...videos.map((video) => fieldsMarkup('video', video)),
    news ? fieldsMarkup('news', news) : '',
  ]
    .join('')
    .replaceAll('\0', '');

export function currentExtras({ details, markup, ...extras }: StoredExtras): ChunkExtras {
  if (markup !== undefined) return { ...extras, markup };
  const lines = new TextDecoder().decode(details).split('\n');
  return { ...extras, markup: lines.map((line) => markupOf(JSON.parse(line || '{}'))).join('\0') };
}

/** It may hold any media. Without its validators, a rescan reads the file again and validates it. */
const currentContent = (content: Content): Content =>
  content.origins
    ? content
    : {
        ...content,
        origins: [],
        unvalidated: true,
        media: MEDIA.image | MEDIA.video | MEDIA.news,
        etag: undefined,
        lastModified: undefined,
      };

export const currentFile = (file: FileRecord): FileRecord =>
  file.content ? { ...file, content: currentContent(file.content) } : file;
