import { Fragment, type JSX } from 'preact';
import { isWide } from '@/components/common/is-wide';
import { partHint, partLabel } from '@/components/narrow/filter-words';
import type { ScreenProps } from '@/components/panel/screen-props';
import { WITHOUT_FOLDER } from '@/lib/model/query';
import { t } from '@/lib/platform/i18n';
import { onlyPart, type Part } from '@/lib/query/axes';
import type { Outlined } from '@/lib/query/overview';
import { Bars, type Group } from './bars';
import { Treemap } from './treemap';

const parentOf = (section: string): string => section.slice(0, Math.max(0, section.lastIndexOf('/')));

export function Parts({ shown, outline }: ScreenProps & { outline: Outlined }): JSX.Element | null {
  const query = shown.query.value;
  const groupOf = (part: Part, parent = ''): Group => {
    const { by, value, count, newest } = part;
    const isChosen = query[by] === value;
    const label = partLabel(part);
    return {
      name: by === 'kind' ? label : value,
      label,
      hint: partHint(part),
      count,
      newest,
      chosen: isChosen || (by === 'section' && query.section.startsWith(`${value}/`)),
      pick: () => shown.setQuery(onlyPart({ by, value: isChosen ? parent : value })),
    };
  };
  const groups = outline.parts.map((part) => groupOf(part));
  const inner = outline.subsections.map((mark) => groupOf({ ...mark, by: 'section' }, parentOf(mark.value)));
  if (!groups.length) return null;
  const path = query.section === WITHOUT_FOLDER.section || !query.section ? [] : query.section.split('/');
  const trail = (path.length > 1 || (isWide.value && path.length > 0 && inner.length > 0)) && (
    <p class="small breaks" data-testid="section-trail">
      {['', ...path].map((name, depth) => (
        <Fragment key={depth}>
          {depth > 0 && ' › '}
          {depth === path.length ? (
            name
          ) : (
            <button
              type="button"
              class="link"
              onClick={() => shown.setQuery({ section: path.slice(0, depth).join('/') })}
            >
              {name || t('allSections')}
            </button>
          )}
        </Fragment>
      ))}
    </p>
  );
  return (
    <section class="stack">
      <h2>{t('parts')}</h2>
      {trail}
      {isWide.value ? (
        <Treemap groups={inner.length ? inner : groups} />
      ) : (
        <Bars
          groups={groups}
          below={({ chosen }) => (chosen || groups.length === 1) && inner.length > 0 && <Bars groups={inner} />}
        />
      )}
      {outline.moreParts > 0 && <p class="muted small">{t('moreParts', { count: outline.moreParts })}</p>}
    </section>
  );
}
