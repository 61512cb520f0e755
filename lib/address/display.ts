import { toUnicode } from 'punycode';
import { decodeForDisplay } from './escapes';

const ENCODED_LABEL = /(?<![\w-])xn--[a-z\d-]+/g;
/** Alphabets with letters that look alike. */
const LOOKALIKE_SCRIPTS = [/\p{sc=Latin}/u, /\p{sc=Cyrillic}/u, /\p{sc=Greek}/u];

function displayLabel(label: string): string {
  try {
    const name = toUnicode(label);
    const isMixed = LOOKALIKE_SCRIPTS.filter((script) => script.test(name)).length > 1;
    return /^[\p{L}\p{M}\p{Nd}-]+$/u.test(name) && /\P{ASCII}/u.test(name) && !isMixed ? name : label;
  } catch {
    return label;
  }
}

/**
 * A host as people write it: "bücher.example" for "xn--bcher-kva.example". Users grant access by this name, so a label
 * stays encoded if it mixes alphabets that look alike, or holds anything but letters, digits and hyphens.
 */
export const displayHost = (host: string): string => host.replace(ENCODED_LABEL, displayLabel);

/** The address without its origin where that is `origin`, and else with its host in Unicode. */
export const shortAddress = (url: string, origin: string): string =>
  url.startsWith(`${origin}/`) ? url.slice(origin.length) : url.replace(/(?<=^https?:\/\/)[^/?#]+/, displayHost);

/** As `shortAddress`, with its escapes decoded for reading. */
export const displayAddress = (url: string, origin: string): string => decodeForDisplay(shortAddress(url, origin));
