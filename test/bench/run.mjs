// Usage: npm run bench -- [URLS] [--long] [--rules N] [--no-peers] [--no-build] [--json]
import { parseArgs } from 'node:util';
import { importScript } from '../tools/commands.mjs';

const USAGE = `Usage: npm run bench -- [URLS] [options]
  URLS        the size of the shop, 1,000 to 5,000,000 (default 1,000,000)
  --long      hreflang alternates and images in every entry
  --rules N   the number of robots.txt rules, 1 to 10,000 (default 150)
  --no-peers  leave out sitemapper and @crawlee/utils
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
    const options = { long: flag, rules, 'no-peers': flag, 'no-build': flag, json: flag };
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return quit(error.message);
  }
}

const { values, positionals } = readArguments();
const [size = '1000000'] = positionals;
const shop = {
  size: wholeNumber(size, 1000, 5_000_000),
  rules: wholeNumber(values.rules, 1, 10_000),
  long: values.long,
};

const { bench } = await importScript('test/bench/bench.ts');
await bench({ shop, peers: !values['no-peers'], build: !values['no-build'], json: values.json });
