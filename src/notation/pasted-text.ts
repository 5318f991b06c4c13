// What typed moves and pasted boards have in common: cards as people write them, in text that other programs have changed.
import { type Card, cardOf, SUIT_LETTERS, SUIT_SYMBOLS, SUITS } from '../engine/cards.ts';

const RANK_LETTERS = 'a23456789tjqk';
const OUTLINED_SUITS = '♧♢♡♤';

/** Sources for patterns that ignore case. */
export const RANK = '(?:10|[2-9atjqk])';
export const SUIT = `[${SUIT_LETTERS}${SUIT_SYMBOLS}]`;
export const CARD = RANK + SUIT;
/** Tidied text has no accents, and `\p{L}` would make a large pattern slow to compile. */
export const WORD_END = '(?![a-z0-9])';
const WHOLE_CARD = new RegExp(`^${CARD}$`, 'i');
const BOARD_CARD = new RegExp(`^(?:(${RANK}|1[1-3]?|0)(${SUIT})|(${SUIT})(${RANK}|1[1-3]?))$`, 'i');

const CODE_FENCE = /```(?:[a-z]{3,}(?=\s))?/gi;
const SUIT_EMOJI = new RegExp(`[${OUTLINED_SUITS}]|:(${SUITS.join('|')}):`, 'g');
const SPACED_CARD = new RegExp(`(?<![\\p{L}\\d])(${RANK}) ([${SUIT_SYMBOLS}])`, 'giu');

/** Without accents, invisible characters or code fences, and with one way to write a line break and a suit symbol. */
export function tidy(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(CODE_FENCE, (fence) => (parseCard(fence.slice(3, 5)) === undefined ? ' ' : ` ${fence.slice(3)}`))
    .replace(SUIT_EMOJI, (outlined, name?: string) =>
      SUIT_SYMBOLS.charAt(name ? SUIT_LETTERS.indexOf(name.charAt(0)) : OUTLINED_SUITS.indexOf(outlined)),
    )
    .replace(SPACED_CARD, '$1$2');
}

/** 0 for anything that is not a rank. */
export const parseRank = (word: string): number =>
  /^\d+$/.test(word) ? Number(word) : RANK_LETTERS.indexOf(word.toLowerCase()) + 1;

export const parseSuit = (name: string): number =>
  (SUIT_LETTERS + SUIT_SYMBOLS).indexOf(name.toLowerCase()) % SUITS.length;

/** Boards also have `1D` for an ace, `0H` for a ten, and the suit first. Among moves, those would be notation. */
export function parseBoardCard(word: string): Card | undefined {
  const match = BOARD_CARD.exec(word) ?? [];
  const [rank, suit] = [match[1] ?? match[4], match[2] ?? match[3]];
  return rank && suit ? cardOf(parseRank(rank) || 10, parseSuit(suit)) : undefined;
}

export const parseCard = (word: string): Card | undefined => (WHOLE_CARD.test(word) ? parseBoardCard(word) : undefined);

/** A pattern for any of these words or phrases, the longest first. No letter may touch either end. */
export function anyOf(phrases: readonly string[]): string {
  const patterns = phrases
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) =>
      tidy(phrase)
        .replace(/[^\p{L}\d]+/gu, '[^a-z0-9\\n]')
        .replaceAll('ß', '(?:ß|ss)'),
    );
  return `(?<![a-z])(?:${patterns.join('|')})(?![a-z])`;
}
