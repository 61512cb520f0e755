import type { JSX } from 'preact';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { formatBytes } from '@/lib/platform/i18n';

/** How much text the rows to be exported have. */
export function TextSize({ shown, snapshot, onlyTicked }: ScreenProps & { onlyTicked: boolean }): JSX.Element {
  const ticked = shown.selection.value;
  const bytes = useAnswer(
    () => shown.list.textSize(onlyTicked ? { ids: [...ticked] } : {}),
    [snapshot.viewKey, snapshot.check?.run.rev, onlyTicked, ticked],
  );
  return (
    <span class="muted" data-testid="text-size">
      {bytes !== undefined && formatBytes(bytes)}
    </span>
  );
}
