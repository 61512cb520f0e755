import type { JSX } from 'preact';
import { isWide } from '@/components/common/is-wide';
import { useAnswer } from '@/components/common/use-answer';
import { axisLabel, partHint, partLabel } from '@/components/narrow/filter-words';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Axis } from '@/lib/model/query';
import { formatNumber, t } from '@/lib/platform/i18n';
import { isRemainder, onlyPart, type Part } from '@/lib/query/axes';
import { useOutline } from './use-outline';

const MOST_CHIPS = 2;
// Counting a longer list would hold up each keystroke in the filter. Overview has it all the same.
const MOST_ENTRIES = 200_000;

const isInnerPage = (url: string | undefined): boolean => url !== undefined && new URL(url).pathname !== '/';

function Choice({
  axis,
  options,
  onPick,
}: {
  axis: Axis;
  options: [label: string, count: number, value: string][];
  onPick(at: number): void;
}): JSX.Element | null {
  if (options.length < 2) return null;
  return (
    <select
      class="chip"
      data-testid={`choose-${axis}`}
      aria-label={t(`axis_${axis}`)}
      value=""
      onChange={({ currentTarget }) => onPick(currentTarget.selectedIndex - 1)}
    >
      <option value="">{t(`axis_${axis}`)}</option>
      {options.map(([label, count, value]) => (
        <option key={value} value={value}>
          {label} · {formatNumber(count)}
        </option>
      ))}
    </select>
  );
}

/** Puts the open page's kind into the filter, where it can be edited. A long list is asked only at the click. */
function LikeThisPage({ shown, snapshot }: ScreenProps): JSX.Element | null {
  const { text, section, kind } = shown.query.value;
  const { pageUrl } = shown;
  const isLong = snapshot.counts.entries > MOST_ENTRIES;
  const isReady = pageUrl !== undefined && snapshot.state !== 'running' && !snapshot.comparison;
  const termFor = async (): Promise<string | undefined> => {
    const page = await shown.pageInTab();
    return page && shown.list.likePage(page, isLong);
  };
  const term = useAnswer(
    async () => (isReady && !isLong ? termFor() : undefined),
    [pageUrl, isReady, snapshot.edition],
    {
      asked: pageUrl,
    },
  );
  if (!isReady || text || section || kind || !(term || (isLong && isInnerPage(pageUrl)))) return null;
  return (
    <button
      type="button"
      class="chip"
      data-testid="like-this-page"
      title={t('pagesLikeThis')}
      onClick={async () => shown.setQuery({ text: (await termFor()) ?? '' })}
    >
      {t('likeThisPage')}
    </button>
  );
}

function Chips(props: ScreenProps): JSX.Element {
  const { shown } = props;
  const query = shown.query.value;
  const outline = useOutline(props, true);
  const isBrief = props.snapshot.comparison && !isWide.value;
  const parts = outline?.parts ?? [];
  const isChosen = query.section || query.kind;
  const offered = isChosen || isBrief || parts.length < 2 ? [] : parts.filter((part) => !isRemainder(part));
  // Most sites have some, and the rows must not move under the pointer when they come.
  if (!outline) return <span class="chip-room" />;
  // One line, which the choices and the open page's chip share.
  const room =
    MOST_CHIPS - Number(outline.version.length > 0 && outline.language.length > 0) - Number(isInnerPage(shown.pageUrl));
  return (
    <>
      {(['language', 'version'] as const).map(
        (axis) =>
          !query[axis] && (
            <Choice
              key={axis}
              axis={axis}
              options={outline[axis].map(({ value, count }) => [axisLabel(axis, value, outline.names), count, value])}
              onPick={(at) => shown.setQuery({ [axis]: outline[axis][at]?.value })}
            />
          ),
      )}
      {isBrief && !isChosen && (
        <Choice
          axis="section"
          options={parts.map((part) => [partLabel(part), part.count, part.value])}
          onPick={(at) => shown.setQuery(onlyPart(parts[at] as Part))}
        />
      )}
      {offered.slice(0, isWide.value ? 3 * MOST_CHIPS : Math.max(0, room)).map((part) => (
        <button
          key={part.value}
          type="button"
          class="chip"
          data-testid="section-chip"
          title={partHint(part)}
          onClick={() => shown.setQuery(onlyPart(part))}
        >
          <span class="clipped">{partLabel(part)}</span> <span class="muted">{formatNumber(part.count)}</span>
        </button>
      ))}
    </>
  );
}

/** The quickest ways into the list. A choice that is made stands among the other filters' chips. */
export function OutlineChips(props: ScreenProps): JSX.Element {
  return (
    <>
      {props.snapshot.counts.entries <= MOST_ENTRIES && <Chips {...props} />}
      <LikeThisPage {...props} />
    </>
  );
}
