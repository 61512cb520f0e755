import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { checkText } from '@/components/check/check-words';
import { useAnswer } from '@/components/common/use-answer';
import { Working } from '@/components/common/working';
import { priceText } from '@/components/facts/fact-words';
import type { ScreenProps } from '@/components/panel/screen-props';
import { shortAddress } from '@/lib/address/display';
import { type Sample, sampleFacts, sampleValue } from '@/lib/app/panel/own-columns';
import type { OwnColumn } from '@/lib/model/page-facts';
import { t } from '@/lib/platform/i18n';
import { valueInTab } from '@/lib/platform/pick-element';

function Value({ sample, column, origin }: { sample: Sample; column: OwnColumn; origin: string }): JSX.Element {
  const value = sampleValue(sample, column.selector, column.isPrice);
  if (!sample.document) return <span class="muted">{checkText(sample.check, origin)}</span>;
  if (!value) return <span class="muted">{t('ownColumnNoValue')}</span>;
  if (!column.isPrice) return <span>{value}</span>;
  const price = priceText(sampleFacts(sample, column, value));
  if (!price) return <span class="warn">{t('ownColumnNoPrice', { value })}</span>;
  return <span>{price}</span>;
}

/** The column's value on a few pages, as their server sends them. */
export function ColumnPreview({ shown, snapshot, column }: ScreenProps & { column: OwnColumn }): JSX.Element {
  const { ownColumns, pageUrl } = shown;
  const { origin } = snapshot.summary.scan;
  const { selector } = column;
  const samples = ownColumns.samples.value;
  useEffect(() => void ownColumns.loadSamples(pageUrl).catch(shown.link.fail), [pageUrl]);
  const inTab = useAnswer(
    async () => ({ selector, value: pageUrl && (await valueInTab(selector)) }),
    [selector, pageUrl],
  );
  const shownValue = inTab?.selector === selector && inTab.value;
  const sent = samples[0]?.document && sampleValue(samples[0], selector);
  return (
    <section class="column-preview stack" aria-label={t('ownColumnPreview')}>
      <h3>{t('ownColumnPreview')}</h3>
      <ul class="stack">
        {samples.map((sample) => (
          <li key={sample.check.url}>
            <p class="muted small clipped">{shortAddress(sample.check.url, origin)}</p>
            <p class="clipped" data-testid="preview-value">
              <Value sample={sample} column={column} origin={origin} />
            </p>
          </li>
        ))}
      </ul>
      {ownColumns.isLoading.value && <Working text={t('ownColumnLoading')} />}
      {shownValue && sent !== undefined && sent !== shownValue && (
        <p class="warn small breaks" role="status" data-testid="preview-scripts">
          {t(sent ? 'ownColumnDiffers' : 'ownColumnOnlyScripts', { value: shownValue.slice(0, 60) })}
        </p>
      )}
    </section>
  );
}
