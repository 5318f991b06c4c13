/** Finds puzzles: near the end of games that the solver plays from a seed, or near the end of a player's own game. */
import { createHash } from 'node:crypto';
import { DECK_SIZE } from '../engine/cards.ts';
import { cardsHome, isWon, type Position } from '../engine/position.ts';
import { isPuzzleLength, PUZZLE_LENGTHS, type Puzzle, type PuzzleLength, type WinGraph } from '../engine/puzzle.ts';
import { rulesFor, sameRules } from '../engine/rules.ts';
import { ShortestWins } from './shortest.ts';
import { Solver } from './solve.ts';

const RULES = rulesFor('freecell');
const LONGEST = Math.max(...PUZZLE_LENGTHS);

/** Shuffles are plentiful, so one that is slow to solve, or a position that is slow to prove, is passed over. */
const BUDGET = { positionsToSolve: 400, stepsToProve: 10_000 };
const FEWEST_CARDS = 24;
/** Moves beyond the lower bound. With none, a puzzle only asks in which order to move the cards that are in the way. */
const PREPARING_MOVES = { least: 1, most: 2 };
/** A puzzle is stored with its wins, so they are kept to a few kilobytes. */
const MAX_WINNING_MOVES = 400;

/** A player's game offers few positions, so each gets a longer search. */
const ENDING = { lastMoves: 40, stepsToProve: 60_000 };

/** The numbered deals are 2³³ of the 52! orders of a deck, so in practice this is never one that a contest could use. */
function shuffled(seed: string): Position {
  const bytes = createHash('shake256', { outputLength: 4 * DECK_SIZE })
    .update(seed)
    .digest();
  const sortKey = (card: number) => bytes.readUInt32LE(4 * card);
  const deck = [...Array(DECK_SIZE).keys()].sort((a, b) => sortKey(a) - sortKey(b));
  return {
    rules: RULES,
    columns: Array.from({ length: RULES.columns }, (_, index) => deck.filter((_, at) => at % RULES.columns === index)),
    cells: Array.from({ length: RULES.cells }, () => undefined),
    home: [0, 0, 0, 0],
  };
}

/** Auto-play has not run on a game's start or after a take-back, and there even a move that changes nothing could win. */
const isSettled = (position: Position, previous: Position | undefined): boolean =>
  previous !== undefined && cardsHome(position) >= cardsHome(previous);

const isSmall = (wins: WinGraph): boolean => wins.flatMap(Object.keys).length <= MAX_WINNING_MOVES;

/** Only one first move wins, and it is not the obvious kind that sends a card home. */
function hasGoodFirstMove([first = {}]: WinGraph): boolean {
  const keys = Object.keys(first);
  return keys.length === 1 && !keys[0]?.endsWith('home');
}

function puzzleAt(start: Position, moves: PuzzleLength, search: ShortestWins): Puzzle | undefined {
  if (DECK_SIZE - cardsHome(start) < FEWEST_CARDS) return undefined;
  const preparing = moves - search.start(start, BUDGET.stepsToProve);
  if (preparing < PREPARING_MOVES.least || preparing > PREPARING_MOVES.most) return undefined;
  const wins = search.length(moves) === moves ? search.graph(moves, 1) : undefined;
  return wins && hasGoodFirstMove(wins) && isSmall(wins) ? { start, moves, wins } : undefined;
}

/** Only one first move wins in time, and it sends no card home. The same arguments always give the same puzzle. */
export function makePuzzle(moves: PuzzleLength, seed: string): Puzzle {
  const solver = new Solver(RULES);
  const search = new ShortestWins(RULES);
  for (let attempt = 0; ; attempt++) {
    const cards = shuffled(`${moves} ${attempt} ${seed}`);
    const verdict = solver.solve(cards, { autoPlay: true, budget: BUDGET.positionsToSolve });
    for (const { before, after } of verdict.kind === 'winnable' ? verdict.turns : []) {
      const puzzle = isSettled(after, before) && puzzleAt(after, moves, search);
      if (puzzle) return puzzle;
    }
  }
}

export interface Ending {
  readonly puzzle: Puzzle;
  /** How many moves had been played at the puzzle's start. */
  readonly played: number;
  /** How many more the player took. */
  readonly taken: number;
}

/**
 * A puzzle from a won game of standard FreeCell with auto-play, where the player took more moves than were needed.
 * `positions` are the start, then the position after each move. It prefers one with a single winning first move that
 * sends no card home, then the one that saves the most moves, then the shortest.
 */
export function endingPuzzle(positions: readonly Position[]): Ending | undefined {
  const end = positions.findIndex(isWon);
  if (end < 0 || !sameRules(positions[end]!.rules, RULES)) return undefined;
  const search = new ShortestWins(RULES);
  const endings: Ending[] = [];
  for (let played = Math.max(0, end - ENDING.lastMoves); played < end; played++) {
    const [start, taken] = [positions[played]!, end - played];
    if (!isSettled(start, positions[played - 1])) continue;
    search.start(start, ENDING.stepsToProve);
    const moves = search.length(Math.min(LONGEST, taken - 1));
    if (!isPuzzleLength(moves)) continue;
    const wins = search.graph(moves);
    if (wins && isSmall(wins)) endings.push({ puzzle: { start, moves, wins }, played, taken });
  }
  const saved = ({ puzzle, taken }: Ending) => taken - puzzle.moves;
  const isGood = ({ puzzle }: Ending) => +hasGoodFirstMove(puzzle.wins);
  return endings.sort((a, b) => isGood(b) - isGood(a) || saved(b) - saved(a) || a.puzzle.moves - b.puzzle.moves)[0];
}
