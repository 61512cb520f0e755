import type { ComponentChildren, JSX } from 'preact';
import type { Halt } from '@/lib/model/halt';
import { formatTime, t } from '@/lib/platform/i18n';
import { Notice } from './notice';

function describe(halt: Halt, unread: number): string {
  switch (halt.kind) {
    case 'user':
      return t('haltUser');
    case 'budget':
      return t('haltBudget', { count: unread });
    case 'offline':
      return t('haltOffline');
    case 'refusals':
      return halt.retryAt
        ? t('haltUntil', { status: halt.status, time: formatTime(halt.retryAt) })
        : t('haltRefusals', { status: halt.status });
    case 'disk-full':
      return t('haltDiskFull');
    case 'crash':
      return t('haltCrash', { message: halt.message });
  }
}

export function HaltNotice({
  halt,
  unread = 0,
  text = describe(halt, unread),
  onContinue,
  children,
}: {
  halt: Halt;
  unread?: number;
  text?: string;
  onContinue?(): void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <Notice text={text} tone={halt.kind === 'disk-full' || halt.kind === 'crash' ? 'failure' : undefined}>
      {onContinue && (
        <button type="button" data-testid="continue" onClick={onContinue}>
          {t('continue')}
        </button>
      )}
      {children}
    </Notice>
  );
}
