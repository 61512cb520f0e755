import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { isFailedProbe } from '@/lib/model/file';
import { t } from '@/lib/platform/i18n';
import { FileItem, RobotsItem } from './file-item';
import './files.css';

const PAGE_FILES = 200;

/** The tree of sitemaps, and every other request with its outcome. */
export function FileTree({ shown, snapshot }: ScreenProps): JSX.Element | null {
  const [limit, setLimit] = useState(PAGE_FILES);
  const { origin, rev } = snapshot.summary.scan;
  const { pending, unticked } = snapshot.summary.files;
  const finding = shown.fileFinding.value;
  const answer = useAnswer(() => shown.list.files(limit, finding), [rev, limit, finding]);
  if (!answer) return null;
  const sitemaps = answer.files.filter((file) => !isFailedProbe(file));
  const attempts = answer.files.filter(isFailedProbe);
  return (
    <>
      {sitemaps.length > 0 && (
        <section>
          <div class="line">
            <h2 class="grow">{t(Object.keys(snapshot.summary.sources).length ? 'filesAndPages' : 'sitemaps')}</h2>
            {pending > 1 && (
              <button
                type="button"
                class="link small"
                data-testid="untick-all"
                onClick={() => shown.link.send({ kind: 'tick', ticked: false })}
              >
                {t('untickAll')}
              </button>
            )}
            {unticked > 1 && (
              <button
                type="button"
                class="link small"
                data-testid="tick-all"
                onClick={() => shown.link.send({ kind: 'tick', ticked: true })}
              >
                {t('tickAll')}
              </button>
            )}
          </div>
          <ul>
            {sitemaps.map((file) => (
              <FileItem
                key={file.id}
                file={file}
                origin={origin}
                onTick={(ticked) => shown.link.send({ kind: 'tick', fileId: file.id, ticked })}
              />
            ))}
          </ul>
          {answer.total > limit && (
            <button type="button" onClick={() => setLimit(limit * 3)}>
              {t('showMore', { count: answer.total - limit })}
            </button>
          )}
        </section>
      )}
      {answer.robots.length + attempts.length > 0 && (
        <section>
          <h2>{t(sitemaps.length ? 'otherRequests' : 'whatWasTried')}</h2>
          <ul>
            {answer.robots.map((record) => (
              <RobotsItem key={record.origin} record={record} origin={origin} />
            ))}
            {attempts.map((file) => (
              <FileItem key={file.id} file={file} origin={origin} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
