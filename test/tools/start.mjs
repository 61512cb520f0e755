// `npm start [-- SITE_URL]`: builds the extension and shows it at work.
import { build, ensureDependencies, importScript, TO_STDERR } from './commands.mjs';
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

const { tour } = await importScript('test/demo/tour.ts');
try {
  process.exitCode = await tour(address, HAS_DISPLAY);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
