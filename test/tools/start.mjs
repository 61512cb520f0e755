// `npm start [-- SITE_URL]`: builds the extension and shows it at work.
import { join } from 'node:path';
import { build, ensureDependencies, ROOT, TO_STDERR } from './commands.mjs';
import { ensureBrowser, HAS_DISPLAY } from './find-browser.mjs';

const [typed] = process.argv.slice(2);
const address = typed && (typed.includes('://') ? typed : `https://${typed}`);
if (address && !(/^https?:/i.test(address) && URL.canParse(address))) {
  console.error(`"${typed}" is not a web address. Usage: npm start -- https://example.com`);
  process.exit(2);
}

ensureDependencies();
ensureBrowser();
build(['--level', 'warn'], TO_STDERR);

// Node 20 cannot run TypeScript by itself.
const { runnerImport } = await import('vite');
const { module } = await runnerImport(join(ROOT, 'test/demo/tour.ts'), { root: ROOT });
try {
  process.exitCode = await module.tour(address, HAS_DISPLAY);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
