// Usage: node read.mjs PEER INDEX_URL
// One peer in a process of its own, so that the peak memory is the peer's alone. Prints the result as JSON.

const LOADERS = {
  async sitemapper() {
    const { default: Sitemapper } = await import('sitemapper');
    // Its default timeout of 15 s would drop files of a large shop.
    return async (url) => (await new Sitemapper({ url, timeout: 3_600_000 }).fetch()).sites;
  },
  async '@crawlee/utils'() {
    const { Sitemap } = await import('@crawlee/utils');
    return async (url) => (await Sitemap.load(url)).urls;
  },
};

const [peer, indexUrl] = process.argv.slice(2);
const read = await LOADERS[peer]();
const start = performance.now();
const urls = await read(indexUrl);
const ms = performance.now() - start;
const peakBytes = process.resourceUsage().maxRSS * 1024;
process.stdout.write(`\n${JSON.stringify({ ms, peakBytes, urls })}`);
