import type { JSX } from 'preact';
import { entryText } from '@/components/changes/log-words';
import { displayHost, shortAddress } from '@/lib/address/display';
import { decodeForDisplay } from '@/lib/address/escapes';
import { webUrl } from '@/lib/address/url';
import type { Written } from '@/lib/export/write-table';
import { formatList, formatTime, locale, t } from '@/lib/platform/i18n';
import { describeNews } from '@/lib/platform/watch-alerts';
import { allEntries, otherChanges, priceMoves, type SiteDigest, type SiteEntry } from '@/lib/sites/digest';
import { countNews, newsKindOf } from '@/lib/sites/news';
import { htmlFile } from './html-file';

const OPEN_ROWS = 15;

const days = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
const nameOf = (origin: string): string => displayHost(new URL(origin).host);

function Row({ entry, withSite }: { entry: SiteEntry; withSite?: boolean }): JSX.Element {
  const { origin, url, title, at } = entry;
  const address = decodeForDisplay(shortAddress(url, origin));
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

function Summary({ site: { origin, entries, omitted, hasGap } }: { site: SiteDigest }): JSX.Element {
  return (
    <tr>
      <td>
        <strong>{nameOf(origin)}</strong>
      </td>
      <td>
        {describeNews(countNews(entries)) || (entries[0] && entryText(entries[0]))}
        {omitted > 0 && <p class="warning">{t('digestOmitted', { count: omitted })}</p>}
        {hasGap && <p class="warning">{t('digestGap')}</p>}
      </td>
    </tr>
  );
}

function DigestPage({ sites }: { sites: SiteDigest[] }): JSX.Element {
  const times = Float64Array.from(allEntries(sites), ({ at }) => at).sort();
  const { told = [], quiet } = Object.groupBy(sites, ({ entries, hasGap }) =>
    entries.length || hasGap ? 'told' : 'quiet',
  );
  const prices = priceMoves(sites);
  return (
    <main>
      <header>
        <h1>{t('digestTitle')}</h1>
        {times[0] !== undefined && (
          <p class="muted">{t('digestSpan', { days: days.formatRange(times[0], times.at(-1) ?? times[0]) })}</p>
        )}
      </header>
      <table class="sums">
        <tbody>
          {told.map((site) => (
            <Summary key={site.origin} site={site} />
          ))}
        </tbody>
      </table>
      {quiet && (
        <p class="muted">{t('digestQuiet', { names: formatList(quiet.map(({ origin }) => nameOf(origin))) })}</p>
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

export const digestFile = (sites: SiteDigest[]): Omit<Written, 'count'> =>
  htmlFile(t('digestTitle'), <DigestPage sites={sites} />);
