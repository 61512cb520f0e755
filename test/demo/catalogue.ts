// The pages of the demo shop.

export interface ShopPage {
  path: string;
  title: string;
  /** Days since its last change. */
  age?: number;
  translated?: boolean;
  image?: string;
  offer?: { sku: string; price: number; regularPrice?: number; inStock: boolean };
  /** Shown on the page, but not declared: something for an own column. */
  heightCm?: number;
}

const MATERIALS = ['Oak', 'Brass', 'Linen', 'Copper', 'Walnut', 'Glass', 'Rattan', 'Slate', 'Paper', 'Clay'];
const GOODS = ['Lantern', 'Desk Lamp', 'Floor Lamp', 'Pendant', 'Sconce', 'Candle Holder', 'Night Light', 'Shade'];
const RANGES =
  'Harbour Meadow Fjord Orchard Dune Heather Quarry Lagoon Timber Tundra Willow Ember Summit Cove Prairie Thistle Bramble Glacier Marsh Juniper'.split(
    ' ',
  );

/** The folders of the shop's translations. */
export const LANGUAGES = ['de', 'fr'];
const TOPICS = ['Caring for', 'Why we love', 'Styling', 'How we work with'];

const slug = (title: string): string => title.toLowerCase().replaceAll(' ', '-');

const priceOf = (at: number): number => 19.5 + Math.floor(((at * 53) % 97) ** 2 / 40);

export const PRODUCTS: ShopPage[] = RANGES.flatMap((range) =>
  GOODS.flatMap((good) => MATERIALS.map((material) => `${range} ${material} ${good}`)),
).map((title, at) => ({
  path: `/products/${slug(title)}`,
  title,
  age: 1 + Math.floor(((at * 37) % 101) ** 2 / 30),
  translated: true,
  image: `/images/${slug(title)}.svg`,
  offer: {
    sku: `WW-${1000 + at}`,
    price: priceOf(at),
    regularPrice: at % 9 === 4 ? priceOf(at) + 20 : undefined,
    inStock: at % 7 !== 3,
  },
  heightCm: 18 + ((at * 13) % 60),
}));

export const COLLECTIONS: ShopPage[] = [...RANGES, ...MATERIALS].map((title, at) => ({
  path: `/collections/${slug(title)}`,
  title,
  age: 2 + at * 3,
}));

export const POSTS: ShopPage[] = TOPICS.flatMap((topic) => MATERIALS.map((material) => `${topic} ${material}`)).map(
  (title, at) => ({ path: `/blog/${slug(title)}`, title, age: 45 + at * 14 }),
);

export const INFO_PAGES: ShopPage[] = [
  { path: '/', title: 'Lamps for long evenings', age: 1 },
  ...['About', 'Contact', 'Shipping', 'Returns', 'Privacy'].map((title) => ({ path: `/pages/${slug(title)}`, title })),
];

/** In a sitemap although robots.txt blocks them, as happens in real shops. */
export const PRIVATE_PAGES: ShopPage[] = [
  { path: '/cart', title: 'Your cart' },
  { path: '/account/login', title: 'Sign in' },
  { path: '/collections/oak?sort=price', title: 'Oak' },
];
