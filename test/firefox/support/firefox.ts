// Firefox with the extension as shipped. Puppeteer cannot attach to its popup or sidebar, so they are reached through
// the browser's own window.
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { waitUntil } from '../../support/wait';
import { ROOT } from '../../tools/commands.mjs';
import { ensureFirefox } from '../../tools/find-browser.mjs';
import { FirefoxView } from './view';

export const BUILD_DIR = join(ROOT, '.output', 'firefox-mv3');

const LOOPBACK_ONLY = {
  'network.dns.forceResolve': '127.0.0.1',
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.dns.native_https_query': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.security.https_first': false,
};

interface Bidi {
  send(method: string, params: object): Promise<{ result: unknown }>;
}

interface Evaluated {
  result?: { value?: string };
  exceptionDetails?: { text: string };
}

export async function launchFirefox(visible = false): Promise<Firefox> {
  const downloads = await mkdtemp(join(tmpdir(), 'lantern-firefox-'));
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: ensureFirefox(),
    headless: !visible,
    defaultViewport: null,
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      ...LOOPBACK_ONLY,
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      'security.notification_enable_delay': 0,
      'ui.prefersReducedMotion': 1,
    },
  });
  try {
    const id = await browser.installExtension(BUILD_DIR);
    const [tab = await browser.newPage()] = await browser.pages();
    const bidi = (browser as unknown as { connection: Bidi }).connection;
    const tree = await bidi.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
    const [window] = (tree.result as { contexts: { context: string }[] }).contexts;
    return new Firefox(browser, tab, { id, bidi, context: window?.context ?? '', downloads });
  } catch (error) {
    await browser.close();
    throw error;
  }
}

export class Firefox {
  readonly popup = new FirefoxView(this, 'popup');
  readonly sidebar = new FirefoxView(this, 'sidebar');
  readonly background = new FirefoxView(this, 'background');

  constructor(
    private readonly browser: Browser,
    readonly tab: Page,
    private readonly setup: { id: string; bidi: Bidi; context: string; downloads: string },
  ) {}

  /** Runs the body of an async function in the browser's window, with `extension` and `action` at hand. */
  async inWindow<T>(body: string): Promise<T> {
    const { id, bidi, context } = this.setup;
    const expression = `(async () => {
      const { ExtensionParent } = ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs');
      const { extension } = WebExtensionPolicy.getByID(${JSON.stringify(id)});
      const action = ExtensionParent.apiManager.global.browserActionFor(extension);
      ${body}
    })().then((value) => JSON.stringify(value ?? null))`;
    const reply = await bidi.send('script.evaluate', { expression, target: { context }, awaitPromise: true });
    const { result, exceptionDetails } = reply.result as Evaluated;
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return JSON.parse(result?.value ?? 'null');
  }

  /** Presses the toolbar button, after going to `url` where one is given. */
  async clickToolbar(url?: string): Promise<FirefoxView> {
    await this.inWindow('for (const panel of document.querySelectorAll("panel")) panel.hidePopup();');
    await waitUntil('the popup to close', async () => !(await this.popup.isOpen()));
    if (url) await this.tab.goto(url, { waitUntil: 'domcontentloaded' });
    await this.inWindow('await action.triggerAction(window);');
    // The page loads in a hidden panel first, and a message that is on its way during the move gets lost.
    await waitUntil('the popup to be shown', () =>
      this.inWindow(`
        const panel = document.getElementById('customizationui-widget-panel');
        return panel?.state === 'open' && [...extension.views].some(({ xulBrowser }) => panel.contains(xulBrowser));`),
    );
    await this.popup.text();
    return this.popup;
  }

  /** Presses a button of the browser's own permission prompt, and gives the prompt's words. */
  async answerPrompt(answer: 'allow' | 'deny' = 'allow'): Promise<string> {
    const prompt = 'document.getElementById("addon-webext-permissions-notification")';
    const words = await waitUntil('the permission prompt', () =>
      this.inWindow<string>(`return PopupNotifications.panel.state === 'open' && ${prompt}.textContent;`),
    );
    await this.inWindow(`${prompt}.${answer === 'allow' ? 'button' : 'secondaryButton'}.click();`);
    return words.replace(/\s+/g, ' ').trim();
  }

  /** Allows the site at the first click, and opens the sidebar on its scan. */
  async scanInSidebar(url: string): Promise<FirefoxView> {
    await (await this.clickToolbar(url)).click('allow-access');
    await this.answerPrompt();
    await this.clickToolbar();
    await this.popup.click('open-panel');
    await waitUntil('the popup to close', async () => !(await this.popup.isOpen()));
    return this.sidebar;
  }

  /** As the switches in the add-ons manager do. */
  async grant(permissions: string[]): Promise<void> {
    await this.inWindow(`
      const { ExtensionPermissions } = ChromeUtils.importESModule('resource://gre/modules/ExtensionPermissions.sys.mjs');
      await ExtensionPermissions.add(extension.id, { origins: [], permissions: ${JSON.stringify(permissions)} }, extension);`);
  }

  /** Firefox then forgets alarms and session storage, as it does when it is closed. */
  async restartExtension(): Promise<void> {
    await this.inWindow(`
      const addon = await AddonManager.getAddonByID(extension.id);
      await addon.disable();
      await addon.enable();`);
  }

  grantedHosts(): Promise<string[]> {
    return this.inWindow(
      'return extension.allowedOrigins.patterns.map(({ pattern }) => pattern).filter((each) => !each.startsWith("moz-")).sort();',
    );
  }

  badge(): Promise<string> {
    return this.inWindow('return action.action.getContextData(gBrowser.selectedTab).badgeText;');
  }

  /** The lines that `act` puts on the clipboard. */
  async copiedBy(act: () => Promise<void>): Promise<string[]> {
    await this.inWindow('Services.clipboard.emptyClipboard(Services.clipboard.kGlobalClipboard);');
    await act();
    const text = await waitUntil('the clipboard', () =>
      this.inWindow<string>('return navigator.clipboard.readText();'),
    );
    return text.split(/\r?\n/).filter(Boolean);
  }

  /** The text of the downloaded file with this ending. */
  downloaded(ending: string): Promise<string> {
    const { downloads } = this.setup;
    return waitUntil(`a ${ending} file`, async () => {
      const names = await readdir(downloads);
      const name = names.find((each) => each.endsWith(ending));
      return name && !names.some((each) => each.endsWith('.part')) ? readFile(join(downloads, name), 'utf8') : '';
    });
  }

  /** Closes the sidebar and takes back all grants. Stored scans stay. */
  async reset(): Promise<void> {
    await this.inWindow(`
      SidebarController.hide();
      const { ExtensionPermissions } = ChromeUtils.importESModule('resource://gre/modules/ExtensionPermissions.sys.mjs');
      const { origins } = await ExtensionPermissions.get(extension.id);
      await ExtensionPermissions.remove(extension.id, { origins: [...origins], permissions: [] }, extension);`);
  }

  async close(): Promise<void> {
    await this.browser.close();
    await rm(this.setup.downloads, { recursive: true, force: true });
  }
}
