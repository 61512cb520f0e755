import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Passages } from '@/components/changes/passages';
import { checkText } from '@/components/check/check-words';
import { Icon } from '@/components/common/icon';
import { useAnswer } from '@/components/common/use-answer';
import { FactDetails } from '@/components/facts/fact-details';
import type { ScreenProps } from '@/components/panel/screen-props';
import { shortAddress } from '@/lib/address/display';
import { isWebAddress } from '@/lib/address/url';
import type { RowDetails } from '@/lib/app/list/shown-row';
import { formatIso } from '@/lib/model/date';
import type { Fields } from '@/lib/model/entry';
import { answerOf } from '@/lib/pages/verdicts';
import { type MessageKey, t } from '@/lib/platform/i18n';
import { verdictText } from './columns';
import { PageText } from './page-text';

/** Only an http(s) address becomes a link, and nothing is loaded until it is clicked. */
function Text({ value, origin }: { value: string; origin: string }): JSX.Element {
  return isWebAddress(value) ? (
    <a href={value} target="_blank" rel="noreferrer">
      {shortAddress(value, origin)}
    </a>
  ) : (
    <span>{value}</span>
  );
}

function Facts({ row, origin }: { row: RowDetails; origin: string }): JSX.Element {
  const { details, sources, rawDate, check } = row;
  const fact = (title: MessageKey, values: ComponentChildren[] = []): JSX.Element | false =>
    values.some(Boolean) && (
      <div>
        <dt>{t(title)}</dt>
        {values.map((value) => value && <dd>{value}</dd>)}
      </div>
    );
  const fields = (all: Fields): JSX.Element[] =>
    Object.entries(all).map(([name, value]) => (
      <p key={name}>
        <span class="muted">{name}</span> <Text value={value} origin={origin} />
      </p>
    ));
  return (
    <dl>
      {fact('columnTitle', [row.title])}
      <FactDetails check={check} />
      {fact('columnDescription', [answerOf(check)?.description])}
      {fact('rawAddress', [details.written])}
      {fact('columnDate', [formatIso(row.date) || t(rawDate ? 'dateUnreadable' : 'noDate')])}
      {fact('rawDate', [rawDate])}
      {fact(
        'listedIn',
        sources.map(({ file, date }) => (
          <>
            <Text value={file} origin={origin} /> {sources.length > 1 && <time class="muted">{formatIso(date)}</time>}
          </>
        )),
      )}
      {fact('columnRobots', [verdictText(row)])}
      {fact('columnCheck', [checkText(check, origin)])}
      {fact('columnChangefreq', [row.changefreq])}
      {fact('columnPriority', [row.priority])}
      {fact(
        'alternates',
        details.alternates?.map(({ lang, url }) => fields({ [lang]: url })),
      )}
      {fact('images', details.images?.map(fields))}
      {fact('videos', details.videos?.map(fields))}
      {fact('news', details.news && [fields(details.news)])}
    </dl>
  );
}

export function DetailsPane({
  shown,
  snapshot,
  id,
  onClose,
}: ScreenProps & { id: number; onClose(): void }): JSX.Element {
  const row = useAnswer(() => shown.list.details(id), [id, snapshot.viewKey], { asked: id });
  const closer = useRef<HTMLButtonElement>(null);
  useEffect(() => closer.current?.focus(), [id]);
  return (
    <section
      class="details stack breaks"
      data-testid="details"
      aria-label={t('details')}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div class="line">
        <h2 class="grow">{row ? <Text value={row.url || t('emptyAddress')} origin="none" /> : t('details')}</h2>
        <button
          ref={closer}
          type="button"
          class="quiet"
          data-testid="close-details"
          aria-label={t('close')}
          onClick={onClose}
        >
          <Icon name="close" />
        </button>
      </div>
      {row?.change?.page?.edited && <Passages shown={shown} texts={row.change.page.edited} />}
      {row && <Facts row={row} origin={snapshot.summary.scan.origin} />}
      {row?.markdown && <PageText markdown={row.markdown} />}
    </section>
  );
}
