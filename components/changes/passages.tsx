import type { JSX } from 'preact';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { PageChange } from '@/lib/model/change';
import { t } from '@/lib/platform/i18n';

/** The passages of a page that were edited, side by side. */
export function Passages({
  shown,
  texts,
}: Pick<ScreenProps, 'shown'> & { texts: NonNullable<PageChange['edited']> }): JSX.Element | null {
  const passages = useAnswer(() => shown.changes.passages(texts), [texts.before, texts.after], { asked: texts });
  if (!passages?.length) return null;
  return (
    <table class="passages small" data-testid="passages">
      <thead>
        <tr>
          <th scope="col">{t('textBefore')}</th>
          <th scope="col">{t('textAfter')}</th>
        </tr>
      </thead>
      <tbody>
        {passages.map(({ before, after }, at) => (
          <tr key={at}>
            <td>{before.map(({ text, differs }) => (differs ? <del>{text}</del> : text))}</td>
            <td>{after.map(({ text, differs }) => (differs ? <ins>{text}</ins> : text))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
