import type { RulesChoice } from '../engine/rules.ts';
import { secondsOf } from './clock.ts';
import type { Contest } from './contest.ts';
import type { Game } from './game.ts';
import { scoreOf } from './score.ts';
import type { Streak } from './streak.ts';

export interface Person {
  readonly id: string;
  /** The display name, as its owner wrote it. */
  readonly name: string;
}

/** Why a win is below the top tier. */
export const MARKS = ['chosen', 'hint', 'coach', 'repeat'] as const;
export type Mark = (typeof MARKS)[number];

export interface Win {
  readonly gameId: string;
  readonly player: Person;
  readonly rules: RulesChoice;
  readonly deal: number;
  readonly contest?: Contest;
  readonly mark?: Mark;
  readonly score: number;
  readonly moves: number;
  readonly seconds: number;
  readonly at: number;
  /** Only on a daily deal that was won in time. */
  readonly streak?: Streak;
}

export function markOf(game: Game): Mark | undefined {
  return game.helped ?? (game.repeat ? 'repeat' : game.chosen ? 'chosen' : undefined);
}

export function winOf(game: Game, { id, name }: Person): Win {
  return {
    gameId: game.id,
    player: { id, name },
    rules: game.rules,
    deal: game.deal,
    contest: game.contest,
    mark: markOf(game),
    score: scoreOf(game),
    moves: game.moveCount,
    seconds: secondsOf(game),
    at: game.touchedAt,
  };
}

export const isAided = ({ mark }: Win): boolean => mark !== undefined && mark !== 'chosen';
const tierOf = (win: Win): number => (isAided(win) ? 3 : win.mark ? 2 : 1);

const byResult = (a: Win, b: Win): number =>
  b.score - a.score || a.moves - b.moves || a.seconds - b.seconds || a.at - b.at;

/** Better first. */
export const compareWins = (a: Win, b: Win): number => tierOf(a) - tierOf(b) || byResult(a, b);

/** Among wins of one deal, it does not matter who picked it. */
export const compareOnOneDeal = (a: Win, b: Win): number => Number(isAided(a)) - Number(isAided(b)) || byResult(a, b);
