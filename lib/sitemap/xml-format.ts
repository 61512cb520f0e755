import type { Entry } from '@/lib/model/entry';
import type { Element } from './element';

/** What the splitter needs to know of a format. Names are in lower case and have no prefix. */
export interface XmlFormat {
  roots: string[];
  entries: string[];
  /** An element that makes an entry even when it stands alone. */
  address?: string;
  read(element: Element): Entry[];
  /** Reads the run of entries at `at` that need no XML parser, and gives the position after them. */
  readPlain?(text: string, at: number, entries: Entry[]): number;
}
