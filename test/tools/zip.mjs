// `npm run zip`: writes the packages for the stores, and checks them.
import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { ensureDependencies, ROOT, runTool } from './commands.mjs';
import { MAX_PACKAGE_BYTES, packagePath } from './packages.mjs';

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

ensureDependencies();
// The Firefox run also writes the sources archive.
for (const browser of ['chrome', 'firefox']) runTool('wxt', 'wxt', ['zip', '--browser', browser, '--level', 'warn']);
runTool('web-ext', 'web-ext', ['lint', '--source-dir', packagePath('firefox'), '--no-config-discovery'], {
  env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
});

for (const kind of ['chrome', 'firefox', 'sources']) {
  const path = packagePath(kind);
  const { size } = statSync(path);
  console.log(`${relative(ROOT, path)}  ${kilobytes(size)}`);
  if (kind !== 'sources' && size > MAX_PACKAGE_BYTES) {
    console.error(`The ${kind} package is larger than ${kilobytes(MAX_PACKAGE_BYTES)}.`);
    process.exitCode = 1;
  }
}
