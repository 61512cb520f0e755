import type { JSX } from 'preact';
import { CheckBar } from '@/components/check/check-bar';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { formatShortTime, t } from '@/lib/platform/i18n';

/** Where an earlier scan has read pages that this one has not: when that was, and the way to read what has changed. */
export function LastRead({ shown, snapshot, isLink }: ScreenProps & { isLink?: boolean }): JSX.Element | null {
  const { state, plan } = snapshot.check?.run ?? {};
  const isBusy = snapshot.state === 'running' || state === 'running' || (state === 'paused' && plan !== undefined);
  const time = useAnswer(async () => (isBusy ? undefined : shown.list.lastReadAt()), [isBusy, snapshot.viewKey]);
  if (isBusy || !time || shown.check.asking.value) return null;
  const button = (
    <button
      type="button"
      class={isLink ? 'link' : undefined}
      data-testid="check-changed"
      title={t('checkChangedHelp')}
      onClick={() => shown.check.propose({ kind: 'changed' })}
    >
      {t('checkChanged')}
    </button>
  );
  return isLink ? (
    <p class="small" data-testid="last-read">
      {t('pagesLastRead', { time: formatShortTime(time) })} {button}
    </p>
  ) : (
    button
  );
}

/** Reads the pages that may have changed, and says which it left out. */
export function CheckChanged(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const run = snapshot.check?.run;
  const { spared = 0, doubt } = run?.plan ?? {};
  // The log has no bar of its own for a check.
  const showsBar = shown.changes.log.period.value && (run?.plan || shown.check.asking.value);
  return (
    <>
      {showsBar && <CheckBar {...props} />}
      {(doubt || spared > 0) && (
        <p class="muted small" data-testid="requests-saved" data-count={spared}>
          {t(doubt ? `dates_${doubt}` : 'pagesSpared')}
        </p>
      )}
      <LastRead {...props} />
    </>
  );
}
