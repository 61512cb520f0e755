// What the workbook libraries get in place of fflate. Its `zip` and `unzip` start workers from blobs, which no
// extension may; and those libraries run in the file worker already.

import { type UnzipOptions, unzipSync, type Zippable, zipSync } from 'fflate';

export { strFromU8, strToU8, zipSync } from 'fflate';

type Done<T> = (error: null, result: T) => void;

export const zip = (files: Zippable, done: Done<Uint8Array>): void => done(null, zipSync(files, { level: 3 }));

export function unzip(bytes: Uint8Array, ...rest: [Done<unknown>] | [UnzipOptions, Done<unknown>]): void {
  const [options, done] = rest.length === 1 ? [{}, rest[0]] : rest;
  done(null, unzipSync(bytes, options));
}
