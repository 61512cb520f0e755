import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkText } from '@/components/check/check-words';
import { CopyButton } from '@/components/common/copy-button';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { displayAddress } from '@/lib/address/display';
import { Copier } from '@/lib/app/copier';
import type { Finding } from '@/lib/findings/finding';
import { t } from '@/lib/platform/i18n';

const FIRST_PAGES = 20;

/** The pages of a finding that the list lacks, each with the pages that link there. */
export function LinkedPages({ shown, snapshot, finding }: ScreenProps & { finding: Finding }): JSX.Element {
  const [most, setMost] = useState(FIRST_PAGES);
  const [copier] = useState(() => new Copier());
  const instances = useAnswer(() => shown.list.instances(finding, most), [finding.count, most]) ?? [];
  const link = (url: string): JSX.Element => (
    <a href={url} target="_blank" rel="noreferrer">
      {displayAddress(url, snapshot.summary.scan.origin)}
    </a>
  );
  const all = async (): Promise<{ text: Blob; count: number }> => {
    const lines = (await shown.list.instances(finding, finding.count)).map(({ url }) => `${url}\n`);
    return { text: new Blob(lines, { type: 'text/plain' }), count: lines.length };
  };
  return (
    <div class="more stack small">
      <ul class="stack">
        {instances.map(({ url, check, linked }) => (
          <li key={url} class="breaks" data-testid="linked-page">
            {link(url)}{' '}
            {check && (
              <span class={finding.code === 'broken-link' ? 'bad' : undefined}>
                {checkText(check, snapshot.summary.scan.origin)}
              </span>
            )}
            {linked && (
              <p class="muted">
                {t('linkedOn')} {linked.from.map((from, at) => [at > 0 && ', ', link(from)])}{' '}
                {linked.count > linked.from.length && t('andMore', { count: linked.count - linked.from.length })}
              </p>
            )}
          </li>
        ))}
      </ul>
      <p class="line">
        <CopyButton
          copier={copier}
          testId="copy-finding"
          label={t('copyCount', { count: finding.count })}
          onCopy={() => copier.copy(all(), () => false)}
        />
        {finding.count > most && (
          <button type="button" class="link" onClick={() => setMost(most * 5)}>
            {t('showMore', { count: finding.count - most })}
          </button>
        )}
      </p>
    </div>
  );
}
