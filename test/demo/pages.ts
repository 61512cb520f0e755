// What the demo shop looks like in a tab.
import { COLLECTIONS, INFO_PAGES, POSTS, PRODUCTS, type ShopPage } from './catalogue';

export const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
  body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
  a { color: inherit }
  nav { display: flex; flex-wrap: wrap; gap: 1rem }
  aside { margin: 1.5rem 0; padding: 1rem; border-radius: 8px; background: #f5b83d33 }
  ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr)); gap: 1.5rem; padding: 0 }
  li { list-style: none }
  img { display: block; width: 100%; max-width: 20rem; border-radius: 8px }`;

const HINT = `<aside>This is the demo shop. Click <strong>Sitemap Lantern</strong> in the toolbar, behind the puzzle
  piece, or read <a href="/robots.txt">robots.txt</a> yourself. In the list, filter for <code>harbour lantern</code> and
  press <strong>Check</strong> to read prices and stock.</aside>`;

const link = ({ path, title }: ShopPage): string => `<a href="${path}">${title}</a>`;
const picture = ({ image }: ShopPage): string => (image ? `<img src="${image}" alt="">` : '');

function offerHtml({ title, offer, heightCm }: ShopPage): string {
  if (!offer) return '';
  const { sku, price, regularPrice, inStock } = offer;
  const product = {
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: title,
    sku,
    brand: { '@type': 'Brand', name: 'Wick & Willow' },
    offers: {
      '@type': 'Offer',
      price,
      priceCurrency: 'EUR',
      availability: `https://schema.org/${inStock ? 'InStock' : 'OutOfStock'}`,
      priceSpecification: regularPrice && {
        '@type': 'UnitPriceSpecification',
        priceType: 'https://schema.org/StrikethroughPrice',
        price: regularPrice,
        priceCurrency: 'EUR',
      },
    },
  };
  return `<script type="application/ld+json">${JSON.stringify(product)}</script>
<p><strong class="price">€${price.toFixed(2)}</strong> ${regularPrice ? `<s>€${regularPrice.toFixed(2)}</s>` : ''}
· ${inStock ? 'In stock' : 'Sold out'}</p><p>Height: <span class="height">${heightCm} cm</span></p>`;
}

const POST = `<p>Every lamp leaves our workshop with a thin coat of wax. With a little care, it lasts for decades.</p>
<h2>Once a month</h2><ol><li>Pull the plug, and let the bulb cool.</li><li>Dust the shade with a soft brush.</li>
<li>Wipe the foot with a dry cloth.</li></ol>
<h2>Once a year</h2><p>Look the cable over. If it is brittle, <a href="/pages/contact">write to us</a> for a new one.</p>`;

function contentHtml(page: ShopPage): string {
  if (POSTS.includes(page)) return POST;
  if (page.image) return `${picture(page)}${offerHtml(page)}<p>Made by hand, in small batches.</p>`;
  const shelf = PRODUCTS.filter(({ title }, at) => (page.path === '/' ? at % 203 === 0 : title.includes(page.title)));
  return `<ul>${shelf.map((product) => `<li>${picture(product)}${link(product)}</li>`).join('')}</ul>`;
}

export function pageHtml(page: ShopPage, language = 'en', journalUrl?: string): string {
  const journal = journalUrl
    ? `<p>Our <a href="${journalUrl}">Workshop Journal</a> is a site without a sitemap.</p>`
    : '';
  return `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>${page.title} · Wick &amp; Willow</title><style>${STYLE}</style>
<nav><a href="/"><strong>Wick &amp; Willow</strong></a>${[...COLLECTIONS.slice(0, 3), ...INFO_PAGES.slice(1, 3)].map(link).join('')}</nav>
${page.path === '/' ? HINT + journal : ''}<main><h1>${page.title}</h1>${contentHtml(page)}</main></html>`;
}

export function lampImage(seed: number): string {
  const hue = (seed * 47) % 360;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 90">
<rect width="120" height="90" fill="hsl(${hue} 30% 88%)"/><path d="M48 18h24l10 28H38z" fill="hsl(${hue} 45% 50%)"/>
<path d="M60 46v26M48 73h24" stroke="#554" stroke-width="3" stroke-linecap="round"/></svg>`;
}
