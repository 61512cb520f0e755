import type { JSX } from 'preact';
import { SavedRules } from '@/components/migration/saved-rules';
import type { ExportJob } from '@/lib/app/panel/export-job';
import type { Exporter } from '@/lib/app/panel/exporter';
import { t } from '@/lib/platform/i18n';

function JobLine({ job }: { job: ExportJob }): JSX.Element | null {
  if (!job.isSlow.value) return null;
  const label = t(job.target === 'file' ? 'exportSaving' : 'exportCopying');
  return (
    <div class="line small" data-testid="export-progress">
      <span role="status">{label}</span>
      <progress class="grow" value={job.share.value || undefined} aria-label={label} />
      <button type="button" class="link" data-testid="export-cancel" onClick={() => job.cancel()}>
        {t('cancel')}
      </button>
    </div>
  );
}

function RepairsLine({ exporter }: { exporter: Exporter }): JSX.Element | null {
  const repairs = exporter.repairs.value;
  if (!repairs) return null;
  const { count, repaired, leftOut, droppedDetails } = repairs;
  const sentences = [
    count ? t('sitemapSaved', { count }) : t('sitemapNotSaved'),
    repaired > 0 && t('sitemapRepaired', { count: repaired }),
    leftOut > 0 && t('sitemapLeftOut', { count: leftOut }),
    droppedDetails > 0 && t('sitemapDropped', { count: droppedDetails }),
  ];
  return (
    <p class="line small" data-testid="sitemap-repairs">
      <span class="grow" role="status">
        {sentences.filter(Boolean).join(' ')}
      </span>
      <button
        type="button"
        class="link"
        onClick={() => {
          exporter.repairs.value = undefined;
        }}
      >
        {t('close')}
      </button>
    </p>
  );
}

/** A line for each export that takes a while. */
export function ExportProgress({ exporter }: { exporter: Exporter }): JSX.Element {
  return (
    <>
      {exporter.jobs.value.map((job, at) => (
        <JobLine key={at} job={job} />
      ))}
      <RepairsLine exporter={exporter} />
      <SavedRules exporter={exporter} />
      {exporter.wasInterrupted.value && (
        <p class="small warn" role="alert" data-testid="export-interrupted">
          {t('exportInterrupted')}
        </p>
      )}
    </>
  );
}
