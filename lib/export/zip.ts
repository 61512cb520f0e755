import { strToU8, Zip, ZipDeflate } from 'fflate';

/** A zip whose files are written one after another, piece by piece. Nothing but Blobs is kept of them. */
export class ZipWriter {
  private readonly parts: Blob[] = [];
  private file: ZipDeflate | undefined;
  private readonly zip = new Zip((error, bytes) => {
    if (error) throw error;
    this.parts.push(new Blob([bytes]));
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
    return new Blob(this.parts, { type });
  }

  private endFile(): void {
    this.file?.push(new Uint8Array(), true);
  }
}
