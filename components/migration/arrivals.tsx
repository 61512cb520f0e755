import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { CompareResult } from '@/lib/compare/comparison';
import { ARRIVALS } from '@/lib/model/arrival';
import { formatNumber } from '@/lib/platform/i18n';
import { arrivalText } from './migration-words';

/** How many of the checked old addresses reach their planned page, and how. A click shows those of one result. */
export function Arrivals({ shown: { changes }, result }: ScreenProps & { result: CompareResult }): JSX.Element {
  const chosen = changes.request.value?.arrival;
  return (
    <>
      {ARRIVALS.filter((arrival) => result.arrivals?.[arrival]).map((arrival) => (
        <span key={arrival}>
          {' · '}
          <button
            type="button"
            class={`link arrival ${arrival}`}
            data-testid={`arrival-${arrival}`}
            aria-pressed={arrival === chosen}
            onClick={() => changes.show(arrival === chosen ? {} : { arrival })}
          >
            {arrivalText(arrival)}: {formatNumber(result.arrivals?.[arrival] ?? 0)}
          </button>
        </span>
      ))}
    </>
  );
}
