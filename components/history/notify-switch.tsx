import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { useAnswer } from '@/components/common/use-answer';
import { t } from '@/lib/platform/i18n';
import { mayNotify, setMayNotify } from '@/lib/platform/watch-alerts';

/** The permission is the setting. */
export function NotifySwitch(): JSX.Element {
  const [asked, setAsked] = useState(0);
  const allowed = useAnswer(mayNotify, [asked]) ?? false;
  return (
    <Checkbox
      testId="notify"
      checked={allowed}
      onChange={(wanted) => void setMayNotify(wanted).finally(() => setAsked(asked + 1))}
    >
      {t('notifyMe')}
    </Checkbox>
  );
}
