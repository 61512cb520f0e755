import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MenuItem } from '@/components/common/menu';
import type { ScreenProps } from '@/components/panel/screen-props';
import { hasFilters, isPartial, migrationOf } from '@/lib/app/list/snapshot';
import type { CompareResult } from '@/lib/compare/comparison';
import type { Server } from '@/lib/migration/servers/write-rules';
import { type MessageKey, t } from '@/lib/platform/i18n';
import { NewDomain } from './new-domain';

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
  const { changes, exporter } = shown;
  const heading = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => heading.current?.parentElement?.querySelector('button')?.focus(), []);
  const save = (server: Server): void => {
    // From now on, Check redirects expects what these rules do.
    changes.match({ movesTo: changes.request.value?.matching.movesTo ?? '' });
    void exporter.saveRules(server);
  };
  return (
    <>
      <NewDomain changes={changes} result={result} />
      <p ref={heading}>
        {t('rulesFor')}
        <Caveats snapshot={snapshot} />
      </p>
      {Object.entries(SERVERS).map(([server, [name, hint]]) => (
        <MenuItem key={server} testId={`redirects-${server}`} onPick={() => save(server as Server)}>
          <span>
            {name}
            <span class="caveat muted small">{t(hint)}</span>
          </span>
        </MenuItem>
      ))}
    </>
  );
}
