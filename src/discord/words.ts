// The game's things as a player who knows no notation would say them.
import { cardName, cardOf, KING, SUITS } from '../engine/cards.ts';
import { leadCard, type Move } from '../engine/moves.ts';
import { placeName } from '../engine/notation.ts';
import type { Turn } from '../engine/play.ts';
import { cardsAt, column, type Place, type Position, topCard } from '../engine/position.ts';
import { type RulesChoice, VARIANT_RULES } from '../engine/rules.ts';
import { startOfDay } from '../game/calendar.ts';
import { hidesNumber } from '../game/contest.ts';
import { type Game, isFinished } from '../game/game.ts';
import type { Mark, Win } from '../game/win.ts';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });
export const either = (choices: readonly (string | number)[]): string => EITHER.format(choices.map(String));

export function duration(seconds: number): string {
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
export const dayName = (day: number): string => DAY.format(startOfDay(day));

export const placeWords = (place: Place): string =>
  place.kind === 'home' ? 'home' : `${place.kind} ${placeName(place)}`;

export function moveWords(position: Position, move: Move): string {
  const cards =
    cardName(leadCard(position, move)) + (move.count > 1 ? ' run' : move.from.kind === 'home' ? ' back' : '');
  if (move.to.kind === 'home') return `${cards} home`;
  const onto = topCard(position, move.to);
  return `${cards} to ${onto === undefined ? placeWords(move.to) : cardName(onto)}`;
}

export function turnWords({ before, move, autoPlayed }: Turn): string {
  const sent = autoPlayed.length > 2 ? `${autoPlayed.length} cards` : autoPlayed.map(cardName).join(' ');
  return moveWords(before, move) + (sent && ` · ${sent} home`);
}

export const dueHome = ({ home }: Position): string =>
  home.flatMap((rank, suit) => (rank < KING ? cardName(cardOf(rank + 1, suit)) : [])).join(' ');

/** The whole position, a line a place, buried card first. */
export function positionLines(position: Position): string[] {
  const listed = (name: string, cards: readonly (number | undefined)[]) =>
    `${name}: ${cards.flatMap((card) => (card === undefined ? [] : cardName(card))).join(' ') || 'empty'}.`;
  const foundations = SUITS.map((_, index) => topCard(position, { kind: 'home', index }));
  return [
    listed('Cells', position.cells),
    listed('Home', foundations),
    ...position.columns.map((_, index) =>
      listed(`Column ${placeName(column(index))}`, cardsAt(position, column(index))),
    ),
  ];
}

const unusualCells = ({ variant, cells }: RulesChoice): string =>
  cells === VARIANT_RULES[variant].cellChoices[0] ? '' : ` · ${cells} cells`;

export const rulesName = (rules: RulesChoice): string => VARIANT_RULES[rules.variant].title + unusualCells(rules);

type Dealt = Pick<Win, 'deal' | 'contest' | 'rules'>;

/** The one place that decides whether a deal's number may be shown. */
function dealLabel({ deal, contest }: Dealt, readerHasFinished: boolean, now: number): string {
  if (!hidesNumber(contest, readerHasFinished, now)) return `#${deal}`;
  return contest?.kind === 'daily' ? `daily, ${dayName(contest.day)}` : 'challenge';
}

const title = (dealt: Dealt, readerHasFinished: boolean, now: number): string =>
  `${VARIANT_RULES[dealt.rules.variant].title} ${dealLabel(dealt, readerHasFinished, now)}${unusualCells(dealt.rules)}`;

/** For the game's own player. */
export const gameTitle = (game: Game, now: number): string => title(game, isFinished(game), now);

/** For anyone. */
export const publicTitle = (dealt: Dealt, now: number): string => title(dealt, false, now);
export const publicDeal = (dealt: Dealt, now: number): string => dealLabel(dealt, false, now);

export const MARK_WORDS: Record<Mark, string> = {
  chosen: 'chosen deal',
  hint: 'helped by a hint',
  coach: 'helped by the coach',
  repeat: 'repeat',
};

export const joined = (...items: (string | false | undefined)[]): string => items.filter(Boolean).join(' · ');
