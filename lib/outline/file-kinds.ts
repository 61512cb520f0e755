// What a sitemap file's name says of its pages: "post" for post-sitemap2.xml, and nothing for sitemap-2.xml.

import { decodeForDisplay } from '@/lib/address/escapes';
import { webUrl } from '@/lib/address/url';

const MONTHS =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';
/** Words for the file itself, for how it was made, or for when its pages were. */
const SAYS_NOTHING = new RegExp(
  `^(?:xml|txt|php|aspx?|ashx|axd|jsp|html?|gzip|index|urls?|urlset|map|maps|site|sites|google|seo|main|default|all|part|chunk|file|files|list|generated|static|dynamic|media|assets|public|export|feeds?|type|www|com|latest|recent|new|old|archive|today|yesterday|daily|weekly|monthly|current|iblock|${MONTHS})$`,
);
// WordPress names its files wp-sitemap-posts-page-1.xml and wp-sitemap-taxonomies-category-1.xml.
const WORDPRESS = /wp-sitemap-(?:posts|taxonomies)-/;

const wordsIn = (text: string): string[] =>
  text
    .replace(WORDPRESS, '')
    .replace(/(?:xml|google)?site[-_]?maps?|[\da-f]{8,}(?<=\d.*)/g, ' ')
    .split(/\P{L}+/u)
    .filter((word) => (word.length > 2 || /\P{ASCII}/u.test(word)) && !SAYS_NOTHING.test(word));

/** Empty where the name tells nothing. A name outranks the query's values, and those the folder. */
export function fileKind(url: string): string {
  const address = webUrl(url);
  const [name = '', folder = ''] = decodeForDisplay(address?.pathname ?? url)
    .toLowerCase()
    .split('/')
    .reverse();
  const values = [...(address?.searchParams.values() ?? [])].filter((value) => /^[\p{L}_-]+$/u.test(value));
  // A folder tells only of a file that is named by a number, as in /sitemaps/products/1.xml.
  const places = [name, values.join(' ').toLowerCase(), /^\d/.test(name) ? folder : ''];
  return places.map((place) => wordsIn(place).join('-')).find(Boolean) ?? '';
}
