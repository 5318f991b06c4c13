import { type Card, cardOf, rankOf, suitOf } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';

// Recognising a deal in a position, whatever has been done to its columns and suits.

/** Two unrelated deals share fewer than one pair on average, and ten about once in a hundred million. */
const TELLING_PAIRS = 10;

const orders = (items: readonly number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) => orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));

const ALL_SUIT_SWAPS = orders([0, 1, 2, 3]);
/** Clubs and spades, suits 0 and 3, stay one colour. */
const COLOUR_SAFE_SWAPS = ALL_SUIT_SWAPS.filter(([clubs = 0, , , spades = 0]) => clubs + spades === 3);

/** Each card with the one that lies on it. */
const pairsIn = ({ columns }: Position): [Card, Card][] =>
  columns.flatMap((cards) => cards.slice(1).map((card, under): [Card, Card] => [cards[under] as Card, card]));

/**
 * Tests deals against a position. It is of a deal if many cards still lie as they were dealt. Late in a game few do, but
 * no move can stack cards out of sequence, so it is enough that all such pairs match, if there are `leastPairs` of them.
 */
export function dealMatcher(position: Position): (dealt: Position, leastPairs: number) => boolean {
  const pairs = pairsIn(position);
  const unmoved = pairs.filter(([under, over]) => rankOf(under) !== rankOf(over) + 1);
  return (dealt, leastPairs) => {
    const above = new Map(pairsIn(dealt));
    return (dealt.rules.build === 'sameSuit' ? ALL_SUIT_SWAPS : COLOUR_SAFE_SWAPS).some((suits) => {
      const swapped = (card: Card) => cardOf(rankOf(card), suits[suitOf(card)] as number);
      const wasDealt = ([under, over]: [Card, Card]) => above.get(swapped(under)) === swapped(over);
      return (
        (unmoved.length >= leastPairs && unmoved.every(wasDealt)) || pairs.filter(wasDealt).length >= TELLING_PAIRS
      );
    });
  };
}
