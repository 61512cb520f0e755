import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CopyButton } from '@/components/common/copy-button';
import { useAnswer } from '@/components/common/use-answer';
import { Working } from '@/components/common/working';
import type { ScreenProps } from '@/components/panel/screen-props';
import { DetailsFrame } from '@/components/urls/details-frame';
import { t } from '@/lib/platform/i18n';
import { describeNews, newsText } from '@/lib/platform/watch-alerts';
import { type LogEntry, NEWS_KINDS } from '@/lib/sites/log';
import type { Period } from '@/lib/sites/news';
import { type LogGroup, periodView } from '@/lib/sites/period';
import { Day } from './day';
import { LogList } from './log-list';
import { entryText } from './log-words';
import { PageHistory } from './page-history';
import { useOnScreen } from './use-on-screen';

function Notes({ notes }: { notes: LogEntry[] }): JSX.Element | null {
  if (!notes.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll.
    <div class="log-notes small breaks" tabIndex={0}>
      {notes.map((note) => (
        <p key={`${note.at} ${note.kind} ${note.url}`} class="line" data-testid="log-note">
          <span class={`grow ${note.kind === 'rebuilt' ? 'muted' : 'bad'}`}>{entryText(note)}</span>
          <Day at={note.at} />
        </p>
      ))}
    </div>
  );
}

/** A period of the site's log. */
export function PeriodView({ shown, snapshot, period }: ScreenProps & { period: Period }): JSX.Element {
  const { log } = shown.changes;
  const { origin } = snapshot.summary.scan;
  const [group, setGroup] = useState<LogGroup>();
  const [details, setDetails] = useState<LogEntry>();
  const stretch = useAnswer(() => log.read(period), [log.tallies.value]);
  const { notes, rows, counts, outside } = useMemo(() => periodView(stretch?.entries ?? [], group), [stretch, group]);
  const urls = useMemo(() => [...new Set(rows.map(({ url }) => url))], [rows]);
  useOnScreen(() => stretch && !group && log.markSeen(stretch.start, stretch.end), [stretch, group]);
  if (!stretch) return <Working text={t('comparing')} />;
  const kinds = NEWS_KINDS.filter((kind) => counts[kind] || kind === group);
  const chip = (each: LogGroup, text: string): JSX.Element => {
    const isOn = group ? group === each : each !== 'outside';
    return (
      <button
        key={each}
        type="button"
        class={`chip ${isOn ? 'on' : ''}`}
        data-testid={`group-${each}`}
        aria-pressed={isOn}
        onClick={() => setGroup(group === each ? undefined : each)}
      >
        {text}
      </button>
    );
  };
  const closeDetails = (): void => {
    setDetails(undefined);
    document.querySelector<HTMLElement>('.list')?.focus();
  };
  return (
    <>
      <div class="log-head stack">
        <Notes notes={notes} />
        <div
          class="log-groups"
          data-testid="changes"
          data-period={period}
          {...Object.fromEntries(NEWS_KINDS.map((kind) => [`data-${kind}`, counts[kind] ?? 0]))}
        >
          {kinds.map((kind) => chip(kind, newsText(kind, counts[kind] ?? 0)))}
          {outside > 0 && chip('outside', t('logOutside', { count: outside }))}
        </div>
        {stretch.omitted > 0 && <p class="warn small">{t('logOmitted', { count: stretch.omitted })}</p>}
      </div>
      <div class="work">
        {rows.length ? (
          <LogList key={group} rows={rows} origin={origin} onDetails={setDetails} />
        ) : (
          <div class="scrolls empty">
            {!stretch.entries.length && (
              <p class="muted" data-testid="empty">
                {t('logEmpty')}
              </p>
            )}
          </div>
        )}
        {details && (
          <DetailsFrame of={details} url={details.url} onClose={closeDetails}>
            <PageHistory log={log} url={details.url} />
          </DetailsFrame>
        )}
      </div>
      {stretch.entries.length > 0 && (
        <div class="action-bar stack">
          {!group && kinds.length > 1 && (
            <p class="muted small" data-testid="copy-mixes">
              {t('copyMixes', { groups: describeNews(counts) })}
            </p>
          )}
          <div class="actions line">
            <CopyButton
              copier={log.copier}
              label={t('copyCount', { count: urls.length })}
              disabled={!urls.length}
              onCopy={() => log.copy(urls)}
            />
            <button type="button" data-testid="export-log" onClick={() => log.save(group ? rows : [...notes, ...rows])}>
              {t('saveCsv')}
            </button>
          </div>
        </div>
      )}
    </>
  );
}
