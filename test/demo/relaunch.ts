// A shop that moves to another platform, for the manual's picture of a redirect map.

import type { Site } from '../support/site';
import { urlset } from '../support/sitemaps';

export const NEW_HOST = 'new-lamps.test';

const LAMPS = ['harbour', 'juniper', 'meadow', 'orchard', 'tundra', 'willow'].flatMap((name) =>
  ['brass', 'clay', 'linen', 'oak'].flatMap((material) =>
    ['lantern', 'pendant', 'sconce'].map((kind) => `${name}-${material}-${kind}`),
  ),
);
const POSTS = [
  'caring-for-brass',
  'choosing-a-bulb',
  'light-for-reading',
  'how-shades-are-sewn',
  'a-lamp-for-the-porch',
];

/** Each old path with its new one, or '' where it has no successor. */
export const MOVES: [string, string][] = [
  ['/', '/'],
  ['/contact', '/contact'],
  ['/info/delivery-and-returns.html', '/pages/shipping-and-returns'],
  ['/info/our-workshop.html', '/pages/inside-the-workshop'],
  ['/blog/2023/11/why-lamps-flicker', '/journal/flickering-lamps-explained'],
  ['/shop/harbour-copper-lantern.html', ''],
  ['/landing/spring-sale', ''],
  ...LAMPS.map((lamp): [string, string] => [`/shop/${lamp}.html`, `/products/${lamp}`]),
  ...POSTS.map((post, at): [string, string] => [`/blog/2024/0${at + 1}/${post}`, `/journal/${post}`]),
];

export function serveRelaunch(site: Site): void {
  const added = ['/pages/returns-form', '/pages/delivery-times', '/pages/workshop-tours'];
  const fresh = [...MOVES.map(([, to]) => to).filter(Boolean), ...added];
  site.serve({
    '/sitemap.xml': urlset(MOVES.map(([from]) => site.url(from))),
    [`${NEW_HOST}/sitemap.xml`]: urlset(fresh.map((path) => site.url(path, NEW_HOST))),
  });
}
