// The game's things as a player who knows no notation would say them.
import { type Card, cardName, cardOf, KING, SUITS } from '../engine/cards.ts';
import { cell, column, type Place, type Position, topCard } from '../engine/position.ts';
import { type RulesChoice, VARIANT_RULES } from '../engine/rules.ts';
import { dateOf } from '../game/calendar.ts';
import type { DealName } from '../game/origin.ts';
import type { GameSummary, MoveView } from '../game/view.ts';
import { placeName } from '../notation/standard.ts';
import type { Catalogue } from './catalogue.ts';

const MAX_NAMED_HOME = 2;

export const joined = (...items: (string | false | undefined)[]): string => items.filter(Boolean).join(' · ');
export const cardNames = (cards: readonly Card[]): string => cards.map(cardName).join(' ');

export function duration(seconds: number): string {
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

export const dayName = (t: Catalogue, day: number): string => t.formats.day(dateOf(day));

export const placeWords = (t: Catalogue, place: Place): string =>
  place.kind === 'home' ? t.place.home : t.place[place.kind](placeName(place));

export function moveWords(t: Catalogue, { card, count, from, to, onto }: MoveView): string {
  const name = cardName(card);
  const moved = count > 1 ? t.move.run(name) : from.kind === 'home' ? t.move.back(name) : name;
  if (to.kind === 'home') return t.move.home(moved);
  if (onto !== undefined) return t.move.toCard(moved, cardName(onto));
  return (to.kind === 'cell' ? t.move.toCell : t.move.toColumn)(moved, placeName(to));
}

/** What auto-play did after a move, if anything. */
export function sentHomeWords(t: Catalogue, sent: readonly Card[]): string | false {
  if (sent.length > MAX_NAMED_HOME) return t.move.manyHome(sent.length);
  return sent.length > 0 && t.move.home(cardNames(sent));
}

export const dueHome = ({ home }: Position): string =>
  cardNames(home.flatMap((rank, suit) => (rank < KING ? cardOf(rank + 1, suit) : [])));

/** The whole position, a line a place, buried card first. */
export function positionLines({ position: words }: Catalogue, position: Position, faceDown = false): string[] {
  const line = (name: string, holds: string) => `${name}: ${faceDown ? words.faceDown : holds || words.empty}.`;
  const cells = position.cells.map(
    (card, at) => `${placeName(cell(at))} ${card === undefined ? words.empty : cardName(card)}`,
  );
  return [
    line(words.cells, cells.join(', ')),
    line(words.home, cardNames(SUITS.flatMap((_, index) => topCard(position, { kind: 'home', index }) ?? []))),
    ...position.columns.map((cards, at) => line(words.column(placeName(column(at))), cardNames(cards))),
  ];
}

const unusualCells = (t: Catalogue, { variant, cells }: RulesChoice): string | false =>
  cells !== VARIANT_RULES[variant].cellChoices[0] && t.deal.cells(cells);

export const rulesName = (t: Catalogue, rules: RulesChoice): string =>
  joined(t.games[rules.variant], unusualCells(t, rules));

export function dealWords(t: Catalogue, name: DealName): string {
  if (name.kind === 'number') return `#${name.number}`;
  if (name.kind === 'daily') return t.deal.daily(dayName(t, name.day));
  return name.kind === 'tournament' ? t.deal.tournament(name.round) : t.deal[name.kind];
}

export function gameTitle(t: Catalogue, { name, rules }: { name: DealName; rules: RulesChoice }): string {
  const [game, deal] = [t.games[rules.variant], dealWords(t, name)];
  return joined(name.kind === 'number' ? `${game} ${deal}` : t.deal.title(game, deal), unusualCells(t, rules));
}

export const sourceWords = (t: Catalogue, { deal, made = 0 }: NonNullable<GameSummary['source']>): string =>
  deal ? t.deal.fromGame(dealWords(t, deal), made) : t.deal.fromText;
