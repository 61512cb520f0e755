// `npm run screenshots`: photographs the extension at work on the demo shop, for the stores and the docs.
import { join } from 'node:path';
import { build, ensureDependencies, importScript, ROOT } from './commands.mjs';
import { ensureBrowser } from './find-browser.mjs';

ensureDependencies();
ensureBrowser();
build(['--level', 'warn']);

const { takeScreenshots } = await importScript('test/demo/screenshots.ts');
await takeScreenshots(join(ROOT, 'docs/screenshots'));
