import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { MenuItem } from '@/components/common/menu';
import type { ScreenProps } from '@/components/panel/screen-props';
import { bareHost } from '@/lib/address/hosts';
import { hasFilters, isPartial, migrationOf } from '@/lib/app/list/snapshot';
import type { CompareResult } from '@/lib/compare/comparison';
import type { Server } from '@/lib/migration/servers/write-rules';
import { type MessageKey, t } from '@/lib/platform/i18n';

const SERVERS: Record<Server, [name: string, hint: MessageKey]> = {
  nginx: ['nginx', 'rulesNginx'],
  apache: ['Apache', 'rulesApache'],
  netlify: ['Netlify', 'rulesNetlify'],
  'cloudflare-pages': ['Cloudflare Pages', 'rulesPages'],
  'cloudflare-bulk': ['Cloudflare Bulk Redirects', 'rulesBulk'],
  shopify: ['Shopify', 'rulesShopify'],
  wordpress: ['WordPress', 'rulesWordpress'],
};

/** What the map lacks. */
function Caveats({ snapshot }: Pick<ScreenProps, 'snapshot'>): JSX.Element {
  const open = migrationOf(snapshot)?.plan?.ambiguous;
  const caveats = [
    isPartial(snapshot) && t('mapPartial'),
    hasFilters(snapshot) && t('mapFiltered'),
    open && t('mapOpen', { count: open }),
  ];
  return <span class="caveat warn small">{caveats.filter(Boolean).join(' ')}</span>;
}

/** The first items of the Export menu in a migration. */
export function MapItems({ shown, snapshot, onRules }: ScreenProps & { onRules(): void }): JSX.Element {
  return (
    <>
      <button
        type="button"
        data-testid="export-redirect-rules"
        onClick={(event) => {
          // Any other click on a button closes the menu.
          event.stopPropagation();
          onRules();
        }}
      >
        {t('saveRules')}
      </button>
      <MenuItem testId="export-redirects" onPick={() => shown.exporter.saveRedirects()}>
        <span>
          {t('saveRedirects')}
          <Caveats snapshot={snapshot} />
        </span>
      </MenuItem>
    </>
  );
}

/** Takes the place of the Export menu's items. */
export function RuleItems({ shown, snapshot, result }: ScreenProps & { result: CompareResult }): JSX.Element {
  const [changesDomain, setChangesDomain] = useState(false);
  const heading = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => heading.current?.parentElement?.querySelector('button')?.focus(), []);
  const [oldOrigin, newOrigin] = [result.old.origin, result.fresh.origin];
  return (
    <>
      {bareHost(oldOrigin) !== bareHost(newOrigin) && (
        <Checkbox testId="redirects-new-domain" checked={changesDomain} onChange={setChangesDomain}>
          {t('rulesNewDomain', { host: bareHost(newOrigin) })}
        </Checkbox>
      )}
      <p ref={heading}>
        {t('rulesFor')}
        <Caveats snapshot={snapshot} />
      </p>
      {Object.entries(SERVERS).map(([server, [name, hint]]) => (
        <MenuItem
          key={server}
          testId={`redirects-${server}`}
          onPick={() => shown.exporter.saveRules(server as Server, { oldOrigin, newOrigin, changesDomain })}
        >
          <span>
            {name}
            <span class="caveat muted small">{t(hint)}</span>
          </span>
        </MenuItem>
      ))}
    </>
  );
}
