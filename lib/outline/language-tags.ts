// Which language a language folder holds. hreflang outranks its letters: /uk/ of an English shop is en-GB.

import { parseLanguageCode } from '@/lib/address/language';
import { memoize } from '@/lib/model/memoize';
import { WITHOUT_FOLDER } from '@/lib/model/query';
import type { Table } from '@/lib/rows/table';
import { outlineOf } from './outline';

// As folders, these are far more often countries than Chamorro, Breton or Sango.
const MOSTLY_COUNTRY = /^(?:uk|ca|be|ch|br|se|sg|my|ie|tw|kr|co|lu|za)$/i;
// Beside its neighbour, such a code is the language after all.
const NEIGHBOURS: Record<string, string> = { uk: 'ru', be: 'ru', ca: 'es' };

/** By the value on the language axis, its BCP 47 tag. A value whose language is in doubt has none. */
export const languageTags = memoize((table: Table): Map<string, string> => {
  const outline = outlineOf(table);
  const hreflangs = new Map<string, Set<string>>();
  for (const block of outline.mayDiffer('language') ? table.blocks : []) {
    const read = outline.reader(block, 'language');
    for (let at = 0; at < block.count; at++) {
      const value = read(at);
      if (!hreflangs.has(value)) hreflangs.set(value, new Set());
      hreflangs.get(value)?.add(block.langNames[block.langs[at] ?? 0] ?? '');
    }
  }
  hreflangs.delete(WITHOUT_FOLDER.language);
  // Beside /us/ or /au/, which are no languages, /ca/ is Canada.
  const areCountries =
    !outline.byHreflang && [...hreflangs.keys()].some((value) => value.length === 2 && !parseLanguageCode(value));
  const tags = new Map<string, string>();
  for (const [value, written] of hreflangs) {
    const own = parseLanguageCode(value);
    const said = [...written].flatMap((code) => parseLanguageCode(code) ?? []);
    const [first] = said;
    const isOneLanguage = said.every(({ language }) => language === first?.language);
    const isDoubtful = areCountries
      ? value.length === 2
      : MOSTLY_COUNTRY.test(value) && !hreflangs.has(NEIGHBOURS[value] ?? '');
    if (own && (said.length ? said.some(({ language }) => language === own.language) : !isDoubtful))
      tags.set(value, own.tag);
    else if (first && isOneLanguage) tags.set(value, said.length === 1 ? first.tag : first.language);
  }
  return tags;
});
