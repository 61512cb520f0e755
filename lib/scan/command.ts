import type { Exploration, OpenPage } from '@/lib/model/source';

/** What a page can ask of a scan. */
export type Command =
  | { kind: 'stop' }
  | { kind: 'continue' }
  /** Someone wants the whole list, or what changed in the last `days`. */
  | { kind: 'show'; days?: number }
  | { kind: 'retry'; cookies: boolean }
  /** The popup is open, so its budget holds nothing back. */
  | { kind: 'read-on' }
  /** The scan is opened on another page, which may need a second look of its own. */
  | { kind: 'look-from'; page: OpenPage }
  | { kind: 'read-here'; hosts: string[] }
  | { kind: 'list-as-pages' }
  /** A permission prompt is about to open, and may close the page that asks. */
  | { kind: 'expect-access' }
  | { kind: 'access-granted' }
  /** Whether to read a file that is not read yet; without `fileId`, all of them. */
  | { kind: 'tick'; fileId?: number; ticked: boolean }
  /** Reads addresses that a sitemap lists as pages. */
  | { kind: 'add-files'; urls: string[] }
  | { kind: 'check-origins'; origins: string[] }
  | { kind: 'label'; name?: string; pinned?: boolean }
  | { kind: 'exported'; filters: string }
  | { kind: 'explore'; wanted: Exploration }
  | { kind: 'counted'; listed: number };
