// These players go only by what a message shows, so that they can play any checkout's bot.
import type { Message, Person } from '../src/demo/local-discord.ts';
import { cardName } from '../src/engine/cards.ts';
import { deal } from '../src/engine/deal.ts';
import { legalMoves, type Move, sameMove } from '../src/engine/moves.ts';
import { play } from '../src/engine/play.ts';
import { topCard } from '../src/engine/position.ts';
import { rulesFor } from '../src/engine/rules.ts';
import { formatLine, parseMove } from '../src/notation/standard.ts';
import { solve } from '../src/solver/solve.ts';
import type { Mover } from './load-rig.ts';

const RULES = rulesFor('freecell');

interface Step {
  readonly word: string;
  /** The card on its pile's button, where a table offers this very move. */
  readonly card?: string;
}

function stepsOf(number: number, words: readonly string[]): Step[] {
  let position = deal(number, RULES);
  return words.map((word) => {
    const move = parseMove(position, word) as Move;
    const isOffered = legalMoves(position).some((legal) => sameMove(legal, move));
    const card = isOffered ? topCard(position, move.from) : undefined;
    position = play(position, move, true).after;
    return { word, card: card === undefined ? undefined : cardName(card) };
  });
}

const movesShown = ({ text }: Message): number => Number(/\bMoves ([\d,]+)/.exec(text)?.[1]?.replaceAll(',', ''));

/** The menu lists every move on offer that no pile's button makes. Any other, or one on a later page, is typed. */
function makeMove(person: Person, table: Message, { word, card }: Step) {
  const options = table.selects.flatMap((menu) => menu.options);
  if (options.some(({ value }) => value === word)) return person.choose(table, word);
  const hasPages = options.some(({ label }) => label === 'More moves…');
  const pile = card && !hasPages && table.buttons.find(({ label }) => label.startsWith(card));
  return pile ? person.press(table, pile.label) : person.command('freecell move', { moves: word });
}

/** A table that takes steps, after the first few have been typed. */
async function sitDown(person: Person, number: number, typed: readonly Step[]) {
  let { message: table } = await person.command('freecell deal', { number });
  if (typed.length > 0)
    ({ message: table } = await person.command('freecell move', { moves: typed.map(({ word }) => word).join(' ') }));
  if (movesShown(table) !== typed.length) throw new Error(`No table was dealt: ${table.text}`);
  return async (step: Step): Promise<void> => {
    const { message } = await makeMove(person, table, step);
    if (movesShown(message) !== movesShown(table) + 1) throw new Error(`${step.word} was not played: ${message.text}`);
    table = message;
  };
}

export interface SolvedGame {
  readonly number: number;
  readonly typed: readonly Step[];
  readonly pressed: readonly Step[];
}

let lastDeal = 2_000_000;

/**
 * One player's games, each of a new deal. The first starts `progress` of the way in, to spread the wins. They are solved
 * before the clock starts, because solving holds up the local Discord and every answer on its way there.
 */
export function gamesLasting(moves: number, progress = 0): SolvedGame[] {
  if (moves <= 0) return [];
  const number = ++lastDeal;
  const start = deal(number, RULES);
  const verdict = solve(start, { autoPlay: true });
  if (verdict.kind !== 'winnable') return gamesLasting(moves, progress);
  const pressed = stepsOf(number, formatLine(start, verdict.line, true));
  const typed = pressed.splice(0, Math.floor(progress * pressed.length));
  return [{ number, typed, pressed }, ...gamesLasting(moves - pressed.length)];
}

/** Wins one game after another. */
export async function winner(person: Person, games: readonly SolvedGame[], onWin: () => void): Promise<Mover> {
  let won = 0;
  async function nextTable() {
    const { number, typed, pressed } = games[won] as SolvedGame;
    return { take: await sitDown(person, number, typed), steps: [...pressed] };
  }
  let { take, steps } = await nextTable();
  return async (onDealt) => {
    if (steps.length === 0) {
      ({ take, steps } = await nextTable());
      onDealt();
    }
    await take(steps[0] as Step);
    steps.shift();
    if (steps.length === 0) {
      won++;
      onWin();
    }
  };
}

/** Moves a queen to and fro between two kings in deal 617, for ever, having already made about `made` moves. */
export async function shuffler(person: Person, made: number): Promise<Mover> {
  const steps = stepsOf(617, ['82', ...Array.from({ length: made + 2 }, (_, index) => (index % 2 ? '32' : '23'))]);
  const take = await sitDown(person, 617, steps.slice(0, -2));
  const toAndFro = steps.slice(-2);
  return async () => {
    await take(toAndFro[0] as Step);
    toAndFro.reverse();
  };
}

export async function barePlayer(person: Person): Promise<Mover> {
  let { message } = await person.command('go');
  return async () => {
    ({ message } = await person.press(message, 'Go'));
  };
}
