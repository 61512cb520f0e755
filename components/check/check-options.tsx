import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { OwnerChoices } from '@/lib/model/page-check';
import { hostPattern } from '@/lib/platform/access';
import { type MessageKey, t } from '@/lib/platform/i18n';
import { endTracing, mayTrace, requestTracing } from '@/lib/platform/redirects';
import { isAllBlocked } from '@/lib/rows/tally';

/** How pages are checked. `onOwn` is told when the site is marked as the user's own, or no longer. */
export function CheckOptions({ shown: { check }, snapshot, onOwn }: ScreenProps & { onOwn?(): void }): JSX.Element {
  const { scan, hosts } = snapshot.summary;
  const patterns = hosts.map(hostPattern);
  const [changed, setChanged] = useState(0);
  const again = (): void => {
    setChanged(changed + 1);
    onOwn?.();
  };
  const isOwn = useAnswer(() => check.isOwn(), [changed]) ?? false;
  const traces = useAnswer(() => mayTrace(patterns), [changed]) ?? false;
  const choice = (name: keyof OwnerChoices, testId: string, label: MessageKey): JSX.Element => (
    <Checkbox
      testId={testId}
      checked={check.owner.value[name] === true}
      onChange={(checked) => {
        check.owner.value = { ...check.owner.value, [name]: checked };
      }}
    >
      {t(label)}
    </Checkbox>
  );
  return (
    <div class="check-options">
      <Checkbox
        testId="real-codes"
        checked={traces}
        onChange={(wanted) => void (wanted ? requestTracing(patterns) : endTracing()).finally(again)}
      >
        {t('realCodes')}
      </Checkbox>
      {scan.origin && (
        <Checkbox testId="own-site" checked={isOwn} onChange={(own) => void check.setOwn(own).then(again)}>
          {t('ownSite')}
        </Checkbox>
      )}
      {isOwn && choice('cookies', 'check-cookies', 'checkWithCookies')}
      {isOwn && isAllBlocked(snapshot.counts) && choice('despiteRobots', 'check-despite-robots', 'checkDespiteRobots')}
    </div>
  );
}
