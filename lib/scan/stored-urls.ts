import { type Chunk, unpackUrlText } from '@/lib/model/chunk';
import type { FileRecord } from '@/lib/model/file';
import type { ChunkKey } from '@/lib/store/schema';
import type { Store } from '@/lib/store/store';

/** Goes through a scan's URLs chunk by chunk, and keeps its place while the scan grows. */
export interface UrlReader {
  /** No further URL can change its answer. */
  readonly isDone?: boolean;
  hasSeen(key: ChunkKey): boolean;
  look(urls: { text: string; flags: Chunk['flags'] }, from: { file: FileRecord; key: ChunkKey }): void;
}

/** Shows `reader` the chunks of these files that it has not seen. */
export async function readStoredUrls(store: Store, files: FileRecord[], reader: UrlReader): Promise<void> {
  for (const file of files) {
    const { version = '', chunks = 0 } = file.content ?? {};
    for (let position = 0; position < chunks && !reader.isDone; position++) {
      const key: ChunkKey = [version, position];
      const chunk = reader.hasSeen(key) ? undefined : await store.chunk(key);
      if (chunk) reader.look({ text: unpackUrlText(chunk), flags: chunk.flags }, { file, key });
    }
  }
}
