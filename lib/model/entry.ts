export interface Alternate {
  lang: string;
  url: string;
  /** The address as the file has it, where that is relative. */
  written?: string;
}

/** The fields of an image, video or news element, by their names in the sitemap. */
export type Fields = Record<string, string>;

export interface Details {
  /** The address as the file has it, where the list has another. */
  written?: string;
  alternates?: Alternate[];
  images?: Fields[];
  videos?: Fields[];
  news?: Fields;
}

export const MEDIA = { image: 1, video: 2, news: 4 } as const;
export type MediaKind = keyof typeof MEDIA;

/** Each is a field's name, or the names of which one will do. */
const REQUIRED_FIELDS: Record<MediaKind, string[]> = {
  image: ['loc'],
  video: ['thumbnail_loc', 'title', 'description', 'content_loc|player_loc'],
  news: ['name', 'language', 'publication_date', 'title'],
};

/** The first required field that any of the elements lacks. */
export const lackingField = (kind: MediaKind, all: Fields[]): string | undefined =>
  REQUIRED_FIELDS[kind].find((each) => all.some((fields) => !each.split('|').some((name) => fields[name])));

/** One listed address, with what the file says about it. Absent values are empty strings. */
export interface Entry {
  /** `sitemap` is a child of an index. An `invalid` entry keeps its text in `url`. */
  kind: 'page' | 'sitemap' | 'invalid';
  url: string;
  /** What the file left out, and `url` has. */
  lacked: 'origin' | 'scheme' | undefined;
  rawDate: string;
  changefreq: string;
  priority: string;
  /** Its hreflang, image, video and news elements as XML. They are parsed when someone asks for its details. */
  markup: string;
  title: string;
  /** In lower case. */
  lang: string;
  hasAlternates: boolean;
  /** A sum of MEDIA. */
  media: number;
}

/** A file that an index lists. */
export interface Child {
  url: string;
  rawDate: string;
  wasRelative?: boolean;
}

export const newEntry = (kind: Entry['kind'], url: string, rawDate = ''): Entry => ({
  kind,
  url,
  lacked: undefined,
  rawDate,
  changefreq: '',
  priority: '',
  markup: '',
  title: '',
  lang: '',
  hasAlternates: false,
  media: 0,
});
