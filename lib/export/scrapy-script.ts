import { OWN_AGENT } from '@/lib/read/robots/robots-file';

export const SCRAPY = {
  extension: 'py',
  escapeOf: (hex: string): string => `\\U${hex.padStart(8, '0')}`,
  /** The text before and after the addresses. `columns` are names and selectors as string literals. */
  around: (seconds: number, columns: string[][]): [string, string] => [
    `# Written by Sitemap Lantern. To run it: pip install scrapy, then scrapy runspider THIS_FILE
# It adds a line for each page to pages.jsonl. Run it again to go on where it stopped.

import json
from pathlib import Path
from urllib.parse import urljoin

import scrapy
from scrapy.exceptions import CloseSpider

AGENT = "${OWN_AGENT}"
SECONDS_BETWEEN_REQUESTS = ${seconds}
OUTPUT = Path("pages.jsonl")
COLUMNS = {
${columns.map(([name, selector]) => `    ${name}: ${selector},\n`).join('')}}


def value_of(response, selector):
    for element in response.css(selector)[:1]:
        text = "".join(element.xpath("text() | .//*[not(self::script or self::style)]/text()").getall())
        attribute = element.attrib.get
        for value in (attribute("content"), text, attribute("src"), attribute("value")):
            if value and value.strip():
                return " ".join(value.split())
    return None


def stop_if_asked(response):
    if response.status in (429, 503):
        raise CloseSpider(f"The site answered {response.status}. Run this again later.")


class Pages(scrapy.Spider):
    name = "pages"
    custom_settings = {
        "USER_AGENT": f"{AGENT} Scrapy/{scrapy.__version__}",
        "ROBOTSTXT_OBEY": True,
        "ROBOTSTXT_USER_AGENT": AGENT,
        "CONCURRENT_REQUESTS": 1,
        "DOWNLOAD_DELAY": SECONDS_BETWEEN_REQUESTS,
        "RANDOMIZE_DOWNLOAD_DELAY": False,
        "SCHEDULER_MEMORY_QUEUE": "scrapy.squeues.FifoMemoryQueue",
        "RETRY_ENABLED": False,
        "COOKIES_ENABLED": False,
        "HTTPERROR_ALLOW_ALL": True,
        "TELNETCONSOLE_ENABLED": False,
        "LOG_LEVEL": "INFO",
        "FEEDS": {str(OUTPUT): {"format": "jsonlines", "encoding": "utf-8"}},
    }

    def __init__(self, **arguments):
        super().__init__(**arguments)
        done = set()
        if OUTPUT.exists():
            with OUTPUT.open(encoding="utf-8") as lines:
                done = {json.loads(line)["url"] for line in lines}
        self.waiting = {}
        for url in URLS.split():
            if url not in done:
                self.waiting.setdefault(urljoin(url, "/robots.txt"), []).append(url)
        self.start_urls = list(self.waiting)

    # Scrapy takes a robots.txt that fails for one that allows all, so a host's pages wait for its answer.
    def parse(self, response):
        stop_if_asked(response)
        if response.status >= 500:
            self.logger.error("%s answered %s, so its pages are left out.", response.url, response.status)
            return
        for url in self.waiting.pop(response.meta.get("redirect_urls", [response.url])[0]):
            yield scrapy.Request(url, self.parse_page, cb_kwargs={"url": url}, meta={"dont_redirect": True})

    def parse_page(self, response, url):
        stop_if_asked(response)
        if response.status >= 500:
            self.logger.error("%s answered %s, and is left for the next run.", url, response.status)
            return
        page = {"url": url, "status": response.status}
        if "location" in response.headers:
            page["location"] = response.headers["location"].decode("latin-1")
        if response.status == 200 and isinstance(response, scrapy.http.HtmlResponse):
            page["title"] = value_of(response, "title")
            page["columns"] = {name: value_of(response, selector) for name, selector in COLUMNS.items()}
            page["json_ld"] = response.css('script[type="application/ld+json"]::text').getall()
        yield page


URLS = """
`,
    '"""\n',
  ],
};
