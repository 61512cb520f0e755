// Goes before a script that imports packages, so that it works in a fresh clone.
import { ensureDependencies } from './commands.mjs';
import { ensureBrowser } from './find-browser.mjs';

ensureDependencies();
if (process.argv.includes('--browser')) ensureBrowser();
