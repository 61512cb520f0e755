import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import type { ScreenProps } from '@/components/panel/screen-props';
import { isSelector } from '@/lib/app/panel/own-columns';
import { isNameTaken } from '@/lib/export/own-column-rules';
import type { OwnColumn } from '@/lib/model/page-facts';
import { t } from '@/lib/platform/i18n';
import { ColumnPreview } from './column-preview';

interface Props extends ScreenProps {
  edited: OwnColumn | undefined;
  others: OwnColumn[];
  onSave(column: OwnColumn): void;
  onCancel(): void;
}

export function ColumnForm({ edited, others, onSave, onCancel, ...props }: Props): JSX.Element {
  const { ownColumns, pageUrl, link } = props.shown;
  const [name, setName] = useState(edited?.name ?? '');
  const [selector, setSelector] = useState(edited?.selector ?? '');
  const [isPrice, setIsPrice] = useState(edited?.isPrice === true);
  const [picker, setPicker] = useState<'picking' | 'no-access'>();
  const column = { name: name.trim(), selector: selector.trim(), ...(isPrice && { isPrice }) };
  const isTaken = isNameTaken(column, others);
  const isValid = isSelector(column.selector);
  const isWrong = column.selector !== '' && !isValid;

  useEffect(() => {
    if (picker !== 'picking') return;
    if (!pageUrl) return setPicker(undefined);
    const stopper = new AbortController();
    ownColumns.pick(pageUrl, stopper.signal).then((picked) => {
      if (stopper.signal.aborted) return;
      setPicker(picked === 'no-access' ? picked : undefined);
      if (picked !== 'no-access' && picked.selector) setSelector(picked.selector);
    }, link.fail);
    addEventListener('pagehide', () => stopper.abort(), { signal: stopper.signal });
    return () => stopper.abort();
  }, [picker, pageUrl]);

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(column);
      }}
    >
      <label class="stack">
        {t('ownColumnName')}
        <input
          type="text"
          data-testid="column-name"
          maxLength={60}
          value={name}
          aria-invalid={isTaken}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      {isTaken && (
        <p class="bad small" role="alert" data-testid="column-problem">
          {t('ownColumnTaken', { name: column.name })}
        </p>
      )}
      <label class="stack">
        {t('ownColumnSelector')}
        <input
          type="text"
          data-testid="column-selector"
          placeholder=".product .price"
          spellcheck={false}
          value={selector}
          aria-invalid={isWrong}
          onInput={({ currentTarget }) => setSelector(currentTarget.value)}
        />
      </label>
      {isWrong && (
        <p class="bad small" role="status" data-testid="column-problem">
          {t('ownColumnWrongSelector')}
        </p>
      )}
      <div class="line">
        {pageUrl && (
          <button
            type="button"
            data-testid="column-pick"
            onClick={() => setPicker(picker === 'picking' ? undefined : 'picking')}
          >
            {t(picker === 'picking' ? 'cancel' : 'ownColumnPick')}
          </button>
        )}
        <p class="muted small grow" role="status">
          {picker === 'picking' ? t('ownColumnPicking') : (!pageUrl || picker) && t('ownColumnNoTab')}
        </p>
      </div>
      <Checkbox testId="column-is-price" checked={isPrice} onChange={setIsPrice}>
        {t('ownColumnIsPrice')}
      </Checkbox>
      <div class="line">
        <button type="submit" class="primary" data-testid="column-save" disabled={!column.name || isTaken || !isValid}>
          {t(edited ? 'ownColumnSave' : 'ownColumnAdd')}
        </button>
        {edited && (
          <button type="button" onClick={onCancel}>
            {t('cancel')}
          </button>
        )}
      </div>
      {/* Last, so that no control moves while its pages arrive. */}
      {isValid && <ColumnPreview {...props} column={column} />}
    </form>
  );
}
