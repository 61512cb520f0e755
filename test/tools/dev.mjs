// `npm run dev`: opens a browser with the extension, and reloads it on every change.
import { ensureDependencies, ROOT } from './commands.mjs';
import { ensureBrowser, HAS_DISPLAY, SANDBOX_ARGS } from './find-browser.mjs';

ensureDependencies();
const webExt = {
  binaries: { chrome: ensureBrowser() },
  chromiumArgs: [...SANDBOX_ARGS, ...(HAS_DISPLAY ? [] : ['--headless'])],
};
const { createServer } = await import('wxt');
await (await createServer({ root: ROOT, webExt })).start();
