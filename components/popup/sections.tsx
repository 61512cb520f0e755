import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COPY_ICONS, copyResult } from '@/components/common/copy-button';
import { Icon } from '@/components/common/icon';
import { Meter } from '@/components/common/meter';
import { Copier } from '@/lib/app/copier';
import type { PopupScan, PopupView } from '@/lib/app/popup/popup-scan';
import { formatNumber, t } from '@/lib/platform/i18n';

const MOST_SECTIONS = 3;

function Section({
  shown,
  value,
  count,
  total,
}: {
  shown: PopupScan;
  value: string;
  count: number;
  total: number;
}): JSX.Element {
  const [copier] = useState(() => new Copier());
  const state = copier.state.value;
  const label = t('copySection', { section: value });
  return (
    <li class="line" data-testid="section" data-name={value} data-count={count}>
      <div class="grow">
        <p class="line">
          <span class="grow clipped">{value}</span>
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
        onClick={() => shown.copySection(value, copier)}
      >
        <Icon name={COPY_ICONS[state.kind]} />
      </button>
      <span class="unseen" role="status">
        {copyResult(state)}
      </span>
    </li>
  );
}

export function Sections({ shown, view }: { shown: PopupScan; view: PopupView }): JSX.Element | null {
  if (!view.sections.length) return null;
  return (
    <ul class="stack" aria-label={t('sections')}>
      {view.sections.slice(0, MOST_SECTIONS).map((section) => (
        <Section key={section.value} shown={shown} {...section} total={view.counts.listed} />
      ))}
    </ul>
  );
}
