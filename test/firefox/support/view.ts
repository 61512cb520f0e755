import { BaseView, type ShownScan } from '../../support/base-view';
import { testId } from '../../support/view';
import { waitUntil } from '../../support/wait';

const selector = (id: string): string => JSON.stringify(testId(id));

interface BrowserWindow {
  inWindow<T>(script: string): Promise<T>;
  copiedBy(action: () => Promise<void>): Promise<string[]>;
}

/** A page of the extension. Controls are named by their `data-testid`. */
export class FirefoxView extends BaseView {
  private readonly find: string;

  constructor(
    private readonly firefox: BrowserWindow,
    type: 'popup' | 'sidebar' | 'background',
  ) {
    super();
    this.find = `[...extension.views].findLast(({ viewType }) => viewType === '${type}')?.xulBrowser`;
  }

  isOpen(): Promise<boolean> {
    return this.firefox.inWindow(`return Boolean(${this.find});`);
  }

  /** Evaluates an expression beside the page, whose window is `content`. Gives null while the page is closed. */
  evaluate<T>(expression: string): Promise<T | null> {
    const name = crypto.randomUUID();
    const script = `(async () => (${expression}))().then(
      (value) => sendAsyncMessage('${name}', { json: JSON.stringify(value ?? null) }),
      (error) => sendAsyncMessage('${name}', { error: String(error) }))`;
    return this.firefox.inWindow(`
      const manager = ${this.find}?.messageManager;
      if (!manager) return null;
      const { data } = await new Promise((resolve) => {
        manager.addMessageListener('${name}', resolve, true);
        manager.loadFrameScript(${JSON.stringify(`data:,${encodeURIComponent(script)}`)}, false);
      });
      if (data.error) throw new Error(data.error);
      return JSON.parse(data.json);`);
  }

  async scan(): Promise<ShownScan> {
    const data = await this.evaluate<DOMStringMap>(
      `{ ...content.document.querySelector(${selector('scan')})?.dataset }`,
    );
    return { id: data?.id, state: data?.state, urls: Number(data?.urls ?? 0) };
  }

  async texts(id: string): Promise<string[]> {
    const texts = await this.evaluate<string[]>(
      `Array.from(content.document.querySelectorAll(${selector(id)}), (each) => each.innerText)`,
    );
    return (texts ?? []).map((text) => text.replace(/\s+/g, ' ').trim());
  }

  /** Counts as the user's click for as long as its handlers run, and no longer: just as a real one. */
  async click(id: string): Promise<void> {
    const press = `{
      const control = content.document.querySelector(${selector(id)});
      if (!control?.checkVisibility() || control.disabled) return false;
      control.focus();
      content.document.notifyUserGestureActivation();
      const input = content.windowUtils.setHandlingUserInput(true);
      try { control.click(); } finally { input.destruct(); }
      return true;
    }`;
    await waitUntil(`a usable "${id}"`, () => this.evaluate(`(() => ${press})()`));
  }

  async fill(id: string, text: string): Promise<void> {
    await this.text(id);
    await this.evaluate(`content.document.querySelector(${selector(id)}).setUserInput(${JSON.stringify(text)})`);
  }

  async pick(menu: string, item: string): Promise<void> {
    await this.click(menu);
    await this.click(item);
  }

  copy(): Promise<string[]> {
    return this.firefox.copiedBy(() => this.click('copy'));
  }
}
