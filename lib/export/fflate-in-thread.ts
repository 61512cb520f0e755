// What the workbook reader gets in place of fflate, whose `unzip` starts workers from blobs. No extension may do that,
// and the reader runs in the file worker already.

import { type UnzipOptions, unzipSync } from 'fflate';

export { strFromU8 } from 'fflate';

type Done<T> = (error: null, result: T) => void;

export function unzip(bytes: Uint8Array, ...rest: [Done<unknown>] | [UnzipOptions, Done<unknown>]): void {
  const [options, done] = rest.length === 1 ? [{}, rest[0]] : rest;
  done(null, unzipSync(bytes, options));
}
