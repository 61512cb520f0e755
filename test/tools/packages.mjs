// Where the store packages are, and how large they may be.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './commands.mjs';

export const MAX_PACKAGE_BYTES = 600_000;

const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** @param {'chrome' | 'firefox' | 'sources'} kind */
export const packagePath = (kind) => join(ROOT, '.output', `${name}-${version}-${kind}.zip`);
