// What runs in a worker thread. Arguments and results are plain data.
import { randomInt } from 'node:crypto';
import { countedLength } from '../engine/finish.ts';
import type { Puzzle, PuzzleLength } from '../engine/puzzle.ts';
import { type Difficulty, type RulesChoice, rulesFor } from '../engine/rules.ts';
import type { MadePuzzle } from '../game/goal.ts';
import { type GameSetup, type MoveLog, positionsOf, setupAt, startOf, turnsOf } from '../game/move-log.ts';
import { formatLine } from '../notation/standard.ts';
import type { Look } from '../render/look.ts';
import { type Scene, sceneAfter } from '../render/scene.ts';
import { pickDeal } from '../solver/difficulty.ts';
import { reviewGame } from '../solver/game-review.ts';
import { endingPuzzle, makePuzzle } from '../solver/make-puzzle.ts';
import { isProvedLost, outlook, parLine } from '../solver/outlook.ts';

/** Picking draws at random, so a limit by the clock changes no answer that could be asked for again. */
const PICK_MS = 2000;
/** Keeps the longest game's GIF inside Discord's upload limit. */
const MAX_FRAMES = 300;

/** A frame a move; of a very long game, evenly spaced ones that end on its last. */
function replayScenes(moveLog: MoveLog): Scene[] {
  const turns = turnsOf(moveLog);
  const step = Math.ceil(turns.length / MAX_FRAMES);
  const shown = turns.filter((_, index) => (turns.length - 1 - index) % step === 0);
  return [{ position: startOf(moveLog) }, ...shown.map(sceneAfter)];
}

/** With `short`, a winning line is one worth following. */
const outlookWith =
  (effort: 'quick' | 'long') =>
  ({ moveLog, short }: { moveLog: MoveLog; short: boolean }) =>
    outlook(positionsOf(moveLog), { autoPlay: moveLog.autoPlay, effort, short });

const packPuzzle = ({ start, moves, wins }: Puzzle): MadePuzzle => ({ setup: setupAt(start), moves, wins });

export const tasks = {
  outlook: outlookWith('quick'),
  longOutlook: outlookWith('long'),

  /** The solver's own game, and its length as the score would count it. */
  par(moveLog: MoveLog): { moves: string[]; par: number } | undefined {
    const [start, { autoPlay }] = [startOf(moveLog), moveLog];
    const line = parLine(start, autoPlay);
    return line && { moves: formatLine(start, line, autoPlay), par: countedLength(start, line, autoPlay) };
  },

  pickDeal({ rules, difficulty, highest }: { rules: RulesChoice; difficulty?: Difficulty; highest: number }) {
    const deadline = performance.now() + PICK_MS;
    // Whatever is won with auto-play can be won without it.
    const search = { autoPlay: true, shouldStop: () => performance.now() > deadline };
    return pickDeal(rulesFor(rules.variant, rules.cells), difficulty, () => randomInt(highest) + 1, search);
  },

  isLost: (setup: GameSetup): boolean => isProvedLost(startOf(setup)),

  puzzle: ({ moves, seed }: { moves: PuzzleLength; seed: string }) => packPuzzle(makePuzzle(moves, seed)),

  endingPuzzle(moveLog: MoveLog) {
    // Without auto-play the player's ending includes moves home, which a puzzle gives free.
    const ending = moveLog.autoPlay ? endingPuzzle(positionsOf(moveLog)) : undefined;
    return ending && { ...packPuzzle(ending.puzzle), taken: ending.taken };
  },

  review(moveLog: MoveLog) {
    const moves = turnsOf(moveLog).map(({ move }) => move);
    return reviewGame(startOf(moveLog), moves, moveLog.autoPlay);
  },

  async replay({ moveLog, look }: { moveLog: MoveLog; look: Look }): Promise<Uint8Array> {
    // Loaded on first use, so that a worker that only searches holds no canvas.
    const { drawReplay } = await import('../render/replay.ts');
    return drawReplay(replayScenes(moveLog), look);
  },
};

export type Tasks = typeof tasks;

export default function runTask({ name, input }: { name: keyof Tasks; input: never }): unknown {
  return tasks[name](input);
}
