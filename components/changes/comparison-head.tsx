import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { CompareResult } from '@/lib/compare/comparison';
import { type ChangeKind, type CompareRequest, differences } from '@/lib/model/change';
import { siteName } from '@/lib/model/scan';
import { formatNumber, t } from '@/lib/platform/i18n';
import { GROUPS } from './change-words';
import { MatchingOptions } from './matching-options';

export function ComparisonHead({
  shown: { changes },
  request,
  result,
}: ScreenProps & { request: CompareRequest; result: CompareResult }): JSX.Element {
  const { mode, counts, rebuilt, old, fresh, gains } = result;
  const groups = Object.entries(GROUPS[mode]).map(([group, label]) => ({
    group: group as ChangeKind,
    label,
    count: counts[group as ChangeKind],
  }));
  const all = { group: 'all', label: 'groupAll', count: differences(counts) + counts.unknown } as const;
  const { skipped = 0, garbled = 0 } = (mode === 'list' && changes.list.value) || {};
  return (
    <>
      {mode === 'migration' && (
        <p class="muted small breaks">
          {t('migration', { old: siteName(old.scan), fresh: siteName(fresh.scan) })}{' '}
          <button type="button" class="link" data-testid="swap" onClick={() => changes.swap()}>
            {t('swap')}
          </button>
        </p>
      )}
      <div
        class="groups line wrap"
        data-testid="changes"
        data-added={counts.added}
        data-removed={counts.removed}
        data-changed={counts.changed}
        data-unknown={counts.unknown}
        data-matched={counts.matched}
      >
        {[all, ...groups].map(({ group, label, count }) => (
          <button
            key={group}
            type="button"
            class={`chip ${group === request.group ? 'on' : ''}`}
            data-testid={`group-${group}`}
            aria-pressed={group === request.group}
            onClick={() => changes.set({ group })}
          >
            {t(label)} <strong>{formatNumber(count)}</strong>
          </button>
        ))}
      </div>
      {rebuilt && (
        <p class="warn small" data-testid="rebuilt">
          {t('rebuilt')}
        </p>
      )}
      {counts.unknown > 0 && (
        <p class="muted small">{t(!fresh.whole ? 'unknownNew' : !old.whole ? 'unknownOld' : 'unknownOther')}</p>
      )}
      {skipped > 0 && <p class="muted small">{t('listSkipped', { count: skipped })}</p>}
      {garbled > 0 && <p class="warn small">{t('listSomeGarbled', { count: garbled })}</p>}
      {mode !== 'history' && <MatchingOptions changes={changes} matching={request.matching} gains={gains} />}
    </>
  );
}
