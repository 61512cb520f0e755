/** Such as "shop.example-2026-03-31-partial.csv". The day is that of the scan, in the user's time zone. */
export function exportFileName(site: string, time: number, notes: string[], extension: string): string {
  const date = new Date(time);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  return `${[site.replace(/[^\p{L}\p{N}.-]+/gu, '_'), day, ...notes].join('-')}.${extension}`;
}
