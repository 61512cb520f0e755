// A browser with the extension as shipped, worked the way a person works it. Nothing is granted beforehand: a build
// with host permissions would hide every fault of access.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer, { type Browser, type Page, type Target, type WebWorker } from 'puppeteer-core';
import type { Browser as Api } from 'wxt/browser';
import { ROOT } from '../tools/commands.mjs';
import { ensureBrowser, SANDBOX_ARGS } from '../tools/find-browser.mjs';
import { testId, View } from './view';
import { waitUntil } from './wait';

/** In functions that are evaluated inside the browser. */
declare const chrome: typeof Api & { developerPrivate: { addHostPermission(id: string, host: string): Promise<void> } };

export const BUILD_DIR = process.env.EXTENSION_DIR ?? join(ROOT, '.output', 'chrome-mv3');

export interface LaunchOptions {
  language?: string;
  /** Outlives the browser, unlike the default one. */
  profileDir?: string;
  deviceScale?: number;
  colorScheme?: 'light' | 'dark';
  visible?: boolean;
  /** Without this, no name resolves but `*.test`, which leads to loopback. */
  internet?: boolean;
}

const LOOPBACK_ONLY = [
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
];

export async function launch(options: LaunchOptions = {}): Promise<Lantern> {
  const { language = 'en-US', profileDir, deviceScale, visible = false, internet = false } = options;
  if (!existsSync(join(BUILD_DIR, 'manifest.json'))) throw new Error('There is no build yet. Run: npm run build');
  const browser = await puppeteer.launch({
    executablePath: ensureBrowser(),
    headless: !visible,
    // Extensions can be installed only over a pipe.
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    ignoreDefaultArgs: ['--hide-scrollbars'],
    userDataDir: profileDir,
    // Linux takes the language from the environment, the other systems from the flag.
    env: { ...process.env, LANGUAGE: language.replace('-', '_') },
    args: [
      `--lang=${language}`,
      '--window-size=1280,900',
      '--disable-component-update',
      ...(deviceScale ? [`--force-device-scale-factor=${deviceScale}`] : []),
      ...(internet ? [] : LOOPBACK_ONLY),
      ...SANDBOX_ARGS,
    ],
  });
  try {
    const id = await browser.installExtension(BUILD_DIR);
    const [tab = await browser.newPage()] = await browser.pages();
    const lantern = new Lantern(browser, id, tab, options);
    await lantern.workerTarget();
    if (!visible) {
      const session = await browser.target().createCDPSession();
      await session.send('Browser.grantPermissions', {
        origin: lantern.origin,
        permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'],
      });
    }
    return lantern;
  } catch (error) {
    await browser.close();
    throw error;
  }
}

export class Lantern {
  private readonly views = new Map<Target, View>();

  constructor(
    readonly browser: Browser,
    readonly id: string,
    readonly tab: Page,
    private readonly options: LaunchOptions,
  ) {}

  get origin(): string {
    return `chrome-extension://${this.id}`;
  }

  /** Presses the real toolbar button, after going to `url` where one is given. Gives the popup. */
  async clickToolbar(url?: string, tab = this.tab): Promise<View> {
    await tab.bringToFront();
    if (url) await tab.goto(url, { waitUntil: 'domcontentloaded' });
    const extension = (await this.browser.extensions()).get(this.id);
    if (!extension) throw new Error('The extension is not installed.');
    await tab.triggerExtensionAction(extension);
    return this.newView('popup.html');
  }

  /** Presses Show URLs in a window whose panel is closed. Gives the panel. */
  async openPanel(popup: View, by = 'open-panel'): Promise<View> {
    await popup.text(by);
    await popup.page.focus(testId(by));
    // The key can close the popup before it is acknowledged.
    await popup.page.keyboard.press('Enter').catch((error: unknown) => {
      if (!/closed|detached/i.test(String(error))) throw error;
    });
    return this.newView('sidepanel.html');
  }

  /** Goes to `url`, presses the toolbar button and opens the panel. */
  async scanInPanel(url: string, tab = this.tab): Promise<View> {
    return this.openPanel(await this.clickToolbar(url, tab));
  }

  /** Opens a page of the extension in a tab. */
  async openInTab(file: string): Promise<View> {
    await (await this.browser.newPage()).goto(`${this.origin}/${file}`);
    return this.newView(file);
  }

  /** The addresses of all tabs that show a website, sorted. */
  tabUrls(): string[] {
    const pages = this.browser.targets().filter((target) => target.type() === 'page');
    return pages
      .map((page) => page.url())
      .filter((url) => url.startsWith('http'))
      .sort();
  }

  newWindow(): Promise<Page> {
    return this.browser.newPage({ type: 'window' });
  }

  /** The user will say yes when the extension asks for a host. Nothing is granted until it does ask. */
  async acceptPrompts(): Promise<void> {
    const page = await this.browser.newPage();
    await page.goto('chrome://extensions');
    await page.evaluate((id) => chrome.developerPrivate.addHostPermission(id, '*://*/*'), this.id);
    await page.close();
  }

  grantedHosts(): Promise<string[]> {
    return this.inWorker((worker) => worker.evaluate(async () => (await chrome.permissions.getAll()).origins ?? []));
  }

  /** The icon's badge on the active tab. */
  badge(): Promise<string> {
    return this.inWorker((worker) =>
      worker.evaluate(async () => {
        const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        return chrome.action.getBadgeText({ tabId: tab?.id });
      }),
    );
  }

  workerTarget(): Promise<Target> {
    return this.browser.waitForTarget(
      (target) => target.type() === 'service_worker' && target.url().startsWith(this.origin),
    );
  }

  /** Attaches a debugger, which from then on keeps the browser from ending the worker when it is idle. */
  async inWorker<T>(use: (worker: WebWorker) => Promise<T>): Promise<T> {
    const worker = await (await this.workerTarget()).worker();
    if (!worker) throw new Error('The service worker is gone.');
    // A worker that has just started takes a debugger before it has its APIs.
    await waitUntil("the worker's APIs", () => worker.evaluate(() => typeof chrome === 'object'));
    return use(worker);
  }

  killWorker(): Promise<void> {
    return this.inWorker((worker) => worker.close());
  }

  /** Closes popups, panels and further tabs, and takes back all grants. Stored scans stay. */
  async reset(): Promise<void> {
    // A script may not close a tab that has a history.
    const tabs = [...this.views.keys()].filter((target) => /options\.html|\?scan=/.test(target.url()));
    for (const [target, view] of this.views) if (!tabs.includes(target)) await view.close();
    this.views.clear();
    for (const page of await this.browser.pages()) if (page !== this.tab) await page.close();
    await this.tab.goto('about:blank');
    const origins = await this.grantedHosts();
    if (origins.length)
      await this.inWorker((worker) => worker.evaluate((all) => chrome.permissions.remove({ origins: all }), origins));
  }

  close(): Promise<void> {
    return this.browser.close();
  }

  /** The next page of the extension that opens from this file. */
  async newView(file: string): Promise<View> {
    const target = await this.browser.waitForTarget(
      (each) => each.url().startsWith(`${this.origin}/${file}`) && !this.views.has(each),
    );
    const page = await target.asPage();
    const view = new View(page);
    this.views.set(target, view);
    // The clipboard serves only a page that has the focus.
    await page.emulateFocusedPage(true);
    const { colorScheme } = this.options;
    if (colorScheme) await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: colorScheme }]);
    await waitUntil(`${file} to load`, () => page.evaluate(() => document.readyState === 'complete'));
    return view;
  }
}
