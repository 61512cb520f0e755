// Writes the migration test's files for the current format versions. Usage: node test/tools/dump-database.mjs
import 'fake-indexeddb/auto';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { ROOT } from './commands.mjs';

const { module } = await runnerImport(join(ROOT, 'test/tools/sample-profile.ts'), {
  resolve: { alias: { '@': ROOT } },
});
await module.writeSamples(join(ROOT, 'test/unit/store/versions'));
// The store's change feed would keep the process alive.
process.exit();
