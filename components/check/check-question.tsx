import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { Notice } from '@/components/status/notice';
import { OWN_SITE_GAP_MS } from '@/lib/model/limits';
import type { CheckScope } from '@/lib/pages/scope';
import { formatDuration, t } from '@/lib/platform/i18n';
import { CheckOptions } from './check-options';

/** Before a long check: how long it will take, and the shorter ways. */
export function CheckQuestion({
  scope,
  count,
  ...props
}: ScreenProps & { scope: CheckScope; count: number }): JSX.Element {
  const { snapshot } = props;
  const { check, list } = props.shown;
  const [changed, setChanged] = useState(0);
  const isOwn = useAnswer(() => check.isOwn(), [changed]) ?? false;
  const isAudit = scope.kind === 'audit';
  const some: CheckScope = { kind: isAudit ? 'audit-sample' : 'sample' };
  const sample = useAnswer(() => list.countToCheck(some), [snapshot.viewKey]);
  return (
    <Notice
      text={t(isAudit ? 'auditQuestion' : 'checkQuestion', {
        count,
        time: formatDuration(count * (isOwn ? OWN_SITE_GAP_MS : snapshot.pageGapMs)),
      })}
    >
      <button type="button" data-testid="check-confirm" onClick={() => check.start(scope)}>
        {t(isAudit ? 'auditAll' : 'checkAll')}
      </button>
      {(scope.kind === 'view' || isAudit) && sample !== undefined && sample < count && (
        <button type="button" data-testid="check-sample" onClick={() => check.propose(some)}>
          {t('checkSample', { count: sample })}
        </button>
      )}
      <button type="button" data-testid="check-cancel" onClick={() => check.dismiss()}>
        {t('cancel')}
      </button>
      <CheckOptions {...props} onOwn={() => setChanged(changed + 1)} />
    </Notice>
  );
}
