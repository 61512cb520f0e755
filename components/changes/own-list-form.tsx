import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '@/components/common/file-button';
import { LinesField } from '@/components/common/lines-field';
import { Working } from '@/components/common/working';
import type { ScreenProps } from '@/components/panel/screen-props';
import { Notice } from '@/components/status/notice';
import { t } from '@/lib/platform/i18n';
import type { ListChoice } from '@/lib/read/own-list/read-list';

const PROBLEMS = {
  'no-urls': 'listNoUrls',
  'no-pages': 'listNoPages',
  garbled: 'listGarbled',
  spreadsheet: 'listSpreadsheet',

  damaged: 'listDamaged',
} as const;

export function OwnListForm({ shown }: ScreenProps): JSX.Element {
  const [text, setText] = useState('');
  const problem = shown.changes.listProblem.value;
  const read = (file: File | undefined, choice?: ListChoice): void =>
    void (file && shown.changes.readList(file, choice).catch(shown.link.fail));
  const { result, file, choice } = problem ?? {};
  const role = shown.changes.listRole.value;
  const reading = shown.changes.reading.value;
  return (
    <>
      {reading && (
        <Working text={t('readingList', { name: reading.name })} onStop={() => shown.changes.stopReading()} />
      )}
      <div class="own-list scrolls stack" hidden={reading !== undefined}>
        {role && <h2>{t(`${role.side}Pages`)}</h2>}
        {result?.kind === 'ambiguous' || result?.kind === 'several' ? (
          <Notice text={t(result.kind === 'several' ? 'listSeveral' : 'listAmbiguous')}>
            {' '}
            {(result.kind === 'several' ? result.parts : result.columns).map(({ index, name, sample }) => (
              <button
                key={index}
                type="button"
                class="column"
                style={{ width: '100%' }}
                data-testid={result.kind === 'several' ? 'list-part' : 'list-column'}
                onClick={() => read(file, { ...choice, [result.kind === 'several' ? 'part' : 'column']: index })}
              >
                <span class="clipped">
                  {name || t('columnNumber', { number: index + 1 })} <span class="muted small">{sample}</span>
                </span>
              </button>
            ))}
          </Notice>
        ) : (
          result && <Notice tone="failure" text={t(PROBLEMS[result.kind])} />
        )}
        <LinesField label={t('listHelp')} testId="list-text" onText={setText} />
        <div class="line">
          <button
            type="button"
            class="primary"
            data-testid="compare-list"
            disabled={!text.trim()}
            onClick={() => read(new File([text], t('pastedList')))}
          >
            {t('compare')}
          </button>
          <FileButton
            label={t('chooseFile')}
            accept=".csv,.tsv,.txt,.xlsx,.zip"
            testId="list-file"
            onFiles={([chosen]) => read(chosen)}
          />
        </div>
      </div>
    </>
  );
}
