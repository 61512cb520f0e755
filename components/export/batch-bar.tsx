import type { JSX } from 'preact';
import { COPY_ICONS } from '@/components/common/copy-button';
import { Icon } from '@/components/common/icon';
import type { ScreenProps } from '@/components/panel/screen-props';
import { DEFAULT_BATCH } from '@/lib/model/limits';
import { t } from '@/lib/platform/i18n';

export function BatchBar({ shown: { exporter }, snapshot }: ScreenProps): JSX.Element | null {
  const { batch, batchCopier } = exporter;
  if (!batch.value) return null;
  const { size, from } = batch.value;
  const total = snapshot.shown;
  const isDone = from >= total;
  const restart = (): void => {
    batch.value = { size, from: 0 };
  };
  const { kind } = batchCopier.state.value;
  return (
    <div class="batches line small">
      <button
        type="button"
        class="grow"
        data-testid="copy-batch"
        aria-live="polite"
        onClick={() => (isDone ? restart() : exporter.copyBatch())}
      >
        <Icon name={COPY_ICONS[kind]} />
        {kind === 'failed'
          ? t('copyFailed')
          : isDone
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
          batch.value = { from, size: Math.max(1, Math.floor(currentTarget.valueAsNumber) || DEFAULT_BATCH) };
        }}
      />
      <button
        type="button"
        class="quiet"
        aria-label={t('close')}
        onClick={() => {
          batch.value = undefined;
        }}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
