// Searches for the bots of many tests: one pool of real threads, and each answer worked out only once.
import { rulesFor } from '../../src/engine/rules.ts';
import { startWorkers } from '../../src/workers/pool.ts';
import { solution } from './playing.ts';
import { WINNING_LINES } from './winning-lines.ts';

export const WORKER_ENTRY = new URL('../../dist/src/workers/tasks.js', import.meta.url);
const FIRST_PICK = 7_654_321;

let pool;
const answers = new Map();

function answerOnce(name, input) {
  const key = JSON.stringify([name, input]);
  pool ??= startWorkers(WORKER_ENTRY);
  if (!answers.has(key)) answers.set(key, pool.run(name, input));
  answers.get(key).catch(() => answers.delete(key));
  return answers.get(key);
}

/** Every bot is dealt the same "random" numbers, in order. `searches` stand in for the workers' tasks, by name. */
export function sharedWorkers(searches = {}) {
  let next = FIRST_PICK;
  function pickDeal({ rules }) {
    while (solution(next, rulesFor(rules.variant, rules.cells)).length === 0) next++;
    return next++;
  }
  // The search for a short win is slow, so a line that is at hand stands in for it.
  function par({ start, rules, autoPlay }) {
    const isPicked = start.number >= FIRST_PICK && start.number < next;
    const known = WINNING_LINES.find(({ deal, cells }) => deal === start.number && cells === rules.cells);
    const moves = isPicked
      ? solution(start.number, rulesFor(rules.variant, rules.cells), autoPlay)
      : autoPlay && rules.variant === 'freecell' && known?.line.split(' ');
    return moves ? { moves, par: moves.length } : undefined;
  }
  return {
    run: async (name, input) => ({ pickDeal, par, ...searches })[name]?.(input) ?? answerOnce(name, input),
    waiting: () => 0,
    endLongWork: async () => {},
    close: async () => {},
  };
}
