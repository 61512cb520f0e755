import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '@/components/common/icon';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { ListCursor } from '@/components/urls/columns';
import { displayAddress } from '@/lib/address/display';
import type { CompareResult } from '@/lib/compare/comparison';
import type { NewPage } from '@/lib/migration/search-pages';
import { t } from '@/lib/platform/i18n';
import { useViewKeys } from './use-view-keys';
import './migration.css';

/** One for each digit. */
const MOST_OFFERS = 9;

type Props = Pick<ScreenProps, 'shown'> & { result: CompareResult; cursor: ListCursor };

/** Decides where the old page under the list's cursor leads. */
export function ReviewBar({ shown, result, cursor }: Props): JSX.Element | null {
  const { review, request } = shown.changes;
  const url = cursor.row?.url;
  const redirect = cursor.row?.change?.redirect;
  /** Undefined while the search is closed. */
  const [text, setText] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const search = async (): Promise<NewPage[]> => (text ? shown.list.searchNewSite(text, MOST_OFFERS) : []);
  const found = useAnswer(search, [text], { asked: text });
  const candidates = redirect?.candidates.slice(0, MOST_OFFERS) ?? [];
  const described = useAnswer(() => shown.list.describeNew(candidates), [candidates.join(' ')]);
  const offers: NewPage[] = text?.trim()
    ? (found ?? [])
    : candidates.map((each) => described?.find((page) => page.url === each) ?? { url: each, title: '' });
  const undone = review.undone.value;
  useEffect(() => undone && cursor.moveTo(undone.url), [undone]);
  // The form that led here is gone with its focus, and the keys act only within the view.
  useEffect(() => void (document.activeElement === document.body && cursor.focus()), []);
  // When a decided row leaves, the cursor is on another for one render, which must not close the next row's search.
  const searchedUrl = useRef(url);
  useLayoutEffect(() => {
    const timer = setTimeout(() => url !== searchedUrl.current && setText(undefined));
    return () => clearTimeout(timer);
  }, [url]);
  useLayoutEffect(() => field.current?.focus(), [text === undefined]);

  const closeSearch = (): void => {
    setText(undefined);
    cursor.focus();
  };
  const choose = (target: string | undefined): void => {
    if (url === undefined) return;
    review.choose(url, target);
    closeSearch();
    if (target !== undefined) cursor.moveOn();
  };
  const openSearch = (): void => {
    searchedUrl.current = url;
    if (field.current) field.current.focus();
    else setText('');
  };
  useViewKeys((key) => {
    const offer = offers[Number(key) - 1];
    if (!redirect) return undefined;
    if (key === 'arrowdown' && document.activeElement?.closest('.filters')) return cursor.focus;
    return offer ? () => choose(offer.url) : { s: openSearch, g: () => choose('') }[key];
  });

  const onSearchKey = (event: KeyboardEvent): void => {
    // What is on screen may be a letter behind the field.
    if (event.key === 'Enter' && !event.isComposing) void search().then(([first]) => first && choose(first.url));
    else if (event.key === 'Escape') closeSearch();
    else if (event.key === 'ArrowDown') document.querySelector<HTMLElement>('.review .offers button')?.focus();
    else return;
    event.preventDefault();
  };

  if (url === undefined || !redirect) return null;
  const page = displayAddress(url, result.old.origin);
  return (
    <section class="review" data-testid="review" aria-label={t('reviewOf', { page })}>
      {text !== undefined && (
        <input
          ref={field}
          type="search"
          data-testid="review-search-text"
          aria-label={t('searchNewSite')}
          placeholder={t('searchNewSite')}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={onSearchKey}
        />
      )}
      <div class="offers">
        {offers.map((offer, at) => (
          <div key={offer.url} class="offer line">
            <button
              type="button"
              class="quiet"
              data-testid="candidate"
              title={offer.url}
              aria-keyshortcuts={String(at + 1)}
              onClick={() => choose(offer.url)}
            >
              <kbd>{at + 1}</kbd>{' '}
              <span class="clipped path">
                <bdi dir="ltr">{displayAddress(offer.url, result.fresh.origin)}</bdi>
              </span>{' '}
              <span class="clipped muted title">{offer.isUnlisted ? t('notInNewList') : offer.title}</span>
            </button>
            <a href={offer.url} target="_blank" rel="noreferrer" aria-label={t('openPage')} title={t('openPage')}>
              <Icon name="open" tone="muted" />
            </a>
          </div>
        ))}
        {text?.trim() && found?.length === 0 && <p class="muted small">{t('noPageFound')}</p>}
      </div>
      <div class="line">
        <p class="grow clipped path muted small" data-testid="review-page" aria-live="polite" title={url}>
          <bdi dir="ltr">{page}</bdi>
        </p>
        <button type="button" class="quiet" data-testid="review-search" aria-keyshortcuts="S" onClick={openSearch}>
          <kbd>S</kbd> {t('searchShort')}
        </button>
        <button type="button" class="quiet" data-testid="review-gone" aria-keyshortcuts="G" onClick={() => choose('')}>
          <kbd>G</kbd> {t('groupGone')}
        </button>
        {request.value?.matching.choices[url] !== undefined && (
          <button type="button" class="link" data-testid="forget-choice" onClick={() => choose(undefined)}>
            {t('forgetChoice')}
          </button>
        )}
      </div>
    </section>
  );
}
