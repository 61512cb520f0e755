import { Fragment, type JSX } from 'preact';
import { isWide } from '@/components/common/is-wide';
import { axisLabel, fileName } from '@/components/narrow/filter-words';
import type { ScreenProps } from '@/components/panel/screen-props';
import { WITHOUT_FOLDER } from '@/lib/model/query';
import { t } from '@/lib/platform/i18n';
import type { Mark, ValueCount } from '@/lib/query/axes';
import type { Outlined } from '@/lib/query/overview';
import { Bars, type Group } from './bars';
import { Treemap } from './treemap';

const parentOf = (section: string): string => section.slice(0, Math.max(0, section.lastIndexOf('/')));

export function Sections({ shown, snapshot, outline }: ScreenProps & { outline: Outlined }): JSX.Element | null {
  const query = shown.query.value;
  const ofMark = ({ value, count, newest }: Mark): Group => {
    const chosen =
      `${query.section}/`.startsWith(`${value}/`) && (value !== WITHOUT_FOLDER.section || query.section === value);
    const label = axisLabel('section', value.slice(value.length > 1 ? value.lastIndexOf('/') + 1 : 0));
    return {
      name: value,
      label,
      count,
      newest,
      chosen,
      pick: () => shown.setQuery({ section: query.section === value ? parentOf(value) : value }),
    };
  };
  const ofFile = ({ value, count }: ValueCount): Group => {
    const chosen = query.files.includes(value);
    const label = fileName(value, snapshot.summary.scan.origin);
    return { name: label, label, count, chosen, pick: () => shown.setQuery({ files: chosen ? [] : [value] }) };
  };
  const groups = [...outline.section.map(ofMark), ...outline.files.map(ofFile)];
  const inner = outline.subsections.map(ofMark);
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
      <h2>{t(outline.files.length ? 'byFile' : 'sections')}</h2>
      {trail}
      {isWide.value ? (
        <Treemap groups={inner.length ? inner : groups} />
      ) : (
        <Bars
          groups={groups}
          below={({ chosen }) => (chosen || groups.length === 1) && inner.length > 0 && <Bars groups={inner} />}
        />
      )}
    </section>
  );
}
