// Usage: node crawl.mjs SITEMAP_URL
// Crawlee does an audit's reading: the sitemap's pages and their links, one at a time, with a stored record for each.
// Prints the milliseconds.
import { CheerioCrawler, LogLevel, log } from '@crawlee/cheerio';
import { Sitemap } from '@crawlee/utils';

log.setLevel(LogLevel.ERROR);
const { urls } = await Sitemap.load(process.argv[2]);
const crawler = new CheerioCrawler({
  minConcurrency: 1,
  maxConcurrency: 1,
  respectRobotsTxtFile: true,
  async requestHandler({ $, request, response, enqueueLinks, pushData }) {
    await pushData({
      url: request.url,
      status: response.statusCode,
      title: $('title').text(),
      description: $('meta[name=description]').attr('content'),
      canonical: $('link[rel=canonical]').attr('href'),
    });
    await enqueueLinks();
  },
});
const start = performance.now();
await crawler.run(urls);
process.stdout.write(`\n${performance.now() - start}`);
