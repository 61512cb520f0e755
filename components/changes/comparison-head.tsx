import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import { type CompareResult, groupCounts } from '@/lib/compare/comparison';
import { type CompareRequest, shownGroups, VIEWS } from '@/lib/compare/request';
import type { ChangeGroup } from '@/lib/model/change';
import { formatNumber, type MessageKey, t } from '@/lib/platform/i18n';
import { blindSpotText, GROUPS } from './change-words';

type Props = ScreenProps & { request: CompareRequest; result: CompareResult };

const SIGNS: Partial<Record<ChangeGroup, string>> = { added: '+', removed: '−' };

/** A click shows one group alone, and a second one goes back. */
export function GroupChips({ shown: { changes }, request, result }: Props): JSX.Element {
  const { mode } = result;
  const counts = groupCounts(result);
  const chosen = shownGroups(request, mode);
  const isAlone = (group: ChangeGroup): boolean => chosen.join() === group;
  const groups = (Object.entries(GROUPS[mode]) as [ChangeGroup, MessageKey][]).filter(
    ([group]) => counts[group] || (isAlone(group) && request.groups),
  );
  return (
    <div
      class="groups result"
      data-testid="changes"
      data-added={result.counts.added}
      data-removed={result.counts.removed}
      data-moved={result.counts.moved}
      data-changed={result.counts.changed}
      data-unknown={result.counts.unknown}
      data-price={counts.price}
      data-stock={counts.stock}
      data-edited={counts.edited}
      data-matched={result.counts.matched}
      data-ambiguous={result.counts.ambiguous || undefined}
    >
      {groups.map(([group, label]) => (
        <button
          key={group}
          type="button"
          class={`chip ${chosen.includes(group) ? 'on' : ''}`}
          data-testid={`group-${group}`}
          aria-pressed={chosen.includes(group)}
          onClick={() => changes.show({ groups: isAlone(group) ? undefined : [group] })}
        >
          {mode === 'history' ? (
            (SIGNS[group] ?? '') + t(label, { count: counts[group] })
          ) : (
            <>
              {t(label)} <strong>{formatNumber(counts[group])}</strong>
            </>
          )}
        </button>
      ))}
      {groups.some(([group]) => group !== 'matched') && (
        <button
          type="button"
          class="link plain"
          data-testid="group-all"
          title={t(mode === 'migration' ? 'groupAllOld' : 'groupAll')}
          onClick={() => changes.show({ groups: VIEWS[mode].all })}
        >
          {t('groupAllShort')}
        </button>
      )}
    </div>
  );
}

interface HeadProps extends Props {
  /** `result` is for the other direction. */
  isSwapping: boolean;
}

/** What one has to know to read the counts. */
export function ComparisonHead({ shown: { changes }, request, result, isSwapping }: HeadProps): JSX.Element {
  const { counts, rebuilt, ignored } = result;
  const [old, fresh] = isSwapping ? [result.fresh, result.old] : [result.old, result.fresh];
  const { skipped = 0, garbled = 0 } = (request.against.kind === 'list' && changes.list.value) || {};
  const reasons = [
    fresh.blindSpot && blindSpotText(fresh.blindSpot, 'New', fresh.scan.origin),
    old.blindSpot && blindSpotText(old.blindSpot, 'Old', old.scan.origin),
  ];
  return (
    <>
      {rebuilt && !isSwapping && (
        <p class="muted small" data-testid="rebuilt">
          {t('rebuilt')}
        </p>
      )}
      {(counts.unknown > 0 || fresh.blindSpot) && !isSwapping && (
        <p class="warn small breaks" data-testid="unknown-reason">
          {reasons.filter(Boolean).join(' ')}
        </p>
      )}
      {ignored[0] !== undefined && (
        <p class="muted small breaks" data-testid="ignored-files">
          {t('filesIgnored', { count: ignored.length, file: ignored[0].replace(fresh.scan.origin, '') })}
        </p>
      )}
      {skipped > 0 && <p class="muted small">{t('listSkipped', { count: skipped })}</p>}
      {garbled > 0 && <p class="warn small">{t('listSomeGarbled', { count: garbled })}</p>}
    </>
  );
}
