import { DAY } from '@/lib/model/limits';
import { EMPTY_QUERY, isEmptyQuery, type Query } from '@/lib/model/query';
import { NEWS_KINDS, type NewsKind } from './log';

export const INTERVALS = { daily: DAY, weekly: 7 * DAY } as const;

/** What the user chooses for a watch. */
export interface WatchChoices {
  interval: keyof typeof INTERVALS;
  filter?: Partial<Query>;
  /** What counts on the badge and in a notification. */
  kinds: NewsKind[];
  /** The most pages that one run requests. */
  pages: number;
}

export interface Watch extends WatchChoices {
  nextRunAt: number;
}

export const DEFAULT_WATCH: WatchChoices = {
  interval: 'weekly',
  kinds: NEWS_KINDS.filter((kind) => kind !== 'redated'),
  pages: 0,
};

/** The part of a query that names a part of a site. Undefined where that is all of it. */
export function watchFilter({
  text,
  folders,
  language,
  version,
  section,
  kind,
  files,
  hosts,
  langs,
  types,
}: Query): WatchChoices['filter'] {
  const filter = { text: text.trim(), folders, language, version, section, kind, files, hosts, langs, types };
  return isEmptyQuery({ ...EMPTY_QUERY, ...filter }) ? undefined : filter;
}
