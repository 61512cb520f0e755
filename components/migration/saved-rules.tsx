import type { JSX } from 'preact';
import type { Exporter } from '@/lib/app/panel/exporter';
import type { Omission } from '@/lib/migration/servers/format';
import { formatNumber, type MessageKey, t } from '@/lib/platform/i18n';

const REASONS: Record<Omission, MessageKey> = {
  'no-target': 'omitNoTarget',
  'other-host': 'omitOtherHost',
  fragment: 'omitFragment',
  query: 'omitQuery',
  character: 'omitCharacter',
  reserved: 'omitReserved',
  'http-target': 'omitHttpTarget',
  'too-long': 'omitTooLong',
  loop: 'omitLoop',
  chain: 'omitChain',
  conflict: 'omitConflict',
  limit: 'omitLimit',
};

/** What the last file of rules lacks, and why. */
export function SavedRules({ exporter }: { exporter: Exporter }): JSX.Element | null {
  const rules = exporter.rules.value;
  if (!rules) return null;
  const { counts, table } = rules.leftOut;
  return (
    <div class="small" data-testid="saved-rules">
      <p class="line">
        <span class="grow" role="status">
          {rules.count ? t('rulesSaved', { count: rules.count }) : t('rulesNotSaved')}
        </span>
        <button
          type="button"
          class="link"
          onClick={() => {
            exporter.rules.value = undefined;
          }}
        >
          {t('close')}
        </button>
      </p>
      {table.count > 0 && (
        <details>
          <summary class="warn">{t('rulesLeftOut', { count: table.count })}</summary>
          {[...counts].map(([reason, count]) => (
            <p key={reason}>{`${t(REASONS[reason])}: ${formatNumber(count)}`}</p>
          ))}
          <button type="button" class="link" data-testid="save-left-out" onClick={() => exporter.saveLeftOut()}>
            {t('rulesSaveLeftOut')}
          </button>
        </details>
      )}
    </div>
  );
}
