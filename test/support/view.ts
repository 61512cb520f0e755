import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Page } from 'puppeteer-core';
import { BaseView, type ShownScan } from './base-view';
import { waitUntil } from './wait';

export const testId = (id: string): string => `[data-testid="${id}"]`;

const CLICK_TIMEOUT_MS = 10_000;
const NOT_COPIED = '(nothing was copied)';

/** The popup or the side panel. Controls are named by their `data-testid`. */
export class View extends BaseView {
  constructor(readonly page: Page) {
    super();
  }

  scan(): Promise<ShownScan> {
    return this.page.evaluate((selector) => {
      const { id, state, urls } = document.querySelector<HTMLElement>(selector)?.dataset ?? {};
      return { id, state, urls: Number(urls ?? 0) };
    }, testId('scan'));
  }

  texts(id: string): Promise<string[]> {
    return this.page.$$eval(testId(id), (elements) =>
      // biome-ignore lint/performance/useDomNodeTextContent: tests read what is drawn, with a gap between blocks.
      elements.map((element) => (element as HTMLElement).innerText.replace(/\s+/g, ' ').trim()),
    );
  }

  click(id: string): Promise<void> {
    return this.page.locator(testId(id)).setTimeout(CLICK_TIMEOUT_MS).click();
  }

  /** For a control without a test id, by its accessible name. */
  clickNamed(name: string): Promise<void> {
    return this.page.locator(`aria/${name}`).setTimeout(CLICK_TIMEOUT_MS).click();
  }

  /** Replaces a field's text by keyboard. */
  async fill(id: string, text: string): Promise<void> {
    await this.click(id);
    await this.page.$eval(testId(id), (field) => (field as HTMLInputElement).select());
    await (text ? this.page.keyboard.type(text) : this.page.keyboard.press('Backspace'));
  }

  /** Presses Copy and gives the clipboard's lines. */
  async copy(): Promise<string[]> {
    return (await this.copiedBy(() => this.click('copy'))).split(/\r?\n/).filter(Boolean);
  }

  /** The text that `action` puts on the clipboard. */
  async copiedBy(action: () => Promise<void>): Promise<string> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), NOT_COPIED);
    await action();
    const read = (): Promise<string> => this.page.evaluate(() => navigator.clipboard.readText());
    const text = await waitUntil('the clipboard', read, (now) => now !== NOT_COPIED, 60_000);
    return text.replaceAll('\r\n', '\n');
  }

  /** Opens a menu and presses one of its items. */
  async pick(menu: string, item: string): Promise<void> {
    await this.click(menu);
    await this.click(item);
  }

  /** Finds the item under "More" too. */
  async pickExport(item: string): Promise<void> {
    await this.pick('export', 'export-more');
    await this.click(item);
  }

  async screenshot(path: `${string}.png`): Promise<void> {
    await mkdir(dirname(path), { recursive: true });
    await this.page.screenshot({ path });
  }

  async close(): Promise<void> {
    if (this.page.isClosed()) return;
    await this.page.evaluate(() => void setTimeout(() => window.close()));
    await waitUntil('the page to close', () => this.page.isClosed());
  }
}
