import type { JSX } from 'preact';
import type { PageCheck } from '@/lib/model/page-check';
import { SHOWN_FACTS } from '@/lib/model/page-facts';
import { factsIn, ownValuesIn } from '@/lib/pages/said';
import { formatTime, t } from '@/lib/platform/i18n';
import { wordsFor } from './fact-words';

/** Entries of a description list: all that the page says, and when it was read. */
export function FactDetails({ check }: { check: PageCheck | undefined }): JSX.Element {
  const entries = [
    ...wordsFor(SHOWN_FACTS).map(({ title, text }) => [t(title), text(factsIn(check))]),
    ...Object.entries(ownValuesIn(check)),
    [t('factReadOn'), check?.readAt ? formatTime(check.readAt) : ''],
  ];
  return (
    <>
      {entries.map(
        ([name, value]) =>
          value && (
            <div data-testid="fact">
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </>
  );
}
