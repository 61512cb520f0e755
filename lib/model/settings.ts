export interface Settings {
  /** One request at a time, a second apart or by Crawl-delay. */
  gentle: boolean;
}

export const DEFAULT_SETTINGS: Settings = { gentle: false };
