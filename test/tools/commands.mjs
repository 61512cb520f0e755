// Runs the project's tools. Imports only Node's own modules, since nothing else may be installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** Ends this process if the command fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a package's script with this Node, which spares Windows the shell that its shims need. */
export function runTool(packageName, command, args, options) {
  const { bin } = readJson('node_modules', packageName, 'package.json');
  const script = join(ROOT, 'node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
  run(process.execPath, [script, ...args], options);
}

/** For progress that must stay out of a piped result. */
export const TO_STDERR = { stdio: ['inherit', 2, 2] };

/** Installs the dependencies if one is missing or is not the lock file's version. */
export function ensureDependencies() {
  const { dependencies, devDependencies } = readJson('package.json');
  const { packages } = readJson('package-lock.json');
  const isInstalled = (name) =>
    existsSync(join(ROOT, 'node_modules', name, 'package.json')) &&
    readJson('node_modules', name, 'package.json').version === packages[`node_modules/${name}`]?.version;
  // npm writes this file last, so an interrupted install lacks it.
  const isWhole = existsSync(join(ROOT, 'node_modules', '.package-lock.json'));
  if (isWhole && Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  console.error('Installing the dependencies…');
  run('npm ci --include=dev --no-audit --no-fund --loglevel=error', [], { ...TO_STDERR, shell: true });
}

export const build = (args = [], options = {}) => runTool('wxt', 'wxt', ['build', ...args], options);

/** Imports a TypeScript file of the project, which Node 20 cannot do by itself. */
export async function importScript(path) {
  const { runnerImport } = await import('vite');
  const { module } = await runnerImport(join(ROOT, path), { root: ROOT, resolve: { alias: { '@': ROOT } } });
  return module;
}
