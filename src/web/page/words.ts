import { type Card, cardName, DECK_SIZE, rankOf, suitOf } from '../../engine/cards.ts';
import { movedCards } from '../../engine/moves.ts';
import type { Turn } from '../../engine/play.ts';
import { cardsAt, type Place, type Position, topCard } from '../../engine/position.ts';
import { placeName } from '../../notation/standard.ts';
import type { PageWords } from '../protocol.ts';
import type { GestureRefusal } from './gestures.ts';

const CARDS_BY_NAME = new Map(Array.from({ length: DECK_SIZE }, (_, card) => [cardName(card), card]));

export const fill = (template: string, values: Readonly<Record<string, string | number>>): string =>
  template.replace(/{(\w+)}/g, (_, name: string) => String(values[name]));

export const spokenCard = (words: PageWords, card: Card): string =>
  fill(words.card, { rank: words.ranks[rankOf(card) - 1] ?? '', suit: words.suits[suitOf(card)] ?? '' });

export const spokenCards = (words: PageWords, cards: readonly Card[]): string =>
  cards.map((card) => spokenCard(words, card)).join(', ');

/** Screen readers say "Q♠" as "Q black spade suit", or skip the sign. */
export const spoken = (words: PageWords, sentence: string): string =>
  sentence.replace(/(?:10|[2-9AJQK])[♣♦♥♠]/g, (name) => spokenCard(words, CARDS_BY_NAME.get(name) as Card));

const pileName = (words: PageWords, place: Place): string =>
  fill(words[place.kind], { name: place.kind === 'home' ? (words.suits[place.index] ?? '') : placeName(place) });

/** The card that can be played comes first, so that a listener need not wait for it. */
export const describePile = (words: PageWords, position: Position, place: Place): string =>
  `${pileName(words, place)}: ${spokenCards(words, cardsAt(position, place).toReversed()) || words.empty}`;

export function describeTurn(words: PageWords, { before, move, autoPlayed }: Turn): string {
  const onto = move.to.kind === 'column' ? topCard(before, move.to) : undefined;
  const place = onto === undefined ? pileName(words, move.to) : spokenCard(words, onto);
  const moved = fill(words.moved, { cards: spokenCards(words, movedCards(before, move)), place });
  return autoPlayed.length > 0 ? `${moved} ${fill(words.wentHome, { cards: spokenCards(words, autoPlayed) })}` : moved;
}

export function whyRefused(words: PageWords, refusal: GestureRefusal): string {
  switch (refusal.kind) {
    case 'buried':
    case 'nowhere':
      return fill(words[refusal.kind], { card: cardName(refusal.card) });
    case 'notDueHome':
      return fill(words.notDueHome, { card: cardName(refusal.card), due: cardName(refusal.due) });
    case 'wrongRank':
    case 'wrongSuit':
      return fill(words[refusal.rules.build], { card: cardName(refusal.card), onto: cardName(refusal.onto) });
    case 'runTooLong':
      return fill(words.runTooLong, { length: refusal.length, limit: refusal.limit });
    case 'oneCardOnly':
    case 'takeBackToCell':
    case 'cellTaken':
    case 'kingsOnly':
      return words[refusal.kind];
    default:
      return words.putBack;
  }
}
