// A corner of the demo shop that is small enough to audit, with the faults that a shop gathers over the years.

import type { Lantern } from '../support/lantern';
import { startSite } from '../support/site';
import { urlset } from '../support/sitemaps';
import { testId } from '../support/view';
import { waitUntil } from '../support/wait';
import { capture } from './capture';
import { PRODUCTS } from './catalogue';
import type { Capture, Size } from './poster';

const AUDIT_TIMEOUT_MS = 90_000;
const SHELF = PRODUCTS.slice(0, 12);

const html = (title: string, links: string[]): string =>
  `<!doctype html><title>${title}</title><h1>${title}</h1>${links.map((path) => `<a href="${path}">${path}</a>`).join('')}`;

/** The findings, and then the same with the broken links open. */
export async function auditCaptures(lantern: Lantern, size: Size): Promise<Capture[]> {
  const site = await startSite('outlet.lamps.test');
  const paths = SHELF.map(({ path }) => path);
  try {
    for (const [at, { path, title }] of SHELF.entries())
      site.serve({ [path]: html(title, at % 4 ? ['/'] : ['/', '/pages/size-guide']) });
    site.serve({
      '/robots.txt': `Sitemap: ${site.url('/sitemap.xml')}\n`,
      '/sitemap.xml': urlset(['/', ...paths, '/products/winter-lantern'].map((path) => site.url(path))),
      '/': html('Outlet', [...paths.slice(1), '/collections/sale', '/pages/returns']),
      '/pages/returns': html('Returns', ['/']),
    });
    const panel = await lantern.scanInPanel(site.url('/'));
    await panel.reaches('complete');
    await panel.page.setViewport(size);
    await panel.click('view-findings');
    await panel.click('run-audit');
    await waitUntil(
      'the audit to end',
      () => panel.page.$(`${testId('audit')}[data-state="done"]`),
      Boolean,
      AUDIT_TIMEOUT_MS,
    );
    await panel.page.waitForSelector('[data-code="orphan-page"]');
    const findings = await capture(panel.page, 'light', size);
    await panel.page.locator('[data-code="broken-link"]').click();
    await panel.text('linked-page');
    const links = await capture(panel.page, 'light', size);
    await panel.close();
    return [findings, links];
  } finally {
    site.close();
  }
}
