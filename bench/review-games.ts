/** Games to review, the same on every run. */
import { legalMoves, type Move } from '../src/engine/moves.ts';
import { play } from '../src/engine/play.ts';
import { type Position, positionKey } from '../src/engine/position.ts';
import { solveShort } from '../src/solver/solve.ts';

const DRIFT_WIDTH = 40;

export interface PlayedGame {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly autoPlay: boolean;
}

/** The position after the first `count` moves. */
export function positionAfter({ start, moves, autoPlay }: PlayedGame, count = moves.length): Position {
  return moves.slice(0, count).reduce((position, move) => play(position, move, autoPlay).after, start);
}

/** The game, played on to a win by the solver. A narrow beam plays as loosely as a person. */
export function finished(game: PlayedGame, width?: number): PlayedGame | undefined {
  const verdict = solveShort(positionAfter(game), { autoPlay: game.autoPlay }, width);
  return verdict.kind === 'winnable' ? { ...game, moves: [...game.moves, ...verdict.line] } : undefined;
}

/** Each way of making move `at`, as a game that stops there. */
export function departures(game: PlayedGame, at: number): PlayedGame[] {
  const before = game.moves.slice(0, at - 1);
  return legalMoves(positionAfter(game, at - 1)).map((move) => ({ ...game, moves: [...before, move] }));
}

/** A won game with one move changed, after which even a beam of `width` needs `cost` or more moves extra. */
export function withDetour(game: PlayedGame, cost: number, width: number): (PlayedGame & { at: number }) | undefined {
  const isLonger = (other?: PlayedGame) => other !== undefined && other.moves.length >= game.moves.length + cost;
  for (let at = 3; at <= game.moves.length; at++) {
    // A narrow beam rules out most moves cheaply.
    for (const departure of departures(game, at).filter((other) => isLonger(finished(other, 30)))) {
      const detour = finished(departure, width);
      if (detour && isLonger(detour)) return { ...detour, at };
    }
  }
  return undefined;
}

/**
 * A person's win, more or less: short-sighted, and with moves at random, short of one that loses. Those are spread over the
 * game, and are as many as it takes to bring it to about `length` moves, however well the solver plays the rest.
 */
export function looseWin(
  start: Position,
  autoPlay: boolean,
  random: () => number,
  length = 60,
): PlayedGame | undefined {
  let game = finished({ start, moves: [], autoPlay }, 10);
  const direct = game?.moves.length ?? length;
  for (let at = 2; game && at < game.moves.length; at++) {
    // The last third of a game has little room to go wrong.
    if (game.moves.length >= direct + (length - direct) * Math.min((1.5 * at) / length, 1)) continue;
    const choices = departures(game, at);
    const choice = choices[Math.floor(random() * choices.length)];
    game = (choice && finished(choice, 10)) ?? game;
  }
  return game;
}

/**
 * A win that ends about `excess` moves longer than the solver's, and loses them one at a time: each changed move
 * lengthens a narrow beam's win by exactly one.
 */
export function driftingWin(dealt: PlayedGame, excess: number, random: () => number): PlayedGame | undefined {
  let game = finished(dealt, DRIFT_WIDTH);
  const direct = game?.moves.length ?? 0;
  for (let at = 1; game && at < game.moves.length; at++) {
    const length: number = game.moves.length;
    if (length >= direct + excess * Math.min(at / direct, 1)) continue;
    const choices = departures(game, at)
      .map((choice) => ({ choice, order: random() }))
      .sort((a, b) => a.order - b.order);
    for (const { choice } of choices.slice(0, 4)) {
      const longer = finished(choice, DRIFT_WIDTH);
      if (longer?.moves.length !== length + 1) continue;
      game = longer;
      break;
    }
  }
  return game;
}

/** Up to `length` moves at random, to positions that `isAllowed` and, where there is a choice, that are new. */
export function aimless(
  game: PlayedGame,
  length: number,
  random: () => number,
  isAllowed: (position: Position) => boolean = () => true,
): PlayedGame {
  const moves = [...game.moves];
  const seen = new Set<string>();
  for (let position = positionAfter(game); moves.length < length; ) {
    seen.add(positionKey(position));
    const turn = legalMoves(position)
      .map((move) => play(position, move, game.autoPlay))
      .map((turn) => ({ ...turn, order: random() + Number(seen.has(positionKey(turn.after))) }))
      .sort((a, b) => a.order - b.order)
      .find(({ after }) => isAllowed(after));
    if (!turn) break;
    moves.push(turn.move);
    position = turn.after;
  }
  return { ...game, moves };
}
