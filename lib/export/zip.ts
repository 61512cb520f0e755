import { strToU8, Zip, ZipDeflate } from 'fflate';

/** fflate writes no Zip64. */
export const MAX_ZIP_FILES = 65_535;
// A Blob is slow to make, and a zip of pages has thousands of small files.
const PIECES_PER_BLOB = 64;

/** A zip whose files are written one after another, piece by piece. Little but Blobs is kept of them. */
export class ZipWriter {
  private readonly parts: Blob[] = [];
  private readonly pieces: BlobPart[] = [];
  private file: ZipDeflate | undefined;
  private readonly zip = new Zip((error, bytes) => {
    if (error) throw error;
    if (this.pieces.push(bytes) >= PIECES_PER_BLOB) this.parts.push(new Blob(this.pieces.splice(0)));
  });

  /** Ends the file before it. */
  add(name: string, text = ''): void {
    this.endFile();
    this.file = new ZipDeflate(name, { level: 1 });
    this.zip.add(this.file);
    this.append(text);
  }

  append(text: string): void {
    this.file?.push(strToU8(text));
  }

  finish(type: string): Blob {
    this.endFile();
    this.zip.end();
    return new Blob([...this.parts, ...this.pieces], { type });
  }

  private endFile(): void {
    this.file?.push(new Uint8Array(), true);
  }
}
