import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '@/components/common/file-button';
import type { ScreenProps } from '@/components/panel/screen-props';
import { Notice } from '@/components/status/notice';
import { t } from '@/lib/platform/i18n';

const PROBLEMS = { 'no-urls': 'listNoUrls', garbled: 'listGarbled', spreadsheet: 'listSpreadsheet' } as const;

export function OwnListForm({ shown }: ScreenProps): JSX.Element {
  const [text, setText] = useState('');
  const problem = shown.changes.listProblem.value;
  const read = (file: File | undefined, column?: number): void =>
    void (file && shown.changes.readList(file, column).catch(shown.link.fail));
  return (
    <div class="own-list scrolls stack">
      {problem?.result.kind === 'ambiguous' ? (
        <Notice text={t('listAmbiguous')}>
          {problem.result.columns.map(({ index, name, sample }) => (
            <button
              key={index}
              type="button"
              class="column"
              style={{ width: '100%' }}
              data-testid="list-column"
              onClick={() => read(problem.file, index)}
            >
              <span class="clipped">
                {name || t('columnNumber', { number: index + 1 })} <span class="muted small">{sample}</span>
              </span>
            </button>
          ))}
        </Notice>
      ) : (
        problem && <Notice tone="failure" text={t(PROBLEMS[problem.result.kind])} />
      )}
      <label class="stack">
        <span class="muted">{t('listHelp')}</span>
        <textarea
          data-testid="list-text"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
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
          accept=".csv,.tsv,.txt"
          testId="list-file"
          onFiles={([file]) => read(file)}
        />
      </div>
    </div>
  );
}
