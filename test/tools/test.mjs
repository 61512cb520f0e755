// `npm test`: every check, the quickest first. With `--quick`, those that need no browser.
import { build, ensureDependencies, runTool } from './commands.mjs';
import { ensureBrowser, ensureFirefox } from './find-browser.mjs';
import { ensureServers } from './find-servers.mjs';

const vitest = (project) => runTool('vitest', 'vitest', ['run', '-c', 'test/vitest.config.mjs', '--project', project]);

const QUICK_STEPS = 3;
const STEPS = {
  'Lint and format': () => runTool('@biomejs/biome', 'biome', ['check', '.']),
  Types() {
    runTool('wxt', 'wxt', ['prepare']);
    runTool('typescript', 'tsc', ['--noEmit', '-p', '.']);
  },
  'Unit tests': () => vitest('unit*'),
  'Redirect rules in nginx and Apache'() {
    if (ensureServers()) vitest('servers');
    else console.log('Skipped. On Debian or Ubuntu, `sudo apt-get install nginx apache2-bin` adds what it needs.');
  },
  Build: () => build(),
  'Browser tests'() {
    ensureBrowser();
    vitest('browser');
  },
  'Firefox tests'() {
    build(['-b', 'firefox']);
    ensureFirefox();
    vitest('firefox');
  },
};

ensureDependencies();
for (const [name, step] of Object.entries(STEPS).slice(0, process.argv.includes('--quick') ? QUICK_STEPS : undefined)) {
  console.log(`\n▶ ${name}`);
  step();
}
console.log('\nAll checks passed.');
