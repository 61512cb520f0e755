import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { MenuItem } from '@/components/common/menu';
import type { ScreenProps } from '@/components/panel/screen-props';
import { bareHost } from '@/lib/address/hosts';
import { hasFilters, isPartial } from '@/lib/app/list/snapshot';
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

/** Takes the place of the Export menu's items. */
export function RuleItems({ shown, snapshot, result }: ScreenProps & { result: CompareResult }): JSX.Element {
  const [changesDomain, setChangesDomain] = useState(false);
  const heading = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => heading.current?.parentElement?.querySelector('button')?.focus(), []);
  const [oldOrigin, newOrigin] = [result.old.scan.origin, result.fresh.scan.origin];
  const caveats = [isPartial(snapshot) && t('mapPartial'), hasFilters(snapshot) && t('mapFiltered')].filter(Boolean);
  return (
    <>
      {(!newOrigin || bareHost(oldOrigin) !== bareHost(newOrigin)) && (
        <Checkbox testId="redirects-new-domain" checked={changesDomain} onChange={setChangesDomain}>
          {newOrigin ? t('rulesNewDomain', { host: bareHost(newOrigin) }) : t('rulesOtherDomain')}
        </Checkbox>
      )}
      <p ref={heading}>
        {t('rulesFor')}
        {caveats.length > 0 && <span class="caveat warn small">{caveats.join(' ')}</span>}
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
