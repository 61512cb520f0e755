import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import { t } from '@/lib/platform/i18n';

/** Reads the pages that may have changed, and says what that saved. */
export function CheckChanged({ shown, snapshot }: ScreenProps): JSX.Element | null {
  const run = snapshot.check?.run;
  const { spared = 0, doubt } = run?.plan ?? {};
  if (run?.plan)
    return doubt || run.state === 'done' ? (
      <p class="muted small" data-testid="requests-saved" data-count={spared}>
        {doubt
          ? t(`dates_${doubt}`)
          : `${t('pagesRead', { count: run.total })}${spared ? `, ${t('requestsSaved', { count: spared })}` : ''}.`}
      </p>
    ) : null;
  return run?.state === 'running' ? null : (
    <button
      type="button"
      data-testid="check-changed"
      title={t('checkChangedHelp')}
      onClick={() => shown.check.propose({ kind: 'changed' })}
    >
      {t('checkChanged')}
    </button>
  );
}
