# Usage: scrapy runspider spider.py -a index=INDEX_URL
# Scrapy at its quickest: it notes each address and makes no request of it. Prints the result as JSON.
import json
import resource
import sys
import time

from scrapy.spiders import SitemapSpider


class Lister(SitemapSpider):
    name = "lister"
    custom_settings = {"LOG_LEVEL": "ERROR", "TELNETCONSOLE_ENABLED": False, "HTTPPROXY_ENABLED": False}

    def __init__(self, index):
        super().__init__(sitemap_urls=[index])
        self.urls = []
        self.began = time.perf_counter()

    def sitemap_filter(self, entries):
        if entries.type == "sitemapindex":
            yield from entries
        else:
            self.urls.extend(entry["loc"] for entry in entries)

    def closed(self, reason):
        ms = 1000 * (time.perf_counter() - self.began)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        print(json.dumps({"ms": ms, "peakBytes": peak, "urls": self.urls}))
