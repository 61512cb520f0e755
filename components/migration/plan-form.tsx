import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { scanLabel } from '@/components/changes/change-words';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { planRedirects } from '@/lib/app/panel/plan-redirects';
import { isComparable } from '@/lib/compare/coverage';
import { likelySites, type SiteChoice } from '@/lib/migration/stored-plan';
import { siteName } from '@/lib/model/scan';
import { t } from '@/lib/platform/i18n';
import './migration.css';

/** Asks for the old site and the new one. */
export function PlanForm({ panel, shown, snapshot }: ScreenProps): JSX.Element {
  const scans = (panel.history.scans.value ?? []).filter(isComparable);
  const plans = useAnswer(() => shown.changes.redirectPlans(), []);
  const likely = plans && likelySites(plans, scans, snapshot.summary.scan);
  const optionOf = (choice: SiteChoice | undefined): string =>
    typeof choice === 'object' ? String(choice.id) : (choice ?? '');
  const [changed, setPicked] = useState({});
  const picked = { old: optionOf(likely?.old), new: optionOf(likely?.fresh), ...changed };
  const choiceOf = (value: string): SiteChoice | undefined =>
    value === 'list' ? value : scans.find(({ id }) => String(id) === value);
  const [old, fresh] = [choiceOf(picked.old), choiceOf(picked.new)];
  const isReady = old && fresh && (old !== fresh || old === 'list');
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isReady) void planRedirects(panel, old, fresh);
  };
  return (
    <form class="plan scrolls stack" onSubmit={submit}>
      <h2>{t('planRedirects')}</h2>
      {(['old', 'new'] as const).map((side) => (
        <label key={side}>
          {t(`${side}Site`)}
          <select
            data-testid={`${side}-site`}
            value={choiceOf(picked[side]) ? picked[side] : ''}
            onChange={({ currentTarget: { value } }) => setPicked((before) => ({ ...before, [side]: value }))}
          >
            <option value="" disabled>
              {t('chooseOne')}
            </option>
            {scans.map((scan) => (
              <option key={scan.id} value={scan.id}>
                {siteName(scan)}, {scanLabel(scan)}
              </option>
            ))}
            <option value="list">{t('ownList')}</option>
          </select>
        </label>
      ))}
      <p class="muted small">{t('planHelp')}</p>
      <div class="line">
        <button type="submit" class="primary" data-testid="match-pages" disabled={!isReady}>
          {t('matchPages')}
        </button>
        <button type="button" onClick={() => shown.changes.plan(false)}>
          {t('cancel')}
        </button>
      </div>
    </form>
  );
}
