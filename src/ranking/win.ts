import type { RulesChoice } from '../engine/rules.ts';
import type { PracticeReason } from '../game/game.ts';
import { type Game, scoreOf, secondsOf } from '../game/game.ts';
import type { Origin } from '../game/origin.ts';
import type { Streak } from './streak.ts';

export interface Person {
  readonly id: string;
  /** The display name, as its owner wrote it. */
  readonly name: string;
}

/** How well a deal was won. */
export interface Score {
  readonly score: number;
  readonly moves: number;
  readonly seconds: number;
  /** Someone named the deal's number. */
  readonly chosen?: boolean;
  readonly practice?: PracticeReason;
  readonly at: number;
}

export interface Win extends Score {
  readonly gameId: string;
  readonly player: Person;
  readonly rules: RulesChoice;
  readonly deal: number;
  readonly origin?: Origin;
  /** Only on a daily deal that was won in time. */
  readonly streak?: Streak;
}

export const scoreFor = (game: Game): Score => ({
  score: scoreOf(game),
  moves: game.moveCount,
  seconds: secondsOf(game),
  chosen: game.chosen || undefined,
  practice: game.practice,
  at: game.touchedAt,
});

/** Only the score of a win, without its deal's number. */
export const scoreIn = ({ score, moves, seconds, chosen, practice, at }: Score): Score => ({
  score,
  moves,
  seconds,
  chosen,
  practice,
  at,
});

/** Nothing for a game that was given up, or that started from a position. */
export function winOf(game: Game, { id, name }: Person): Win | undefined {
  const { start, rules, origin } = game;
  if (game.status !== 'won' || start.kind !== 'deal') return undefined;
  return { ...scoreFor(game), gameId: game.id, player: { id, name }, rules, deal: start.number, origin };
}

/** A board's headings, in order. */
export const TIERS = ['random', 'chosen', 'practice'] as const;
export type Tier = (typeof TIERS)[number];

export const tierOf = ({ practice, chosen }: Score): Tier => (practice ? 'practice' : chosen ? 'chosen' : 'random');
/** Among wins of one deal, it does not matter who picked it. */
export const tierOnOneDeal = ({ practice }: Score): Tier => (practice ? 'practice' : 'random');

const byTier =
  (tier: (score: Score) => Tier) =>
  (a: Score, b: Score): number =>
    TIERS.indexOf(tier(a)) - TIERS.indexOf(tier(b)) ||
    b.score - a.score ||
    a.moves - b.moves ||
    a.seconds - b.seconds ||
    a.at - b.at;

/** Better first. */
export const compareWins = byTier(tierOf);
export const compareOnOneDeal = byTier(tierOnOneDeal);
