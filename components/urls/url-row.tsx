import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import { displayAddress } from '@/lib/address/display';
import type { ShownRow } from '@/lib/app/list/shown-row';
import { resultOf } from '@/lib/pages/verdicts';
import { t } from '@/lib/platform/i18n';
import type { Column } from './columns';
import { MiddleCut } from './middle-cut';

interface Props {
  row: ShownRow;
  index: number;
  origin: string;
  columns: Column[];
  /** A second line, where the list has one. */
  note: string | undefined;
  active: boolean;
  selected: boolean;
  onSelect(range: boolean): void;
  onDetails(): void;
}

/** The list is one tab stop with keys of its own, so nothing in a row is one. */
export function UrlRow({
  row,
  index,
  origin,
  columns,
  note,
  active,
  selected,
  onSelect,
  onDetails,
}: Props): JSX.Element {
  const { url, title, verdict, check, change } = row;
  const path = <MiddleCut text={displayAddress(url, origin)} />;
  const hasFault = check && (resultOf(check) === 'gone' || resultOf(check) === 'failed');
  return (
    <div
      class={`row ${active ? 'active' : ''} ${hasFault ? 'fault' : ''} ${title ? 'named' : ''} ${change && change.mode !== 'list' ? change.kind : ''}`}
      id={`row-${index}`}
      role="row"
      aria-rowindex={index + 1}
      aria-selected={selected}
      data-testid="row"
    >
      <div class="tick" role="gridcell">
        <input
          type="checkbox"
          data-testid="row-select"
          tabIndex={-1}
          aria-label={t('selectRow')}
          checked={selected}
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ shiftKey }) => onSelect(shiftKey)}
        />
      </div>
      <div class="address" role="gridcell">
        {verdict === 'invalid' ? (
          <span class="clipped">{url || t('emptyAddress')}</span>
        ) : (
          <a href={url} title={title ? `${title}\n${url}` : url} target="_blank" rel="noreferrer" tabIndex={-1}>
            {title && <bdi class="title clipped">{title}</bdi>}
            {path}
          </a>
        )}
        {note && (
          <p class="clipped muted small" title={note}>
            {note}
          </p>
        )}
      </div>
      {columns.map(({ id, text, draw = text }) => (
        <div key={id} class={`cell clipped ${id}`} role="gridcell" title={text(row)}>
          {draw(row)}
        </div>
      ))}
      <div role="gridcell">
        <button
          type="button"
          class="quiet"
          data-testid="row-details"
          tabIndex={-1}
          aria-label={t('details')}
          title={t('details')}
          onClick={onDetails}
        >
          <Icon name="right" tone="muted" />
        </button>
      </div>
    </div>
  );
}
