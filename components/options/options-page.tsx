import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { ConfirmButton } from '@/components/common/confirm-button';
import { StorageMeter } from '@/components/common/storage-meter';
import { HaltNotice } from '@/components/status/halt-notice';
import { typedUrl } from '@/lib/address/typed';
import type { Options, OptionsView } from '@/lib/app/options';
import { DEFAULT_SETTINGS } from '@/lib/model/settings';
import { ALL_SITES } from '@/lib/platform/access';
import { t } from '@/lib/platform/i18n';
import { BackupSection } from './backup-section';
import './options.css';

interface SectionProps {
  options: Options;
  view: OptionsView;
}

function Pace({ options, view }: SectionProps): JSX.Element {
  return (
    <section class="stack">
      <h2>{t('pace')}</h2>
      {[false, true].map((gentle) => (
        <label key={gentle} class="choice line">
          <input
            type="radio"
            name="pace"
            data-testid={gentle ? 'pace-gentle' : 'pace-normal'}
            checked={view.settings.gentle === gentle}
            onChange={() => options.change({ gentle })}
          />
          <span>
            <strong>{t(gentle ? 'paceGentle' : 'paceNormal')}</strong>{' '}
            <span class="muted">{t(gentle ? 'paceGentleHelp' : 'paceNormalHelp')}</span>
          </span>
        </label>
      ))}
    </section>
  );
}

function Hosts({ options, view: { granted } }: SectionProps): JSX.Element {
  return (
    <section class="stack">
      <h2>{t('grantedHosts')}</h2>
      <p class="muted">{t(granted.length ? 'grantedHelp' : 'grantedNone')}</p>
      <ul>
        {granted.map((pattern) => (
          <li key={pattern} class="line" data-testid="granted-host">
            <span class="grow breaks">
              {pattern === ALL_SITES ? t('allSites') : pattern.replace(/^\*:\/\/|\/\*$/g, '')}
            </span>
            <button type="button" data-testid="revoke" onClick={() => options.revoke(pattern)}>
              {t('revoke')}
            </button>
          </li>
        ))}
      </ul>
      {!granted.includes(ALL_SITES) && (
        <p>
          <button type="button" data-testid="allow-all" onClick={() => options.grant(ALL_SITES)}>
            {t('allowAll')}
          </button>
        </p>
      )}
    </section>
  );
}

function Archive({ options, view }: SectionProps): JSX.Element {
  const [invalid, setInvalid] = useState(false);
  const change = (text: string): void => {
    const url = text.trim() ? typedUrl(text)?.href : DEFAULT_SETTINGS.archiveEndpoint;
    setInvalid(!url);
    if (url) void options.change({ archiveEndpoint: url });
  };
  return (
    <section class="stack">
      <h2>{t('sourceArchive')}</h2>
      <label class="stack">
        <span class="muted">{t('archiveEndpoint')}</span>
        <input
          type="text"
          data-testid="archive-endpoint"
          spellcheck={false}
          aria-invalid={invalid}
          defaultValue={view.settings.archiveEndpoint}
          onInput={() => setInvalid(false)}
          onChange={({ currentTarget }) => change(currentTarget.value)}
        />
      </label>
      {invalid && (
        <p class="bad" role="alert">
          {t('addressInvalid')}
        </p>
      )}
    </section>
  );
}

export function OptionsPage({ options }: { options: Options }): JSX.Element {
  const view = options.view.value;
  return (
    <main class="options stack">
      <header class="line">
        <img src="/icons/128.png" width={32} height={32} alt="" />
        <h1>{t('name')}</h1>
      </header>
      {options.fault.value && <HaltNotice halt={options.fault.value} />}
      {view && (
        <>
          <Pace options={options} view={view} />
          <Hosts options={options} view={view} />
          <Archive options={options} view={view} />
          <BackupSection />
          <section class="stack">
            <h2>{t('storedData')}</h2>
            <StorageMeter scans={view.scans} bytes={view.usedBytes} />
            <Checkbox
              testId="keep-text"
              checked={view.settings.keepText}
              onChange={(keepText) => options.change({ keepText })}
            >
              {t('keepText')}
            </Checkbox>
            <p class="muted">{t('keepTextHelp')}</p>
            <p>
              <ConfirmButton
                testId="delete-all"
                label={t('deleteAll')}
                question={t('deleteAllSure')}
                onConfirm={() => options.deleteAll()}
              />
            </p>
          </section>
        </>
      )}
    </main>
  );
}
