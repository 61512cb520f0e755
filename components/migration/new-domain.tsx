import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { typedUrl } from '@/lib/address/typed';
import type { Changes } from '@/lib/app/panel/changes';
import type { CompareResult } from '@/lib/compare/comparison';
import { t } from '@/lib/platform/i18n';

/** Where the site lives after the launch. The rules lead there, and Check redirects expects it. */
export function NewDomain({ changes, result }: { changes: Changes; result: CompareResult }): JSX.Element {
  const movesTo = changes.request.value?.matching.movesTo;
  const [text, setText] = useState<string>();
  const take = (typed: string): void => {
    setText(typed);
    const origin = typedUrl(typed)?.origin;
    if (origin) changes.match({ movesTo: origin });
  };
  const tick = (isTicked: boolean): void => {
    setText(undefined);
    changes.match({ movesTo: isTicked ? result.fresh.origin : '' });
  };
  return (
    <>
      <Checkbox testId="redirects-new-domain" checked={Boolean(movesTo)} onChange={tick}>
        {t('rulesNewDomain')}
      </Checkbox>
      {movesTo && (
        <input
          class="new-domain"
          type="text"
          data-testid="new-domain"
          aria-label={t('newDomain')}
          spellcheck={false}
          value={text ?? movesTo}
          onInput={({ currentTarget }) => take(currentTarget.value)}
          onBlur={() => setText(undefined)}
        />
      )}
      {text && !typedUrl(text) && (
        <p class="bad" role="alert">
          {t('invalidAddress')}
        </p>
      )}
    </>
  );
}
