// Language codes, as folders and hreflang write them: "de", "pt_BR", "es-419", "fil", "zh-Hans".

export interface LanguageCode {
  /** As BCP 47 writes it: "zh-Hans-CN". */
  tag: string;
  language: string;
  /** Search engines accept it as it is written: with hyphens, and with a region that is a real one. */
  isHreflang: boolean;
}

/** The form of a code, for use in other patterns. Only `parseLanguageCode` says whether a text is one. */
export const LANGUAGE_FORM = '[a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\\d{3}))?';

const FORM = new RegExp(`^${LANGUAGE_FORM}$`, 'i');
const [LANGUAGES, SCRIPTS, REGIONS] = (['language', 'script', 'region'] as const).map(
  (type) => new Intl.DisplayNames('en', { type, fallback: 'none' }),
);
// Reserved codes, which name no country.
const NO_REGION = /^(?:UK|EU|UN|EZ|ZZ)$/;

const known = new Map<string, LanguageCode | undefined>();

function parse(text: string): LanguageCode | undefined {
  const [language = '', ...rest] = text.toLowerCase().split(/[-_]/);
  const script = rest.find((part) => part.length === 4)?.replace(/^./, (first) => first.toUpperCase());
  const region = rest.find((part) => part.length < 4)?.toUpperCase();
  if (!LANGUAGES?.of(language) || (script && !SCRIPTS?.of(script)) || (region && !REGIONS?.of(region)))
    return undefined;
  return {
    tag: [language, script, region].filter(Boolean).join('-'),
    language,
    isHreflang: !text.includes('_') && !NO_REGION.test(region ?? ''),
  };
}

export function parseLanguageCode(text: string): LanguageCode | undefined {
  if (!known.has(text) && FORM.test(text)) known.set(text, parse(text));
  return known.get(text);
}

export const isCountryCode = (text: string): boolean =>
  /^[a-z]{2}$/i.test(text) && REGIONS?.of(text.toUpperCase()) !== undefined;

export const isDefaultHreflang = (code: string): boolean => code.toLowerCase() === 'x-default';

export const isValidHreflang = (code: string): boolean =>
  isDefaultHreflang(code) || parseLanguageCode(code)?.isHreflang === true;
