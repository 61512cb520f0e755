const SITEMAP_FILE = /^(?!robots\.txt$|\.).*\.(?:xml|gz|txt)$/i;

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return SITEMAP_FILE.test(entry.name)
      ? [await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]
      : [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder gives its entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files.sort((a, b) => a.name.localeCompare(b.name));
    for (const each of entries) files.push(...(await filesIn(each)));
  }
}

/** A folder stands for the files in it that may be sitemaps. Must be called in the drop event itself. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const reading = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(reading)).flat();
}
