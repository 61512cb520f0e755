import type { JSX } from 'preact';
import type { ShownRow } from '@/lib/list/list-service';
import { shortAddress } from '@/lib/model/address';
import { formatStamp, t } from '@/lib/platform/i18n';

interface Props {
  row: ShownRow;
  index: number;
  active: boolean;
  origin: string;
}

export function UrlRow({ row, index, active, origin }: Props): JSX.Element {
  const { url, date, invalid, rule } = row;
  const aside = rule
    ? t('ruleShort', { line: String(rule.line), pattern: rule.pattern })
    : invalid
      ? t('invalidAddress')
      : formatStamp(date);
  return (
    <div
      class={`row ${active ? 'active' : ''}`}
      id={`row-${index}`}
      role="row"
      aria-rowindex={index + 1}
      data-testid="row"
    >
      <div class="address" role="gridcell">
        {invalid ? (
          <span class="clipped">{url || t('emptyAddress')}</span>
        ) : (
          <a class="clipped" href={url} title={url} target="_blank" rel="noreferrer" tabIndex={-1}>
            {shortAddress(url, origin)}
          </a>
        )}
      </div>
      <div class="aside clipped" role="gridcell" title={aside}>
        {aside}
      </div>
    </div>
  );
}
