// Where nobody gave an image a title, site builders write its file name into the sitemap.

const EXTENSION = /\S\.(?:jpe?g|png|gif|webp|avif|svg|bmp|tiff?|heic|mp4|mov|webm)$/i;
const FROM_DEVICE = /^(?:(?:img|dsc[fn]?|pxl|vid)[ _-]?\d{3}|(?:screen ?shot|whatsapp image)[ _-]\d{4})/i;
// A product such as "Oak" or "T-Shirt" may well have a picture of its own name.
const SLUG = /^(?:[a-z\d.-]+|[\w.-]*_[\w.-]*)$/;
const EXTENSION_CHARS = 6;

/** `markup` holds the addresses of the entry's images. WordPress takes a file's name without its extension. */
export const isFileName = (text: string, markup: string): boolean =>
  EXTENSION.test(text.slice(-EXTENSION_CHARS)) ||
  FROM_DEVICE.test(text) ||
  (SLUG.test(text) && (markup.includes(`/${text}.`) || markup.includes(`/${text}-scaled.`)));
