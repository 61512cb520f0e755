import type { ComponentChildren, JSX } from 'preact';
import { shortAddress } from '@/lib/address/display';
import { hostOf } from '@/lib/address/url';
import type { Landing } from '@/lib/model/landing';
import { type MessageKey, t } from '@/lib/platform/i18n';
import { openTab } from '@/lib/platform/tabs';
import { Notice } from './notice';

const TEXTS: Record<Landing['kind'], MessageKey> = {
  'sign-in': 'landingSignIn',
  elsewhere: 'landingElsewhere',
  page: 'landing',
};

interface Props {
  landing: Landing;
  origin: string;
  onScan(url: URL): void;
  /** The ways to retry. */
  children: ComponentChildren;
}

/** Names the page at which every request ends. */
export function LandingNotice({ landing: { kind, url }, origin, onScan, children }: Props): JSX.Element {
  return (
    <Notice tone="failure" text={t(TEXTS[kind], { page: shortAddress(url, origin) })}>
      {kind === 'elsewhere' ? (
        <button type="button" class="primary" data-testid="scan-new-address" onClick={() => onScan(new URL(url))}>
          {t('scanHost', { host: hostOf(url) })}
        </button>
      ) : (
        <button type="button" data-testid="open-in-tab" onClick={() => openTab(url)}>
          {t('openInTab')}
        </button>
      )}
      {children}
    </Notice>
  );
}
