// What runs in a worker thread. Arguments and results are plain data.
import { randomInt } from 'node:crypto';
import { deal } from '../engine/deal.ts';
import { formatLine } from '../engine/notation.ts';
import { type RulesChoice, rulesFor } from '../engine/rules.ts';
import type { Script } from '../game/game.ts';
import { positionsOf, startOf } from '../game/history.ts';
import type { Look } from '../render/look.ts';
import { type Difficulty, pickDeal } from '../solver/difficulty.ts';
import { type Review, review } from '../solver/review.ts';
import { solve, solveShort } from '../solver/solve.ts';
import { replayScenes } from './replay-scenes.ts';

/** A hint is due within a second. */
const HINT_MS = 900;
const DEAL_MS = 2000;
/** Every win pays for a par. A quarter of the usual beam costs a quarter as much, for about half a move more. */
const PAR_BEAM_WIDTH = 200;

function within(ms: number, autoPlay: boolean) {
  const deadline = performance.now() + ms;
  return { autoPlay, shouldStop: () => performance.now() > deadline };
}

export const tasks = {
  /** With `short`, a winning line is one worth following. */
  review: ({ script, short }: { script: Script; short: boolean }): Review =>
    review(positionsOf(script), { ...within(HINT_MS, script.autoPlay), short }),

  /** The solver's own game of a deal. */
  shortWin(script: Script): string[] | undefined {
    const start = startOf(script);
    const verdict = solveShort(start, within(DEAL_MS, script.autoPlay), PAR_BEAM_WIDTH);
    return verdict.kind === 'winnable' ? formatLine(start, verdict.line, script.autoPlay) : undefined;
  },

  // Whatever is won with auto-play can be won without it, and whatever is lost without it is lost with it.
  pickDeal: ({ rules, difficulty, highest }: { rules: RulesChoice; difficulty?: Difficulty; highest: number }) =>
    pickDeal(rulesFor(rules.variant, rules.cells), difficulty, () => randomInt(highest) + 1, within(DEAL_MS, true)),

  isLost: ({ rules, number }: { rules: RulesChoice; number: number }): boolean =>
    solve(deal(number, rulesFor(rules.variant, rules.cells)), within(DEAL_MS, false)).kind === 'lost',

  async replay({ script, look }: { script: Script; look: Look }): Promise<Uint8Array> {
    // Loaded on first use, so that a worker that only searches holds no canvas.
    const { drawReplay } = await import('../render/replay.ts');
    return drawReplay(replayScenes(script), look);
  },
};

export type Tasks = typeof tasks;

export default function runTask({ name, input }: { name: keyof Tasks; input: never }): unknown {
  return tasks[name](input);
}
