import type { Message, Person } from '../src/demo/local-discord.ts';
import { customId, isOnTable, parseCustomId, type TableId } from '../src/discord/custom-id.ts';
import { deal } from '../src/engine/deal.ts';
import { formatLine, formatMove } from '../src/engine/notation.ts';
import { rulesFor } from '../src/engine/rules.ts';
import { playSaved } from '../src/game/history.ts';
import { aimOf, tapMoves } from '../src/game/taps.ts';
import { solve } from '../src/solver/solve.ts';
import type { Mover } from './load-rig.ts';

const RULES = rulesFor('freecell');

interface Step {
  word: string;
  /** Where a pile's button makes this move. */
  aim?: string;
}

function stepsOf(number: number, words: string[]): Step[] {
  return playSaved(deal(number, RULES), words, true).map(({ before }, index) => {
    const word = words[index] as string;
    const tap = tapMoves(before).find((move) => formatMove(before, move) === word);
    return { word, aim: tap && aimOf(before, tap) };
  });
}

function tableIdOf(message: Message): TableId | undefined {
  const press = parseCustomId(message.buttons.at(-1)?.customId ?? '');
  return press && isOnTable(press) ? press.fields : undefined;
}

/** A table that takes steps, by its pile buttons where it can and otherwise by its menu. */
async function sitDown(person: Person, number: number, typed: Step[]) {
  let { message } = await person.command('freecell deal', { number });
  if (typed.length > 0)
    ({ message } = await person.command('freecell move', { moves: typed.map(({ word }) => word).join(' ') }));
  if (!tableIdOf(message)) throw new Error(`No table was dealt: ${message.text}`);
  return async ({ word, aim }: Step): Promise<boolean> => {
    const id = tableIdOf(message) as TableId;
    const answer = await (aim
      ? person.send(message, customId('tap', { ...id, aim }))
      : person.send(message, customId('menu', id), [word]));
    if (tableIdOf(answer.message)?.revision !== id.revision + 1) return false;
    message = answer.message;
    return true;
  };
}

interface SolvedGame {
  number: number;
  steps: Step[];
}

let lastDeal = 2_000_000;

function nextGame(): SolvedGame {
  const number = ++lastDeal;
  const start = deal(number, RULES);
  const verdict = solve(start, { autoPlay: true });
  return verdict.kind === 'winnable'
    ? { number, steps: stepsOf(number, formatLine(start, verdict.line, true)) }
    : nextGame();
}

/** Solved before the clock starts, because solving holds up the local Discord and every answer on its way there. */
function gamesLasting(moves: number): SolvedGame[] {
  if (moves <= 0) return [];
  const game = nextGame();
  return [game, ...gamesLasting(moves - game.steps.length)];
}

/** Wins one deal after another, each new to the bot. The first starts `progress` of the way in, to spread the wins. */
export async function winner(person: Person, moves: number, progress: number, onWin: () => void): Promise<Mover> {
  let { number, steps } = nextGame();
  let take = await sitDown(person, number, steps.splice(0, Math.floor(progress * steps.length)));
  const toCome = gamesLasting(moves - steps.length);
  return async (onDealt) => {
    if (steps.length === 0) {
      take = await sitDown(person, (toCome[0] as SolvedGame).number, []);
      ({ steps } = toCome.shift() as SolvedGame);
      onDealt();
    }
    if (!(await take(steps[0] as Step))) return false;
    steps.shift();
    if (steps.length === 0) onWin();
    return true;
  };
}

/** Moves a queen to and fro between two kings in deal 617, for ever, having already made about `made` moves. */
export async function shuffler(person: Person, made: number): Promise<Mover> {
  const steps = stepsOf(617, ['82', ...Array.from({ length: made + 2 }, (_, index) => (index % 2 ? '32' : '23'))]);
  const take = await sitDown(person, 617, steps.slice(0, -2));
  const toAndFro = steps.slice(-2);
  return async () => (await take(toAndFro[0] as Step)) && Boolean(toAndFro.reverse());
}

export async function barePlayer(person: Person): Promise<Mover> {
  const { message } = await person.command('go');
  return async () => (await person.press(message, 'Go')).kind === 'update';
}
