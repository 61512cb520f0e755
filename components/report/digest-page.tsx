import type { JSX } from 'preact';
import { entryText } from '@/components/changes/log-words';
import { filterText } from '@/components/narrow/filter-chips';
import { siteProblem } from '@/components/sites/site-columns';
import { displayAddress, displayHost } from '@/lib/address/display';
import { webUrl } from '@/lib/address/url';
import type { Written } from '@/lib/export/write-table';
import { formatList, formatTime, locale, t } from '@/lib/platform/i18n';
import { describeNews } from '@/lib/platform/watch-alerts';
import { type Digest, otherChanges, priceMoves, type SiteDigest, type SiteEntry } from '@/lib/sites/digest';
import { countNews, newsKindOf, totalOf } from '@/lib/sites/news';
import { htmlFile } from './html-file';

const OPEN_ROWS = 15;

const days = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
const nameOf = (origin: string): string => displayHost(new URL(origin).host);

function Row({ entry, withSite }: { entry: SiteEntry; withSite?: boolean }): JSX.Element {
  const { origin, url, title, at } = entry;
  const address = displayAddress(url, origin);
  return (
    <li>
      <span>
        <a href={webUrl(url)?.href} rel="noreferrer">
          {title || (address === '/' ? nameOf(origin) : address)}
        </a>{' '}
        {withSite && <span class="muted">{nameOf(origin)}</span>}
      </span>
      <span class={newsKindOf(entry) === 'warning' ? 'error' : undefined}>{entryText(entry)}</span>
      <span class="muted number">{days.format(at)}</span>
    </li>
  );
}

/** A long list is folded, so that it buries no other. */
function Rows({ entries, withSite }: { entries: SiteEntry[]; withSite?: boolean }): JSX.Element {
  const list = (some: SiteEntry[]): JSX.Element => (
    <ul class="log">
      {some.map((entry, at) => (
        <Row key={at} entry={entry} withSite={withSite} />
      ))}
    </ul>
  );
  return (
    <>
      {list(entries.slice(0, OPEN_ROWS))}
      {entries.length > OPEN_ROWS && (
        <details>
          <summary class="muted">{t('andMore', { count: entries.length - OPEN_ROWS })}</summary>
          {list(entries.slice(OPEN_ROWS))}
        </details>
      )}
    </>
  );
}

/** With the watched part, since nothing is said of the rest. */
const titleOf = ({ origin, record: { watch } }: SiteDigest): string =>
  nameOf(origin) + (watch?.filter ? ` (${filterText(watch.filter, origin)})` : '');

function Summary({ site }: { site: SiteDigest }): JSX.Element {
  const { entries, omitted, unlisted, record } = site;
  const problem = siteProblem(record);
  return (
    <tr>
      <td>
        <strong>{titleOf(site)}</strong>
      </td>
      <td>
        {describeNews(countNews(entries)) || (entries[0] && entryText(entries[0]))}
        {totalOf(unlisted) > 0 && <p>{t('digestUnlisted', { news: describeNews(unlisted) })}</p>}
        {omitted > 0 && <p class="warning">{t('digestOmitted', { count: omitted })}</p>}
        {problem && <p class="warning">{problem}</p>}
      </td>
    </tr>
  );
}

function DigestPage({ sites, span }: Digest): JSX.Element {
  const { told = [], ...silent } = Object.groupBy(sites, ({ entries, unlisted, record, wasCompared }) =>
    entries.length || totalOf(unlisted) || siteProblem(record)
      ? 'told'
      : wasCompared
        ? 'digestQuiet'
        : 'digestUncompared',
  );
  const prices = priceMoves(sites);
  return (
    <main>
      <header>
        <h1>{t('digestTitle')}</h1>
        <p class="muted">{t('digestSpan', { days: days.formatRange(...span) })}</p>
      </header>
      <table class="sums">
        <tbody>
          {told.map((site) => (
            <Summary key={site.origin} site={site} />
          ))}
        </tbody>
      </table>
      {(['digestQuiet', 'digestUncompared'] as const).map(
        (key) =>
          silent[key] && (
            <p key={key} class="muted">
              {t(key, { names: formatList(silent[key].map(titleOf)) })}
            </p>
          ),
      )}
      {prices.length > 0 && (
        <section>
          <h2>{t('digestPrices')}</h2>
          <Rows entries={prices} withSite />
        </section>
      )}
      {told.map((site) => {
        const { origin } = site;
        const groups = otherChanges(site);
        return (
          groups.length > 0 && (
            <section key={origin}>
              <h2>{nameOf(origin)}</h2>
              {groups.map((group) => (
                <Rows key={group[0]?.kind} entries={group.map((entry) => ({ ...entry, origin }))} />
              ))}
            </section>
          )
        );
      })}
      <footer class="muted">{t('digestMadeBy', { time: formatTime(Date.now()) })}</footer>
    </main>
  );
}

export const digestFile = (digest: Digest): Omit<Written, 'count'> =>
  htmlFile(t('digestTitle'), <DigestPage {...digest} />);
