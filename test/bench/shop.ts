// The generated shop: an index of gzip files, and a robots.txt that blocks one product in fifty.
import { gzipSync } from 'node:zlib';
import type { Site } from '../support/site';
import { type Listed, sitemapIndex, urlset } from '../support/sitemaps';

export type Shape = 'plain' | 'images' | 'hreflang' | 'long';

export interface ShopOptions {
  size: number;
  rules: number;
  /** What every entry has beside its four fields. `long` is six alternates and three images. */
  shape: Shape;
}

const ROOMS = ['kitchen', 'garden', 'office', 'nursery', 'workshop', 'hallway', 'bathroom'];
const MATERIALS = ['walnut', 'copper', 'linen', 'slate', 'wicker', 'enamel', 'cork', 'felt', 'brass', 'clay', 'birch'];
const THINGS = ['stool', 'lantern', 'basket', 'mirror', 'shelf', 'kettle', 'planter', 'rug', 'clock', 'tray'];
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl'];

/** Matches about one product in eighty. */
export const FILTER = 'garden/copper';

const pick = (words: string[], id: number): string | undefined => words[id % words.length];
const isBlocked = (id: number): boolean => id % 50 === 17;
// Real article numbers and dates have no pattern, and so compress badly.
const scramble = (id: number): number => Math.imul(id + 1, 0x9e3779b1) >>> 0;

function pathOf(id: number): string {
  const name = `${pick(MATERIALS, id)}-${pick(THINGS, id >> 3)}-${scramble(id).toString(36)}-${id}`;
  return `/${isBlocked(id) ? 'members' : 'catalogue'}/${pick(ROOMS, id)}/${name}`;
}

const titleOf = (id: number): string => `Große ${pick(MATERIALS, id)} ${pick(THINGS, id >> 3)} &amp; more`;

function robotsRules(count: number): string[] {
  const idle = (at: number): string | undefined =>
    pick([`/account-${at}/`, `/*?facet${at}=`, `/catalogue/*/draft-${at}$`, `/*/print-${at}/*.pdf`], at);
  return ['/members/', ...Array.from({ length: count - 1 }, (_, at) => idle(at))].map((rule) => `Disallow: ${rule}`);
}

export class Shop {
  readonly files: string[] = [];
  readonly indexUrl: string;
  xmlBytes = 0;
  private readonly perFile: number;

  constructor(
    readonly site: Site,
    readonly options: ShopOptions,
  ) {
    const { size, rules, shape } = options;
    // Long entries would take a full file past the protocol's 50 MB.
    const perFile = shape === 'long' || shape === 'hreflang' ? 25_000 : 50_000;
    this.perFile = perFile;
    for (let first = 0; first < size; first += perFile) {
      const xml = urlset(Array.from({ length: Math.min(perFile, size - first) }, (_, at) => this.entry(first + at)));
      const path = `/sitemaps/products-${this.files.length + 1}.xml.gz`;
      site.serve({ [path]: gzipSync(xml) });
      this.files.push(path);
      this.xmlBytes += Buffer.byteLength(xml);
    }
    this.indexUrl = `${site.origin}/sitemap.xml`;
    site.serve({
      '/sitemap.xml': sitemapIndex(this.files.map((path) => site.origin + path)),
      '/robots.txt': ['User-agent: *', ...robotsRules(rules), `Sitemap: ${this.indexUrl}`, ''].join('\n'),
    });
  }

  /** In the first file, drops 20 products, adds 10 and dates 30 anew. */
  edit(): { counts: Record<string, number>; undo(): void } {
    const { size } = this.options;
    const counts = { added: 10, removed: 20, changed: 30, unknown: 0 };
    const all = Array.from({ length: Math.min(this.perFile, size) }, (_, id) => id);
    // None of them is blocked, whatever the shop's size.
    const added = Array.from({ length: counts.added }, (_, at) => (size + at) * 50);
    const entries = [...all.slice(counts.removed), ...added].map((id, at) => ({
      ...this.entry(id),
      ...(at < counts.changed && { lastmod: '2023-06-01' }),
    }));
    const serve = (listed: Listed[]): void => this.site.serve({ [this.files[0] ?? '']: gzipSync(urlset(listed)) });
    serve(entries);
    return { counts, undo: () => serve(all.map((id) => this.entry(id))) };
  }

  /** What a reader that ignores robots.txt should give. */
  *all(): Generator<string> {
    for (let id = 0; id < this.options.size; id++) yield this.site.origin + pathOf(id);
  }

  /** What the extension should list under a filter. */
  *listed(filter = ''): Generator<string> {
    let id = 0;
    for (const url of this.all()) if (!isBlocked(id++) && url.includes(filter)) yield url;
  }

  private entry(id: number): Exclude<Listed, string> {
    const { origin } = this.site;
    const path = pathOf(id);
    const date = new Date(Date.UTC(2024, 0, 1) + (scramble(id) % 50_000_000) * 1000);
    let extra = `<changefreq>weekly</changefreq><priority>0.${1 + (id % 9)}</priority>`;
    const { shape } = this.options;
    const image = (side: string): string =>
      `<image:image><image:loc>${origin}/media${path}-${side}.jpg</image:loc><image:title>${titleOf(id)}, ${side}</image:title></image:image>`;
    for (const lang of shape === 'hreflang' || shape === 'long' ? LANGUAGES : [])
      extra += `<xhtml:link rel="alternate" hreflang="${lang}" href="${origin}${lang === 'en' ? '' : `/${lang}`}${path}"/>`;
    if (shape === 'images') extra += image('front');
    if (shape === 'long') extra += ['front', 'back', 'detail'].map(image).join('');
    return { loc: origin + path, lastmod: `${date.toISOString().slice(0, 19)}+00:00`, extra };
  }
}
