import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ScreenProps } from '@/components/panel/screen-props';
import { Notice } from '@/components/status/notice';
import { withColumn } from '@/lib/export/own-column-rules';
import type { OwnColumn } from '@/lib/model/page-facts';
import { t } from '@/lib/platform/i18n';
import { ColumnForm } from './column-form';
import './own-columns.css';

export function OwnColumnsView(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const { ownColumns } = shown;
  const columns = ownColumns.columns.value;
  const [edited, setEdited] = useState<OwnColumn>();
  const [saves, setSaves] = useState(0);
  useEffect(() => {
    ownColumns.open().catch(shown.link.fail);
    return () => ownColumns.close();
  }, [ownColumns]);
  const save = async (column: OwnColumn): Promise<void> => {
    await ownColumns.save(withColumn(columns, column, edited?.name));
    setEdited(undefined);
    setSaves(saves + 1);
  };
  const remove = (column: OwnColumn): void => {
    if (edited?.name === column.name) setEdited(undefined);
    ownColumns.save(columns.filter((each) => each !== column)).catch(shown.link.fail);
  };
  const check = (): void => {
    shown.showView('urls');
    void shown.check.propose({ kind: 'view' });
  };
  return (
    <div class="own-columns scrolls stack roomy">
      <div class="line">
        <button type="button" data-testid="columns-back" onClick={() => shown.showView('urls')}>
          {t('back')}
        </button>
        <h2>{t('ownColumns')}</h2>
      </div>
      {columns.length === 0 ? (
        <p class="muted">{t('ownColumnsHelp')}</p>
      ) : (
        <ul class="stack">
          {columns.map((column) => (
            <li key={column.name} class="line" data-testid="own-column">
              <span class="grow clipped">
                <strong>{column.name}</strong> {column.isPrice && <span class="pill">{t('ownColumnPriceMark')}</span>}{' '}
                <code class="muted">{column.selector}</code>
              </span>
              <button type="button" class="link" data-testid="column-edit" onClick={() => setEdited(column)}>
                {t('ownColumnEdit')}
              </button>
              <button type="button" class="link" data-testid="column-remove" onClick={() => remove(column)}>
                {t('ownColumnRemove')}
              </button>
            </li>
          ))}
        </ul>
      )}
      {saves > 0 && columns.length > 0 && snapshot.shown > 0 && (
        <Notice text={t('ownColumnSaved')} testId="column-saved">
          <button type="button" data-testid="columns-check" onClick={check}>
            {t('checkPages')}
          </button>
        </Notice>
      )}
      <ColumnForm
        {...props}
        key={`${saves} ${edited?.name ?? ''}`}
        edited={edited}
        others={columns.filter(({ name }) => name !== edited?.name)}
        onSave={(column) => void save(column).catch(shown.link.fail)}
        onCancel={() => setEdited(undefined)}
      />
    </div>
  );
}
