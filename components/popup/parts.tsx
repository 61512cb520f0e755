import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COPY_ICONS, copyResult } from '@/components/common/copy-button';
import { Icon } from '@/components/common/icon';
import { Meter } from '@/components/common/meter';
import { partHint, partLabel } from '@/components/narrow/filter-words';
import { Copier } from '@/lib/app/copier';
import type { OfferedPart } from '@/lib/app/popup/popup-parts';
import type { PopupScan, PopupView } from '@/lib/app/popup/popup-scan';
import { formatNumber, t } from '@/lib/platform/i18n';
import { onlyPart } from '@/lib/query/axes';

function PartLine({ shown, part, total }: { shown: PopupScan; part: OfferedPart; total: number }): JSX.Element {
  const { count } = part;
  const name = partLabel(part);
  const [copier] = useState(() => new Copier());
  const state = copier.state.value;
  const label = t('copySection', { section: name });
  return (
    <li class="line" data-testid="section" data-name={name} data-count={count} aria-current={part.term !== undefined}>
      <div class="grow">
        <p class="line">
          <span class="grow clipped" title={partHint(part)}>
            {name}
          </span>
          <strong>{copyResult(state) || formatNumber(count)}</strong>
        </p>
        <Meter share={count / total} />
      </div>
      <button
        type="button"
        class="quiet"
        data-testid="copy-section"
        aria-label={label}
        title={label}
        onClick={() => shown.copy(onlyPart(part), copier)}
      >
        <Icon name={COPY_ICONS[state.kind]} />
      </button>
      <span class="unseen" role="status">
        {copyResult(state)}
      </span>
    </li>
  );
}

export function Parts({ shown, view }: { shown: PopupScan; view: PopupView }): JSX.Element | null {
  const parts = shown.parts.value;
  if (!parts.length) return null;
  return (
    <ul class="parts stack" aria-label={t('parts')}>
      {parts.map((part) => (
        <PartLine key={part.value} shown={shown} part={part} total={view.counts.listed} />
      ))}
    </ul>
  );
}
