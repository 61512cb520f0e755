import type { ComponentChildren, JSX } from 'preact';
import { PageHistory } from '@/components/changes/page-history';
import { Passages } from '@/components/changes/passages';
import { checkText } from '@/components/check/check-words';
import { useAnswer } from '@/components/common/use-answer';
import { FactDetails } from '@/components/facts/fact-details';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { RowDetails } from '@/lib/app/list/shown-row';
import { formatIso } from '@/lib/model/date';
import type { Fields } from '@/lib/model/entry';
import { answerOf } from '@/lib/pages/verdicts';
import { type MessageKey, t } from '@/lib/platform/i18n';
import { verdictText } from './columns';
import { DetailsFrame, Text } from './details-frame';
import { PageText } from './page-text';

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
  return (
    <DetailsFrame of={id} url={row?.url} onClose={onClose}>
      {row?.change?.page?.edited && <Passages shown={shown} texts={row.change.page.edited} />}
      {row && <PageHistory log={shown.changes.log} url={row.url} />}
      {row && <Facts row={row} origin={snapshot.summary.scan.origin} />}
      {row?.markdown && <PageText markdown={row.markdown} />}
    </DetailsFrame>
  );
}
