import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '@/lib/platform/i18n';
import type { TopItems } from '@/lib/query/narrowing';

const FIRST_ITEMS = 12;

interface Props<T> {
  some: TopItems<T> | undefined;
  look?: string;
  empty: string;
  draw(item: T): JSX.Element;
}

/** The largest few of a list of counts, and the rest on request. */
export function SomeOf<T>({ some, look, empty, draw }: Props<T>): JSX.Element {
  const [limit, setLimit] = useState(FIRST_ITEMS);
  if (!some?.total) return <p class="muted small">{some ? empty : t('counting')}</p>;
  const drawn = some.items.slice(0, limit);
  const count = some.total - drawn.length;
  return (
    <ul class={look}>
      {drawn.map(draw)}
      {count > 0 && (
        <li class="small muted">
          {drawn.length < some.items.length ? (
            <button type="button" class="link" onClick={() => setLimit(limit * 5)}>
              {t('showMore', { count })}
            </button>
          ) : (
            t('andMore', { count })
          )}
        </li>
      )}
    </ul>
  );
}
