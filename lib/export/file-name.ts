/** Such as "shop.example-2026-03-31-partial.csv". The day is that of the scan, in the user's time zone. */
export function exportFileName(site: string, time: number, notes: string[], extension: string): string {
  const date = new Date(time);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  const name = site.replace(/[^\p{L}\p{N}.-]+/gu, '_');
  // Python takes a dot in a file's name for a package, and Scrapy then cannot load it.
  return `${[extension === 'py' ? name.replaceAll('.', '_') : name, day, ...notes].join('-')}.${extension}`;
}
