import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '@/components/common/icon';
import { shortAddress } from '@/lib/address/display';
import { isWebAddress } from '@/lib/address/url';
import { t } from '@/lib/platform/i18n';

/** Only an http(s) address becomes a link, and nothing is loaded until it is clicked. */
export function Text({ value, origin }: { value: string; origin: string }): JSX.Element {
  return isWebAddress(value) ? (
    <a href={value} target="_blank" rel="noreferrer">
      {shortAddress(value, origin)}
    </a>
  ) : (
    <span>{value}</span>
  );
}

interface Props {
  /** The pane takes the focus whenever this changes. */
  of: unknown;
  url: string | undefined;
  onClose(): void;
  children: ComponentChildren;
}

/** The pane that holds a row's details. */
export function DetailsFrame({ of, url, onClose, children }: Props): JSX.Element {
  const closer = useRef<HTMLButtonElement>(null);
  useEffect(() => closer.current?.focus(), [of]);
  return (
    <section
      class="details stack breaks"
      data-testid="details"
      aria-label={t('details')}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div class="line">
        <h2 class="grow">
          {url === undefined ? t('details') : <Text value={url || t('emptyAddress')} origin="none" />}
        </h2>
        <button
          ref={closer}
          type="button"
          class="quiet"
          data-testid="close-details"
          aria-label={t('close')}
          onClick={onClose}
        >
          <Icon name="close" />
        </button>
      </div>
      {children}
    </section>
  );
}
