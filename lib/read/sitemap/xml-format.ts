import type { Entry } from '@/lib/model/entry';
import type { Element } from './element';

/** Elements with these prefixes describe an entry; whatever their name, they are neither entries nor addresses. */
export const EXTENSION_PREFIX = /^(?:image|video|news|xhtml|mobile|media):/;

/** What the splitter needs to know of a format. Names are in lower case and have no prefix. */
export interface XmlFormat {
  roots: string[];
  /** The format's own name for an entry comes first. */
  entries: string[];
  /** An element that makes an entry even when it stands alone. */
  address?: string;
  /** Takes the opening tag of the root, and that of each entry before it is read. */
  opened?(tag: string, isRoot: boolean): void;
  read(element: Element): Entry[];
  /** Reads the run of entries at `at` that need no XML parser, and gives the position after them. */
  shortcut?: { read(text: string, at: number, entries: Entry[], prefixes: string[] | undefined): number };
}
