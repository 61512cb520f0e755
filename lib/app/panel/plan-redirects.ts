import type { SiteChoice } from '@/lib/migration/stored-plan';
import type { Panel } from './panel';

/** Opens the new site and compares it with the old one. The panel shows scans, so a new site's list becomes one. */
export async function planRedirects(panel: Panel, old: SiteChoice, fresh: SiteChoice): Promise<void> {
  const compare = (): void => {
    const shown = panel.scan.value;
    if (old === 'list') shown?.changes.askForList({ side: 'old' });
    else shown?.changes.migrateFrom(old);
    shown?.showView('changes');
  };
  if (fresh !== 'list') {
    await panel.open(fresh.id);
    return compare();
  }
  const before = panel.scan.value;
  before?.changes.askForList({
    side: 'new',
    async open(name, urls) {
      await panel.scanFiles([new File([urls.join('\n')], `${name.replace(/\.\w+$/, '')}.txt`)]);
      if (panel.scan.value !== before) compare();
    },
  });
}
