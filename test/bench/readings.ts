// A shop that is read twice, and large pages that are read beside an open panel.
import { setTimeout as sleep } from 'node:timers/promises';
import { rescan } from '../support/comparing';
import { type Lantern, launch } from '../support/lantern';
import { type Site, startSite } from '../support/site';
import { urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';
import { waitUntil } from '../support/wait';
import { check } from './figures';
import { retainedBytes } from './memory';
import { completeList } from './scan';

const CHANGED = 50;
const PATIENCE_MS_A_PAGE = 2000;

/** Serves the products, and gives the count of requests for pages. With `isLater`, some are cheaper and newly dated. */
function serveShop(site: Site, size: number, { isLater = false, filler = (_: number) => '' }): { requests: number } {
  const seen = { requests: 0 };
  const hasChanged = (n: number): boolean => isLater && n % Math.floor(size / CHANGED) === 7;
  const day = (n: number): string =>
    new Date(hasChanged(n) ? Date.now() : Date.UTC(2024, 0, 1 + (n % 300))).toISOString().slice(0, 10);
  const product = (n: number): string => {
    const offers = { '@type': 'Offer', price: hasChanged(n) ? 8 : 10, priceCurrency: 'EUR' };
    const data = JSON.stringify({ '@type': 'Product', name: `Lamp ${n}`, offers });
    return `<!doctype html><title>Lamp ${n}</title><script type="application/ld+json">${data}</script><main><h1>Lamp ${n}</h1><p>Brass and glass.</p>${filler(n)}</main>`;
  };
  site.serve({
    '/robots.txt': `Sitemap: ${site.url('/sitemap.xml')}`,
    '/sitemap.xml': urlset(Array.from({ length: size }, (_, n) => ({ loc: site.url(`/lamp-${n}`), lastmod: day(n) }))),
    '*': ({ url = '' }) => {
      seen.requests++;
      return url.startsWith('/lamp-') ? product(Number(url.slice('/lamp-'.length))) : { status: 404 };
    },
  });
  return seen;
}

async function withShop(use: (lantern: Lantern, site: Site) => Promise<void>): Promise<void> {
  const [lantern, site] = [await launch(), await startSite('127.0.0.1')];
  await use(lantern, site).finally(() => Promise.all([site.close(), lantern.close()]));
}

const until = (panel: View, selector: string, size: number): Promise<unknown> =>
  waitUntil(selector, () => sleep(500).then(() => panel.page.$(selector)), Boolean, size * PATIENCE_MS_A_PAGE);

async function startCheck(lantern: Lantern, site: Site, size: number): Promise<View> {
  const panel = await lantern.scanInPanel(site.origin);
  await completeList(panel, size);
  await panel.click('check-pages');
  await panel.click('check-confirm');
  return panel;
}

export const benchSecondReading = (size: number): Promise<void> =>
  withShop(async (lantern, site) => {
    const first = serveShop(site, size, {});
    const panel = await startCheck(lantern, site, size);
    await until(panel, `${testId('page-check')}[data-state="done"]`, size);
    const second = serveShop(site, size, { isLater: true });
    await rescan(panel);
    await panel.click('view-changes');
    await panel.click('check-changed');
    await until(panel, testId('requests-saved'), size);
    const { price } = await panel.page.$eval(testId('changes'), ({ dataset }: HTMLElement) => ({ ...dataset }));
    check('The number of changed prices', String(price), String(CHANGED));
    console.log(
      `${size} products, ${CHANGED} changed: ${first.requests} requests at first, ${second.requests} the second time`,
    );
  });

/** 300 kB as a shop's page has them: a third is data for scripts, and most of the rest is menus. */
function largePage(n: number): string {
  const text = `<p>Lamp ${n} is made of brass and glass, and it burns for many hours on one filling of oil.</p>`.repeat(
    60,
  );
  const menu = Array.from(
    { length: 1000 },
    (_, at) => `<li class="${'menu-item '.repeat(15)}"><a href="/lamp-${at}">Lamp ${at}</a></li>`,
  );
  return `${text}</main><nav><ul>${menu.join('')}</ul></nav><script>const data = "${'x'.repeat(90_000)}"</script><main>`;
}

export const benchLargePages = (size: number): Promise<void> =>
  withShop(async (lantern, site) => {
    const seen = serveShop(site, size, { filler: largePage });
    const panel = await startCheck(lantern, site, size);
    const sessions = async () => [
      await (await lantern.workerTarget()).createCDPSession(),
      await panel.page.createCDPSession(),
      ...panel.page.workers().map(({ client }) => client),
    ];
    for (const share of [0.1, 0.5, 0.95]) {
      const waits: number[] = [];
      while (seen.requests < size * share) {
        // How late a timer in the panel fires.
        waits.push(
          await panel.page.evaluate(
            () =>
              new Promise<number>((done, _, start = performance.now()) =>
                setTimeout(() => done(performance.now() - start - 50), 50),
              ),
          ),
        );
        await sleep(200);
      }
      waits.sort((a, b) => a - b);
      const [median, slow] = [0.5, 0.99].map((at) => waits[Math.floor(waits.length * at)]?.toFixed(0));
      const heap = ((await retainedBytes(await sessions())) / 1e6).toFixed(1);
      console.log(
        `${seen.requests} pages of ${Math.round(largePage(0).length / 1000)} kB: heap ${heap} MB; the panel waits ${median} ms at the median, ${slow} ms at the 99th percentile`,
      );
    }
  });
