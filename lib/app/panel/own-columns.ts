// The panel's side of a site's own columns: stores them, and tries a selector on a few pages.

import { signal } from '@preact/signals';
import type { OwnerChoices, PageCheck } from '@/lib/model/page-check';
import type { OwnColumn, PageFacts } from '@/lib/model/page-facts';
import type { Scan } from '@/lib/model/scan';
import { answerOf } from '@/lib/pages/verdicts';
import { sendMessage } from '@/lib/platform/messages';
import { pickElement } from '@/lib/platform/pick-element';
import { ownValue, withOwnPrice } from '@/lib/read/page/own-values';
import type { Store } from '@/lib/store/store';
import type { ListWorker } from './list-worker';

const PREVIEW_PAGES = 4;

/** A page as the server sends it. It has no `document` where the answer was not the page. */
export interface Sample {
  check: PageCheck;
  document: Document | undefined;
}

export function isSelector(selector: string): boolean {
  try {
    document.createDocumentFragment().querySelector(selector);
    // No element is a pseudo-element.
    return !/::[\w-]+$/.test(selector);
  } catch {
    return false;
  }
}

export const sampleValue = ({ document }: Sample, selector: string, isPrice?: boolean): string =>
  document ? ownValue(selector, document, isPrice) : '';

/** The page's facts as a check with this column would give them. */
export const sampleFacts = ({ check }: Sample, column: OwnColumn, value: string): PageFacts =>
  withOwnPrice<PageFacts>(answerOf(check) ?? {}, [column], { [column.name]: value });

export class OwnColumns {
  readonly columns = signal<OwnColumn[]>([]);
  readonly samples = signal<Sample[]>([]);
  readonly isLoading = signal(false);
  private loading: { openUrl: string | undefined; done: Promise<void> } | undefined;

  constructor(
    private readonly store: Store,
    private readonly scan: Scan,
    private readonly list: () => ListWorker['service'],
    private readonly owner: () => OwnerChoices,
  ) {}

  async open(): Promise<void> {
    this.columns.value = (await this.store.site(this.scan.origin)).columns ?? [];
  }

  /** Frees the pages, and requests no more. */
  close(): void {
    this.loading = undefined;
    this.samples.value = [];
    this.isLoading.value = false;
  }

  async save(columns: OwnColumn[]): Promise<void> {
    await this.store.updateSite(this.scan.origin, { columns });
    this.columns.value = columns;
  }

  /** Requests the open page and some like it, once, however many selectors are tried on them. */
  loadSamples(openUrl: string | undefined): Promise<void> {
    if (this.loading && this.loading.openUrl === openUrl) return this.loading.done;
    const loading = { openUrl, done: Promise.resolve() };
    this.loading = loading;
    loading.done = this.load(openUrl, () => this.loading === loading);
    return loading.done;
  }

  /** Of the selectors for the element that the user clicks, the first that holds on most pages. */
  async pick(openUrl: string, stop: AbortSignal): Promise<{ selector: string | undefined } | 'no-access'> {
    const [selectors] = await Promise.all([pickElement(stop), this.loadSamples(openUrl)]);
    if (!selectors) return 'no-access';
    const hits = selectors.map((each) => this.samples.value.filter((sample) => sampleValue(sample, each)).length);
    return { selector: selectors[hits.indexOf(Math.max(...hits))] };
  }

  private async load(openUrl: string | undefined, isWanted: () => boolean): Promise<void> {
    this.samples.value = [];
    this.isLoading.value = true;
    try {
      for (const url of await this.list().urlsLike(openUrl, PREVIEW_PAGES)) {
        if (!isWanted()) return;
        const source = await sendMessage('previewPage', { scanId: this.scan.id, url, owner: this.owner() });
        if (!source) return;
        const { check, html } = source;
        // Such a document runs no script and requests nothing.
        const document = html === undefined ? undefined : new DOMParser().parseFromString(html, 'text/html');
        if (isWanted()) this.samples.value = [...this.samples.value, { check, document }];
      }
    } finally {
      if (isWanted()) this.isLoading.value = false;
    }
  }
}
