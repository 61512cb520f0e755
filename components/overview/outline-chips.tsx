import type { JSX } from 'preact';
import { isWide } from '@/components/common/is-wide';
import { axisLabel } from '@/components/narrow/filter-words';
import type { ScreenProps } from '@/components/panel/screen-props';
import { AXES } from '@/lib/model/query';
import { formatNumber, t } from '@/lib/platform/i18n';
import { useOutline } from './use-outline';

const MOST_CHIPS = 2;
// Counting a longer list would hold up each keystroke in the filter. Overview has it all the same.
const MOST_ENTRIES = 200_000;

function Chips(props: ScreenProps): JSX.Element {
  const { shown } = props;
  const query = shown.query.value;
  const outline = useOutline(props, true);
  const isBrief = props.snapshot.comparison && !isWide.value;
  const sections = query.section || isBrief || (outline?.section.length ?? 0) < 2 ? [] : (outline?.section ?? []);
  // Most sites have some, and the rows must not move under the pointer when they come.
  if (!outline) return <span class="chip-room" />;
  return (
    <>
      {(isBrief ? AXES : (['language', 'version'] as const)).map(
        (axis) =>
          !query[axis] &&
          (outline?.[axis].length ?? 0) > 1 && (
            <select
              key={axis}
              class="chip"
              data-testid={`choose-${axis}`}
              aria-label={t(`axis_${axis}`)}
              value=""
              onChange={({ currentTarget }) => shown.setQuery({ [axis]: currentTarget.value })}
            >
              <option value="">{t(`axis_${axis}`)}</option>
              {outline?.[axis].map(({ value, count }) => (
                <option key={value} value={value}>
                  {axisLabel(axis, value)} · {formatNumber(count)}
                </option>
              ))}
            </select>
          ),
      )}
      {sections
        .slice(0, isWide.value ? 3 * MOST_CHIPS : outline?.version.length && outline.language.length ? 1 : MOST_CHIPS)
        .map(({ value, count }) => (
          <button
            key={value}
            type="button"
            class="chip"
            data-testid="section-chip"
            onClick={() => shown.setQuery({ section: value })}
          >
            <span class="clipped">{axisLabel('section', value)}</span> <span class="muted">{formatNumber(count)}</span>
          </button>
        ))}
    </>
  );
}

/** The quickest ways into the list. A choice that is made stands among the other filters' chips. */
export function OutlineChips(props: ScreenProps): JSX.Element | null {
  return props.snapshot.counts.entries > MOST_ENTRIES ? null : <Chips {...props} />;
}
