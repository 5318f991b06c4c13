import { german } from './de/index.ts';
import { english } from './en/index.ts';
import { spanish } from './es/index.ts';
import { french } from './fr/index.ts';
import { portuguese } from './pt/index.ts';

/** Every word that a player reads. English gives the shape, and the type checker holds each language to it. */
export type Catalogue = typeof english;

export const LANGUAGES: readonly Catalogue[] = [english, spanish, portuguese, french, german];

/** The first of these tags or Discord locales that is given decides. One that we do not speak gets English. */
export function catalogueFor(...wishes: readonly (string | null | undefined)[]): Catalogue {
  const wish = wishes.find(Boolean) ?? '';
  return LANGUAGES.find(({ tag, locales }) => tag === wish || locales.includes(wish)) ?? english;
}

/** One entry in every language but English, by Discord locale. */
export function translationsOf(pick: (t: Catalogue) => string): Record<string, string> {
  const others = LANGUAGES.filter((t) => t !== english);
  return Object.fromEntries(others.flatMap((t) => t.locales.map((locale) => [locale, pick(t)])));
}
