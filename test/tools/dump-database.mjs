// Writes the migration test's files for the current format versions. Usage: node test/tools/dump-database.mjs
import 'fake-indexeddb/auto';
import { join } from 'node:path';
import { importScript, ROOT } from './commands.mjs';

const { writeSamples } = await importScript('test/tools/sample-profile.ts');
await writeSamples(join(ROOT, 'test/unit/store/versions'));
// The store's change feed would keep the process alive.
process.exit();
