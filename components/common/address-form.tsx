import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { typedUrl } from '@/lib/address/typed';
import { withoutLogin } from '@/lib/address/url';
import { t } from '@/lib/platform/i18n';

export function AddressForm({ onScan, focused }: { onScan(url: URL): void; focused?: boolean }): JSX.Element {
  const [text, setText] = useState('');
  const [invalid, setInvalid] = useState(false);
  const id = useId();
  useEffect(() => void (focused && document.getElementById(id)?.focus()), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const url = typedUrl(text);
    setInvalid(!url);
    if (!url) return;
    if (url.password) setText(withoutLogin(url.href));
    onScan(url);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="muted" for={id}>
        {t('addressLabel')}
      </label>
      <div class="line">
        <input
          id={id}
          class="grow"
          data-testid="address"
          type="text"
          inputMode="url"
          spellcheck={false}
          placeholder={t('addressExample')}
          aria-invalid={invalid}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" data-testid="scan-address">
          {t('scan')}
        </button>
      </div>
      {invalid && (
        <p class="bad" role="alert">
          {t('addressInvalid')}
        </p>
      )}
    </form>
  );
}
