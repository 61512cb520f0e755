import type { Audit } from '@/lib/app/list/report';
import type { Snapshot } from '@/lib/app/list/snapshot';
import type { Written } from '@/lib/export/write-table';
import { siteName } from '@/lib/model/scan';
import { t } from '@/lib/platform/i18n';
import { htmlFile } from './html-file';
import { ReportPage } from './report-page';

export const reportFile = (report: Audit, snapshot: Snapshot): Omit<Written, 'count'> =>
  htmlFile(
    t('reportTitle', { site: siteName(snapshot.summary.scan) }),
    <ReportPage report={report} snapshot={snapshot} />,
  );
