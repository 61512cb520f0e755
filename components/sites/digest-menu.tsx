import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import { digestFile } from '@/components/report/digest-page';
import { HaltNotice } from '@/components/status/halt-notice';
import { type DigestWriter, digestTable, saveDigest } from '@/lib/app/panel/save-digest';
import { type Halt, haltFor } from '@/lib/model/halt';
import { type MessageKey, t } from '@/lib/platform/i18n';
import { hasDigestNews } from '@/lib/sites/digest';
import type { Period } from '@/lib/sites/news';
import type { TrackedSite } from '@/lib/sites/site';

const FILES: [testId: string, label: MessageKey, write: DigestWriter][] = [
  ['export-page', 'digestPage', digestFile],
  ['export-xlsx', 'saveXlsx', digestTable('xlsx')],
  ['export-csv', 'saveCsv', digestTable('csv')],
];

export function DigestMenu({ sites, period }: { sites: TrackedSite[]; period: Period }): JSX.Element {
  const [isSaving, setSaving] = useState(false);
  const [fault, setFault] = useState<Halt>();
  const save = async (write: DigestWriter): Promise<void> => {
    setSaving(true);
    setFault(await saveDigest(sites, period, write).then(() => undefined, haltFor));
    setSaving(false);
  };
  return (
    <>
      <Menu
        label={
          <>
            {t('digest')}
            <Icon name="down" />
          </>
        }
        testId="export-digest"
        look="primary"
        opens="up"
        disabled={!sites.some((site) => hasDigestNews(site, period)) || isSaving}
      >
        {FILES.map(([testId, label, write]) => (
          <MenuItem key={testId} testId={testId} onPick={() => save(write)}>
            {t(label)}
          </MenuItem>
        ))}
      </Menu>
      {fault && <HaltNotice halt={fault} />}
    </>
  );
}
