import { MINUTE } from '@/lib/model/limits';

/** Through a link, which needs no permission. */
export function saveFile(content: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10 * MINUTE);
}
