// What `npm run screenshots` does once the extension is built.

import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type Lantern, launch } from '../support/lantern';
import { type Site, startSite } from '../support/site';
import type { View } from '../support/view';
import { waitUntil } from '../support/wait';
import { capture } from './capture';
import { LANGUAGES } from './catalogue';
import { manualPosters } from './manual-scenes';
import { type Poster, posterHtml, type Scheme, type Size } from './poster';
import { serveShop } from './shop';

const STORE: Size = { width: 1280, height: 800 };
const WINDOW: Size = { width: 1184, height: 660 };
const PANEL: Size = { width: 420, height: WINDOW.height };
const CORNER = { left: 48, top: 104 };

type Posters = Record<string, Poster>;

async function widePoster(view: View, scheme: Scheme, caption: string, zoom = 1): Promise<Poster> {
  return {
    size: STORE,
    scheme,
    caption,
    layers: [{ capture: await capture(view.page, scheme, WINDOW, zoom), ...CORNER }],
  };
}

async function popupAndPanel(lantern: Lantern, site: Site): Promise<{ posters: Posters; scanId?: string }> {
  await lantern.tab.goto(site.url('/'));
  // The shop's hint is meant for `npm start`.
  await lantern.tab.addStyleTag({
    content: 'html { overflow: hidden } body :has(> a[href$="/robots.txt"]) { display: none }',
  });
  const shop = await capture(lantern.tab, 'light', WINDOW);
  const shopBeside = await capture(lantern.tab, 'light', { ...WINDOW, width: WINDOW.width - PANEL.width - 12 });
  const popupView = await lantern.clickToolbar();
  const { id: scanId } = await popupView.reaches('complete');
  // The parts arrive last, and the popup grows to hold them.
  await popupView.text('section');
  await waitUntil('the popup to grow', () =>
    popupView.page.evaluate(() => innerHeight >= Math.floor(document.body.getBoundingClientRect().bottom)),
  );
  const { width, height } = await popupView.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  const popup = await capture(popupView.page, 'light', { width, height });
  const largePopup = await capture(popupView.page, 'light', { width: width * 1.5, height: height * 1.5 }, 1.5);
  const panelView = await lantern.openPanel(popupView);
  await panelView.text('row');
  await panelView.text('section-chip');
  const panel = await capture(panelView.page, 'light', PANEL);
  const list = await capture(panelView.page, 'light', { width: 380, height: 560 });
  await panelView.click('view-overview');
  await panelView.text('crawler');
  const overview = await capture(panelView.page, 'light', { width: 380, height: 560 });
  await panelView.close();
  const right = CORNER.left + WINDOW.width;
  const posters: Posters = {
    '1-popup': {
      size: STORE,
      scheme: 'light',
      caption: 'One click finds the sitemap. One more copies its URLs.',
      layers: [
        { capture: shop, ...CORNER },
        { capture: largePopup, left: right - largePopup.width - 20, top: CORNER.top + 20 },
      ],
    },
    '2-list': {
      size: STORE,
      scheme: 'light',
      caption: 'Every listed URL, beside the page',
      layers: [
        { capture: shopBeside, ...CORNER },
        { capture: panel, left: right - panel.width, top: CORNER.top },
      ],
    },
    readme: {
      size: { width: popup.width + 2 * list.width + 96, height: list.height + 48 },
      scheme: 'light',
      layers: [
        { capture: popup, left: 24, top: 24 },
        { capture: list, left: popup.width + 48, top: 24 },
        { capture: overview, left: popup.width + list.width + 72, top: 24 },
      ],
    },
  };
  return { posters, scanId };
}

/** Renames some of the shop's pages, as a new season would. */
async function changeShop(site: Site): Promise<void> {
  for (const language of ['', ...LANGUAGES.map((code) => `-${code}`)]) {
    const path = `/sitemaps/products${language}.xml.gz`;
    const xml = String(gunzipSync(await (await fetch(site.url(path, '127.0.0.1'))).arrayBuffer()));
    site.serve({
      [path]: xml.replaceAll('juniper-clay-s', 'winter-clay-s').replaceAll('Juniper Clay S', 'Winter Clay S'),
    });
  }
}

async function wideViews(view: View, site: Site): Promise<Posters> {
  await view.page.setViewport(WINDOW);
  const { id } = await view.reaches('complete');
  await view.click('view-findings');
  await view.text('finding');
  const findings = await widePoster(view, 'light', 'See what is wrong with a sitemap, and why it matters', 1.6);

  await view.page.setViewport(WINDOW);
  await changeShop(site);
  await view.click('rescan');
  await waitUntil(
    'the second scan',
    () => view.scan(),
    (now) => now.id !== id && now.state === 'complete',
  );
  await view.click('view-changes');
  await view.text('row');
  const changes = await widePoster(view, 'dark', 'See what changed since the last scan');

  await view.click('view-overview');
  await view.text('crawler');
  const overview = await widePoster(view, 'dark', 'See a site at a glance, and take the part that you want', 1.25);
  return { '3-overview': overview, '4-findings': findings, '5-changes': changes };
}

export async function takeScreenshots(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const lantern = await launch();
  const site = await startSite('lamps.test');
  try {
    serveShop(site);
    const { posters, scanId } = await popupAndPanel(lantern, site);
    Object.assign(posters, await wideViews(await lantern.openInTab(`sidepanel.html?scan=${scanId}`), site));
    Object.assign(posters, await manualPosters(lantern, site));
    const page = await lantern.browser.newPage();
    for (const [name, poster] of Object.entries(posters)) {
      const path = `${join(folder, name)}.png` as const;
      await page.setViewport(poster.size);
      await page.setContent(posterHtml(poster));
      await page.screenshot({ path });
      console.log(path);
    }
  } finally {
    site.close();
    await lantern.close();
  }
}
