// A page's address as a path in a zip, which every system can unpack and none outside the zip's folder.

const MAX_NAME_CHARS = 60;
const MAX_FOLDERS = 6;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** It never ends in ".md", so that no folder has a file's name. */
const safeName = (segment: string): string =>
  Array.from(
    decoded(segment)
      .normalize()
      .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_'),
  )
    .slice(0, MAX_NAME_CHARS)
    .join('')
    .replace(/^\.|\.$|\.(?=md$)/gi, '_')
    .replace(WINDOWS_DEVICE, '$&_');

/** Gives a function that never gives a name twice, also where a disk ignores case. */
export function pageFileNamer(origin: string, reserved: string[]): (url: string) => string {
  const taken = new Set(reserved);
  const lastNumbers = new Map<string, number>();
  return (address) => {
    const url = new URL(address);
    const segments = url.pathname.split('/');
    const file = (segments.pop()?.replace(/\.(?:html?|php|aspx?|md)$/i, '') || 'index') + url.search;
    const folders = [url.origin === origin ? '' : url.host, ...segments].filter(Boolean).slice(0, MAX_FOLDERS);
    const stem = [...folders, file].map(safeName).join('/');
    let name = `${stem}.md`;
    while (taken.has(name.toLowerCase())) {
      const number = (lastNumbers.get(stem) ?? 1) + 1;
      lastNumbers.set(stem, number);
      name = `${stem}-${number}.md`;
    }
    taken.add(name.toLowerCase());
    return name;
  };
}
