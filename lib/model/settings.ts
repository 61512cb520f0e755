export interface Settings {
  /** One request at a time, a second apart or by Crawl-delay. */
  gentle: boolean;
  /** A checked page's main text is stored. */
  keepText: boolean;
  /** A server that speaks the Wayback Machine's CDX API. */
  archiveEndpoint: string;
}

export const DEFAULT_SETTINGS: Settings = {
  gentle: false,
  keepText: true,
  archiveEndpoint: 'https://web.archive.org/cdx/search/cdx',
};
