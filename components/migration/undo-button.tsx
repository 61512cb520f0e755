import type { JSX } from 'preact';
import type { Review } from '@/lib/app/panel/review';
import { t } from '@/lib/platform/i18n';
import { useViewKeys } from './use-view-keys';

/** Stands beside the groups, so that it outlasts the last row to review. */
export function UndoButton({ review }: { review: Review }): JSX.Element | null {
  useViewKeys((key) => (key === 'u' ? () => review.undo() : undefined));
  if (!review.steps.value.length) return null;
  return (
    <button
      type="button"
      class="link plain"
      data-testid="undo-choice"
      aria-keyshortcuts="U"
      onClick={() => review.undo()}
    >
      {t('undoChoice')} (U)
    </button>
  );
}
