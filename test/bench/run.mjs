// Usage: npm run bench -- [URLS] [--shape NAME] [--long] [--rules N] [--sites] [--files] [--no-peers] [--no-build] [--json]
import { parseArgs } from 'node:util';
import { importScript } from '../tools/commands.mjs';

const USAGE = `Usage: npm run bench -- [URLS] [options]
  URLS        the size of the shop, 1,000 to 5,000,000 (default: about 200 MB of XML)
  --shape S   only plain, images or hreflang (default: all three)
  --long      hreflang alternates and images in every entry
  --rules N   the number of robots.txt rules, 1 to 10,000 (default 150)
  --sites     the table of many sites instead
  --files     thousands of small files instead
  --no-peers  leave out Scrapy, sitemapper and @crawlee/utils
  --no-build  measure the build that is there
  --json      print the figures as JSON`;

function quit(problem) {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

function wholeNumber(text, least, most) {
  const number = Number(text.replace(/[,_]/g, ''));
  return Number.isInteger(number) && number >= least && number <= most ? number : quit(`Not a valid number: ${text}`);
}

function readArguments() {
  const flag = { type: 'boolean', default: false };
  const rules = { type: 'string', default: '150' };
  try {
    const options = {
      shape: { type: 'string' },
      long: flag,
      sites: flag,
      files: flag,
      rules,
      'no-peers': flag,
      'no-build': flag,
      json: flag,
    };
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return quit(error.message);
  }
}

const { values, positionals } = readArguments();
const SIZES = { plain: 1_000_000, images: 500_000, hreflang: 200_000, long: 1_000_000 };
const only = values.long ? 'long' : values.shape;
if (only && !Object.hasOwn(SIZES, only)) quit(`Not a shape: ${only}`);
const shops = (only ? [only] : ['plain', 'images', 'hreflang']).map((shape) => ({
  shape,
  size: positionals[0] ? wholeNumber(positionals[0], 1000, 5_000_000) : SIZES[shape],
  rules: wholeNumber(values.rules, 1, 10_000),
}));

const { bench } = await importScript('test/bench/bench.ts');
const isOther = values.sites || values.files;
await bench({
  shops: isOther ? [] : shops,
  peers: !values['no-peers'] && !isOther,
  build: !values['no-build'],
  json: values.json,
});
if (values.sites) await (await importScript('test/bench/sites.ts')).benchSites();
if (values.files) await (await importScript('test/bench/files.ts')).benchFiles();
