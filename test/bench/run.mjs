// Usage: npm run bench -- [URLS] [--shape NAME] [--long] [--rules N] [--sites] [--files] [--moves] [--pages] [--changed] [--large] [--no-peers] [--no-build] [--json]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, importScript, ROOT, TO_STDERR } from '../tools/commands.mjs';

const USAGE = `Usage: npm run bench -- [URLS] [options]
  URLS        the size of the shop, 1,000 to 5,000,000 (default: about 200 MB of XML)
  --shape S   only plain, images or hreflang (default: all three)
  --long      hreflang alternates and images in every entry
  --rules N   the number of robots.txt rules, 1 to 10,000 (default 150)
  --sites     the table of many sites instead
  --files     thousands of small files instead
  --moves     the redirect map instead, of URLS moved pages (default 100,000)
  --pages     an audit instead, of URLS pages: 1,000 to 50,000 (default 50,000)
  --changed   a second reading instead, of a shop of URLS products (default 20,000)
  --large     a check instead, of URLS pages of 300 kB (default 5,000)
  --no-peers  leave out Scrapy, sitemapper and Crawlee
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
      moves: flag,
      pages: flag,
      changed: flag,
      large: flag,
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

if (values.pages || values.changed || values.large) {
  const pages = wholeNumber(
    positionals[0] ?? (values.pages ? '50000' : values.changed ? '20000' : '5000'),
    1000,
    50_000,
  );
  // This mode has no pace, and a folder of its own that is never packaged. In all else it is the shipped build.
  if (!values['no-build'])
    build(['--mode', 'bench'], { ...TO_STDERR, env: { ...process.env, NODE_ENV: 'production' } });
  process.env.EXTENSION_DIR = join(ROOT, '.output', 'chrome-mv3-bench');
  // Without this, Puppeteer puts the frame that parses pages into the panel's process, as no user's browser does.
  process.env.PUPPETEER_TEST_EXPERIMENTAL_CHROME_FEATURES = 'true';
  const { benchPages } = await importScript('test/bench/pages.ts');
  const { benchLargePages, benchSecondReading } = await importScript('test/bench/readings.ts');
  if (values.changed) await benchSecondReading(pages);
  else if (values.large) await benchLargePages(pages);
  else await benchPages({ pages, peers: !values['no-peers'], json: values.json });
} else {
  const { bench } = await importScript('test/bench/bench.ts');
  const isOther = values.sites || values.files || values.moves;
  await bench({
    shops: isOther ? [] : shops,
    peers: !values['no-peers'] && !isOther,
    build: !values['no-build'],
    json: values.json,
  });
  if (values.sites) await (await importScript('test/bench/sites.ts')).benchSites();
  if (values.moves)
    await (await importScript('test/bench/moves.ts')).benchMoves(wholeNumber(positionals[0] ?? '100000', 1000, 1e6));
  if (values.files) await (await importScript('test/bench/files.ts')).benchFiles();
}
