import { cardName } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { leadCard } from '../../src/engine/moves.ts';
import { topCard } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { MAX_UNMARKED_LINE } from '../../src/game/game.ts';
import { replaySaved } from '../../src/game/move-log.ts';
import { formatLine } from '../../src/notation/standard.ts';
import { solve } from '../../src/solver/solve.ts';
import { english } from '../../src/text/en/index.ts';

export const visible = (text) => text.replaceAll('\uFE0E', '');
export const lines = (message) => message.text.split('\n');
/** The line under the picture, and the small print under that. */
export const news = (message) => lines(message).at(-2);
export const detail = (message) => lines(message).at(-1).replace(/^-# /, '');
/** The moves, the time and the score, under the title. */
export const figures = (message) => lines(message)[1].replace(/^-# /, '');
export const altText = (message) => message.pictures[0].alt;
export const labels = (message) =>
  message.buttons.filter(({ disabled }) => !disabled).map(({ label }) => visible(label));
export const isWon = (message) => message.text.includes('**You won');

const solutions = new Map();

/** Empty for a deal that the solver does not win. */
export function solution(number, rules = rulesFor('freecell'), autoPlay = true) {
  const [start, key] = [deal(number, rules), [number, rules.variant, rules.cells, autoPlay].join()];
  if (!solutions.has(key)) solutions.set(key, formatLine(start, solve(start, { autoPlay }).line ?? [], autoPlay));
  return [...solutions.get(key)];
}

/** A turn by its cards alone, since taps use the first free cell and the first empty column whatever a line says. */
function intentOf({ before, move }) {
  const onto = move.to.kind === 'column' ? topCard(before, move.to) : undefined;
  const lead = cardName(leadCard(before, move)) + (move.count > 1 ? ' run' : move.from.kind === 'home' ? ' back' : '');
  const empty = { words: 'to column', button: `→ Empty${move.count > 1 ? ` ×${move.count}` : ''}` };
  const destination = {
    home: { words: 'home', button: '→ Home' },
    cell: { words: 'to cell', button: '→ Cell' },
    column: onto === undefined ? empty : { words: `to ${cardName(onto)}`, button: `→ ${cardName(onto)}` },
  }[move.to.kind];
  return {
    pile: move.from.kind === 'home' ? undefined : cardName(topCard(before, move.from)),
    words: `${lead} ${destination.words}`,
    redirect: destination.button,
  };
}

/** What to press for each move of a line: `pile`, and then `redirect` unless the table says `words`. */
export const intentsOf = (number, rules, line, autoPlay = true) =>
  replaySaved(deal(number, rules), line, autoPlay).map(intentOf);

/** Plays a line with buttons, and with the menu only for what they do not offer. */
export async function playByTaps(person, table, intents) {
  let answer = { message: table };
  const press = async (label) => {
    answer = await person.press(answer.message, label);
  };
  const options = () => answer.message.selects[0].options;
  for (const { pile, words, redirect } of intents) {
    if (isWon(answer.message)) break;
    if (pile) {
      await press(pile);
      if (isWon(answer.message) || news(answer.message).startsWith(words)) continue;
      if (labels(answer.message).includes(redirect)) {
        await press(redirect);
        continue;
      }
      await press('Undo');
    }
    const wanted = () => options().find(({ label }) => visible(label).startsWith(words));
    answer = wanted() ? answer : await person.choose(answer.message, 'More moves…');
    answer = await person.choose(answer.message, wanted().value);
  }
  return answer;
}

export async function playByHints(person, table) {
  let { message } = await person.press(table, 'Hint');
  while (!isWon(message)) ({ message } = await person.press(message, 'Play hint'));
  return message;
}

/** A line in pieces that are too short to be marked as pasted. */
export const unmarkedPieces = (line) =>
  Array.from({ length: Math.ceil(line.length / MAX_UNMARKED_LINE) }, (_, at) =>
    line.slice(at * MAX_UNMARKED_LINE, (at + 1) * MAX_UNMARKED_LINE).join(' '),
  );

/** Gives the answer to the last piece. */
export async function typeLine(person, line) {
  let answer;
  for (const moves of unmarkedPieces(line)) answer = await person.command('freecell move', { moves });
  return answer;
}

/** The player's latest unfinished game, as stored. Contests tell nobody their number, so a test has to look. */
export async function currentGame(world, person) {
  return JSON.parse(await world.database.get(`player:${person.id}`)).data.unfinished[0];
}

/** Wins that game by the solver's line, `seconds` after the last action. */
export async function winCurrent(world, person, seconds = 60) {
  const { start, rules, autoPlay } = await currentGame(world, person);
  world.clock.advance(seconds);
  return typeLine(person, solution(start.number, rulesFor(rules.variant, rules.cells), autoPlay));
}

/** Presses each label on the answer to the one before, and gives the last message. */
export async function pressAll(person, first, ...wanted) {
  let message = first;
  for (const label of wanted) ({ message } = await person.press(message, label));
  return message;
}

/** Both halves of a double press, the second sent before Discord has locked the message. */
export function pressTwice(person, message, wanted) {
  const { customId } = message.buttons.find(({ label }) => visible(label) === wanted);
  return Promise.all([person.press(message, wanted), person.send(message, customId)]);
}

export const dealTable = (person, number, options) => ask(person, 'freecell deal', { number, ...options });

export const GIVE_UP = ['More', 'Give up', 'Yes, give up'];

/** The message that answers a command. A public one that was slow to make follows a private note. */
export async function ask(person, command, options) {
  const answer = await person.command(command, options);
  return answer.message.text === english.trouble.seeBelow ? answer.nextFollowUp() : answer.message;
}

/** Presses a button of a card that is redrawn, and gives the table that follows. */
export const enter = async (person, card, label = 'Play this deal') => (await person.press(card, label)).nextFollowUp();
