import { render } from 'preact';
import type { Audit } from '@/lib/app/list/report';
import type { Snapshot } from '@/lib/app/list/snapshot';
import type { Written } from '@/lib/export/write-table';
import { siteName } from '@/lib/model/scan';
import { locale, t } from '@/lib/platform/i18n';
import style from './report.css?inline';
import { ReportPage } from './report-page';

/** One HTML file that runs and loads nothing. It is made of nodes, so a site's text can only ever be text in it. */
export function reportFile(report: Audit, snapshot: Snapshot): Omit<Written, 'count'> {
  const page = document.implementation.createHTMLDocument();
  page.documentElement.lang = locale;
  render(
    <>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{t('reportTitle', { site: siteName(snapshot.summary.scan) })}</title>
      <style>{style}</style>
    </>,
    page.head,
  );
  render(<ReportPage report={report} snapshot={snapshot} />, page.body);
  return {
    text: new Blob([`<!doctype html>\n${page.documentElement.outerHTML}\n`], { type: 'text/html' }),
    extension: 'html',
  };
}
