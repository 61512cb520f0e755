import type { ScanState } from '../../lib/model/scan';
import { waitUntil } from './wait';

export interface ShownScan {
  id?: string;
  state?: string;
  /** How many URLs Copy would give. */
  urls: number;
}

/** The ways to wait for a page of the extension, in either browser. Controls are named by their `data-testid`. */
export abstract class BaseView {
  abstract scan(): Promise<ShownScan>;

  /** The words of every such element, each on one line. */
  abstract texts(id: string): Promise<string[]>;

  /** Waits for a state, and for a number of URLs where one is given. */
  reaches(state: ScanState, urls?: number, timeout?: number): Promise<ShownScan> {
    const accept = (scan: ShownScan): boolean => scan.state === state && (urls === undefined || scan.urls === urls);
    return waitUntil(`"${state}" with ${urls ?? 'any'} URLs`, () => this.scan(), accept, timeout);
  }

  /** The words of the first such element, once there is one. */
  async text(id = 'scan'): Promise<string> {
    const [first = ''] = await waitUntil(
      `"${id}"`,
      () => this.texts(id),
      (texts) => texts.length,
    );
    return first;
  }
}
