import { MEDIA } from '@/lib/model/entry';
import { SITEMAP_NAMESPACE } from '@/lib/model/limits';
import type { StrictXml } from './strict-xml';

export const EXTENSIONS = [
  ['image', 'http://www.google.com/schemas/sitemap-image/1.1'],
  ['video', 'http://www.google.com/schemas/sitemap-video/1.1'],
  ['news', 'http://www.google.com/schemas/sitemap-news/0.9'],
  ['xhtml', 'http://www.w3.org/1999/xhtml'],
] as const;

/** A prefix that no entry uses may stand for anything. */
export function wrongNamespaceIn(
  { root }: StrictXml,
  used: { media: number; alternates: boolean },
): string | undefined {
  if (root && root.namespace !== SITEMAP_NAMESPACE) return root.namespace;
  return EXTENSIONS.map(([prefix, right]) =>
    (prefix === 'xhtml' ? used.alternates : used.media & MEDIA[prefix]) && root?.declared.get(prefix) !== right
      ? root?.declared.get(prefix)
      : undefined,
  ).find(Boolean);
}
