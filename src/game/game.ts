import type { RulesChoice } from '../engine/rules.ts';
import type { ChallengeRef, Contest } from './contest.ts';

/** Far above real play, and what keeps a player's record bounded. */
export const MAX_MOVES = 5000;

/** All that it takes to replay a game. */
export interface Script {
  readonly deal: number;
  readonly rules: RulesChoice;
  readonly autoPlay: boolean;
  /** In notation. */
  readonly moves: readonly string[];
}

export interface Game extends Script {
  readonly id: string;
  /** Rises with every change, so that a press can say which table it was made on. */
  readonly revision: number;
  readonly status: 'playing' | 'paused' | 'won' | 'givenUp';
  readonly private: boolean;
  readonly contest?: Contest;
  /** Other challenges on this deal that the game was entered in first. They get its result too. */
  readonly earlierChallenges?: readonly ChallengeRef[];
  /** Someone named the deal's number, where otherwise the bot picked it. */
  readonly chosen: boolean;
  readonly repeat: boolean;
  readonly helped?: 'hint' | 'coach';
  /** A player's first game carries a short lesson. */
  readonly first: boolean;
  /** The press that dealt this game, so that a double tap deals once. */
  readonly dealtBy?: string;

  /** Moves to redo, next one first. */
  readonly undone: readonly string[];
  /** Moves as the score counts them, undone and redone ones included. */
  readonly moveCount: number;
  /** The last move may still be sent somewhere else for free. */
  readonly correctable: boolean;
  /** The winning line that hints come from, and how many moves had been made where it starts. */
  readonly plan?: { readonly start: number; readonly line: readonly string[] };

  readonly dealtAt: number;
  readonly touchedAt: number;
  readonly elapsedMs: number;

  /** The length of the solver's win. */
  readonly par?: number;
  readonly sharedAt?: number;
}

export type NewGame = Pick<
  Game,
  'id' | 'deal' | 'rules' | 'autoPlay' | 'private' | 'contest' | 'chosen' | 'repeat' | 'first' | 'dealtBy'
>;

export function newGame(terms: NewGame, now: number): Game {
  return {
    ...terms,
    revision: 0,
    status: 'playing',
    moves: [],
    undone: [],
    moveCount: 0,
    correctable: false,
    dealtAt: now,
    touchedAt: now,
    elapsedMs: 0,
  };
}

const MAX_CHALLENGES = 5;

export function challengesOf({ contest, earlierChallenges = [] }: Game): readonly ChallengeRef[] {
  return contest?.kind === 'challenge'
    ? [{ id: contest.id, venue: contest.venue }, ...earlierChallenges]
    : earlierChallenges;
}

/** Makes an unfinished game its player's entry in a contest on the same deal. Its clock goes on from where it was. */
export function enterContest(game: Game, contest: Contest, now: number): Game {
  if (!game.contest) {
    const dealtAt = now - game.elapsedMs;
    return { ...game, contest, status: 'playing', revision: game.revision + 1, dealtAt };
  }
  if (contest.kind !== 'challenge') return game;
  const earlier = challengesOf(game).filter(({ id }) => id !== contest.id);
  return { ...game, contest, earlierChallenges: earlier.slice(0, MAX_CHALLENGES - 1) };
}

export const scriptOf = ({ deal, rules, autoPlay, moves }: Script): Script => ({ deal, rules, autoPlay, moves });

export const isFinished = ({ status }: Game): boolean => status === 'won' || status === 'givenUp';
