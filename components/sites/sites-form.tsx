import type { JSX } from 'preact';
import { FileButton } from '@/components/common/file-button';
import { Notice } from '@/components/status/notice';
import type { SitesProblem, SitesTable } from '@/lib/app/panel/sites-table';
import { MAX_SITES } from '@/lib/model/limits';
import { t } from '@/lib/platform/i18n';

const NAMED_LINES = 3;

function problemText(problem: SitesProblem): string {
  if (problem.kind === 'too-many') return t('sitesTooMany', { count: problem.count, most: MAX_SITES });
  return problem.kind === 'unreadable'
    ? t('sitesUnreadable', { name: problem.name })
    : t(problem.kind === 'none' ? 'listNoUrls' : 'sitesDenied');
}

export function SitesProblemNotice({ sites }: { sites: SitesTable }): JSX.Element | null {
  const problem = sites.problem.value;
  return problem ? <Notice tone="failure" text={problemText(problem)} /> : null;
}

export function SitesForm({ sites }: { sites: SitesTable }): JSX.Element {
  const { targets, skipped, folded } = sites.typed.value;
  return (
    <div class="sites-form stack">
      <label class="stack">
        <span class="muted">{t('sitesHelp', { most: MAX_SITES })}</span>
        <textarea
          data-testid="sites-text"
          spellcheck={false}
          placeholder={'shop.example\nhttps://www.other.example/'}
          value={sites.text.value}
          onInput={({ currentTarget }) => sites.type(currentTarget.value)}
        />
      </label>
      {skipped.length > 0 && (
        <p class="muted small clipped" data-testid="sites-skipped">
          {t('sitesSkipped', { count: skipped.length, lines: skipped.slice(0, NAMED_LINES).join(' · ') })}
        </p>
      )}
      {folded.length > 0 && (
        <p class="muted small breaks" data-testid="sites-folded">
          {t('sitesFolded', { count: folded.length, first: folded[0] ?? '' })}
        </p>
      )}
      <SitesProblemNotice sites={sites} />
      <div class="line wrap">
        <button type="button" class="primary" data-testid="sites-scan" onClick={() => sites.add()}>
          {targets.length ? t('scanSites', { count: targets.length }) : t('scan')}
        </button>
        <FileButton
          label={t('chooseFile')}
          accept=".txt,.csv,.tsv,.xlsx"
          testId="sites-file"
          onFiles={(files) => sites.addFiles(files)}
        />
        {sites.rows.value.length > 0 && (
          <button type="button" data-testid="sites-cancel" onClick={() => sites.showForm(false)}>
            {t('cancel')}
          </button>
        )}
      </div>
    </div>
  );
}
