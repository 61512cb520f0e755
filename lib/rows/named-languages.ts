// A page whose own entry does not say its language gets the one that other entries give it as their alternate.

import { isDefaultHreflang } from '@/lib/address/language';
import { webUrl } from '@/lib/address/url';
import { FLAG } from '@/lib/model/chunk';
import { memoize } from '@/lib/model/memoize';
import { unescapeXml } from '@/lib/read/sitemap/escapes';
import type { Store } from '@/lib/store/store';
import type { Block, Table } from './table';

const LINK = /<[^<>]*\shreflang\s*=\s*["']\s*([\w-]+)[^<>]*/g;
const HREF = /\shref\s*=\s*(?:"([^"]*)"|'([^']*)')/;

const isUnnamed = ({ langs, ids }: Block, at: number): boolean => !langs[at] && (ids[at] ?? -1) >= 0;

async function nameLanguages(store: Store, table: Table): Promise<void> {
  const { urls, hasAlternates } = table.tally;
  const blocks = hasAlternates ? [...table.blocks] : [];
  const named = new Map<number, string>();
  for (const block of blocks)
    for (let at = 0; at < block.count; at++) if (isUnnamed(block, at)) named.set(block.ids[at] ?? -1, '');
  for (const { flags, key, file } of named.size ? blocks : []) {
    const markup = flags.some((flag) => flag & FLAG.alternates) ? (await store.extras(key))?.markup : '';
    for (const [link, code = ''] of markup?.matchAll(LINK) ?? []) {
      const [, double, single] = HREF.exec(link) ?? [];
      const href = unescapeXml((double ?? single ?? '').trim());
      const id = urls.find(href.startsWith('http') ? href : (webUrl(href, file.finalUrl ?? file.url)?.href ?? ''));
      if (named.get(id) === '' && !isDefaultHreflang(code)) named.set(id, code.toLowerCase());
    }
  }
  for (const block of named.size ? blocks : []) {
    for (let at = 0; at < block.count; at++) {
      const code = isUnnamed(block, at) && named.get(block.ids[at] ?? -1);
      if (!code) continue;
      if (!block.langNames.includes(code)) block.langNames.push(code);
      block.langs[at] = block.langNames.indexOf(code);
      table.revision++;
    }
  }
}

const runs = memoize((_: Table): { done?: Promise<void> } => ({}));

/** It reads all alternates from the store, so it runs only for those who ask about languages, and once for a table. */
export function addNamedLanguages(store: Store, table: Table): Promise<void> {
  const run = runs(table);
  const { size } = table;
  run.done ??= nameLanguages(store, table).then(() => {
    if (table.size === size) runs(table).done = run.done;
  });
  return run.done;
}
