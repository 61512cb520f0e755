import { isLocalHost } from './hosts';
import { webUrl } from './url';

/** What a person typed, with or without a scheme, as an address. */
export function typedUrl(input: string): URL | undefined {
  const text = input.trim().replace(/^["'<]|["'>]$/g, '');
  const [, login, rest] = /^(?!mailto:)([^\s/:@]+:[^\s/]*)@(.+)/i.exec(text) ?? [];
  const place = rest && typedUrl(rest);
  if (place) return webUrl(place.href.replace('//', `//${login?.replace(/[#?\\]/g, encodeURIComponent)}@`));
  if (/^[a-z][a-z\d+.-]*:(?!\d+(?:$|[/?#]))/i.test(text)) return webUrl(text);
  const url = /^[^/]*[\s@]/.test(text) ? undefined : webUrl(`https://${text.replace(/^\/\//, '')}`);
  if (!url || (!/[.[]/.test(url.hostname) && url.hostname !== 'localhost' && !url.port)) return undefined;
  // Development servers rarely have a certificate.
  const plain = isLocalHost(url.hostname) || (url.port !== '' && !url.port.endsWith('443'));
  return plain ? webUrl(`http://${text.replace(/^\/\//, '')}`) : url;
}

/** A typed path: "blog/" and "https://shop.example/blog/" both mean "/blog/". */
export const typedPath = (input: string): string => input.trim().replace(/^(?:https?:\/\/[^/]*)?\/?/, '/');
