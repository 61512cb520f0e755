import type { JSX } from 'preact';
import { COPY_ICONS } from '@/components/common/copy-button';
import { Icon } from '@/components/common/icon';
import type { ScreenProps } from '@/components/panel/screen-props';
import { DEFAULT_BATCH } from '@/lib/model/limits';
import { t } from '@/lib/platform/i18n';

export function BatchBar({ shown }: ScreenProps): JSX.Element | null {
  const { batches } = shown.exporter;
  if (!batches.isOpen.value) return null;
  const { from, total } = batches;
  const size = batches.size.value;
  const { kind } = batches.copier.state.value;
  return (
    <div class="batches line small">
      <button
        type="button"
        class="grow"
        data-testid="copy-batch"
        aria-live="polite"
        disabled={!total}
        // A double click or a held key would replace the batch before it could be pasted.
        onClick={({ detail }) => detail < 2 && batches.next()}
        onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      >
        <Icon name={COPY_ICONS[kind]} />
        {kind === 'failed'
          ? t('copyFailed')
          : !total
            ? t('copyEmpty')
            : from >= total
              ? t('batchesDone')
              : t('copyBatch', { from: from + 1, to: Math.min(from + size, total), total })}
      </button>
      <input
        type="number"
        data-testid="batch-size"
        min={1}
        aria-label={t('batchSize')}
        title={t('batchSize')}
        defaultValue={size}
        onInput={({ currentTarget }) => {
          batches.size.value = Math.max(1, Math.floor(currentTarget.valueAsNumber) || DEFAULT_BATCH);
        }}
      />
      <button
        type="button"
        class="quiet"
        aria-label={t('close')}
        onClick={() => {
          batches.isOpen.value = false;
        }}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
