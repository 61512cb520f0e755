import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { displayHost, shortAddress } from '@/lib/address/display';
import { typedPath } from '@/lib/address/typed';
import { hostOf } from '@/lib/address/url';
import { DEFAULT_CRAWL, MAX_CRAWL_LEVELS, MAX_CRAWL_PAGES } from '@/lib/model/limits';
import type { Exploration, OtherSource } from '@/lib/model/source';
import type { SourceSummary } from '@/lib/model/summary';
import { requestArchiveAccess } from '@/lib/platform/access';
import { t } from '@/lib/platform/i18n';
import { ByHand } from './by-hand';
import { outcomeText, SOURCE_NAMES } from './source-words';
import { useEndpoint } from './use-endpoint';
import './sources.css';

interface OfferProps {
  source: OtherSource;
  summary: SourceSummary | undefined;
  testId: string;
  help: string;
  onTry(): void;
  children?: ComponentChildren;
}

function Offer({ source, summary, testId, help, onTry, children }: OfferProps): JSX.Element {
  return (
    <li class="source-offer stack">
      <div class="line">
        <h3 class="grow" id={testId}>
          {t(SOURCE_NAMES[source])}
        </h3>
        <button
          type="button"
          data-testid={testId}
          aria-describedby={testId}
          disabled={Boolean(summary?.pending)}
          onClick={onTry}
        >
          {t('trySource')}
        </button>
      </div>
      <p class="muted small breaks">{help}</p>
      {children}
      {summary && (
        <p class="small" role="status" data-testid={`${testId}-outcome`}>
          {outcomeText(summary)}
        </p>
      )}
    </li>
  );
}

/** Where else a site's URLs can be found, the cheapest first. */
export function OtherSources({ panel, shown, snapshot }: ScreenProps): JSX.Element {
  const { scan, sources } = snapshot.summary;
  const [limits, setLimits] = useState<typeof DEFAULT_CRAWL>(scan.crawl ?? DEFAULT_CRAWL);
  const [path, setPath] = useState('');
  const page = useAnswer(() => shown.openPage(), [shown.pageUrl]);
  const { endpoint, isCurrent } = useEndpoint(panel);
  if (!page || !endpoint) return <span />;
  const start = (wanted: Exploration): void => {
    void shown.link.send({ kind: 'explore', wanted });
    shown.showView('urls');
  };
  const askArchive = async (): Promise<void> => {
    const granted = await requestArchiveAccess(endpoint).catch(shown.link.fail);
    if (granted && (await isCurrent())) start({ source: 'archive', endpoint, path: typedPath(path) });
  };
  const limit = (name: keyof typeof limits, most: number): JSX.Element => (
    <label class="line">
      <input
        type="number"
        data-testid={`crawl-${name}`}
        min={1}
        max={most}
        defaultValue={limits[name]}
        onInput={({ currentTarget }) =>
          setLimits({
            ...limits,
            [name]: Math.max(1, Math.min(Math.floor(currentTarget.valueAsNumber) || DEFAULT_CRAWL[name], most)),
          })
        }
      />
      {t(name === 'levels' ? 'crawlLevels' : 'crawlPages')}
    </label>
  );
  const { pageMap, feeds } = page.hints ?? {};
  return (
    <section class="stack">
      <h2>{t('otherSources')}</h2>
      <ul class="stack">
        <Offer
          source="feed"
          summary={sources.feed}
          testId="try-feeds"
          help={t('feedsHelp')}
          onTry={() => start({ source: 'feed', pageUrl: page.url, feeds })}
        />
        {pageMap && (
          <Offer
            source="page-map"
            summary={sources['page-map']}
            testId="try-page-map"
            help={t('pageMapHelp', { url: shortAddress(pageMap, scan.origin) })}
            onTry={() => start({ source: 'page-map', url: pageMap })}
          />
        )}
        <Offer
          source="crawl"
          summary={sources.crawl}
          testId="try-links"
          help={t('crawlHelp', {
            url: displayHost(hostOf(page.url)) + shortAddress(page.url, scan.origin).replace(/^\/$/, ''),
          })}
          onTry={() => start({ source: 'crawl', pageUrl: page.url, limits })}
        >
          <div class="line wrap small">
            {limit('levels', MAX_CRAWL_LEVELS)}
            {limit('pages', MAX_CRAWL_PAGES)}
          </div>
        </Offer>
        <Offer
          source="archive"
          summary={sources.archive}
          testId="try-archive"
          help={t('archiveHelp', { site: hostOf(scan.origin), archive: hostOf(endpoint) })}
          onTry={askArchive}
        >
          <input
            type="text"
            class="small"
            data-testid="archive-path"
            aria-label={t('archivePath')}
            placeholder={t('archivePath')}
            value={path}
            onInput={({ currentTarget }) => setPath(currentTarget.value)}
          />
        </Offer>
      </ul>
      <ByHand origin={scan.origin} />
    </section>
  );
}
