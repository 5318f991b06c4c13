import { cardName } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { leadCard } from '../../src/engine/moves.ts';
import { formatLine } from '../../src/engine/notation.ts';
import { topCard } from '../../src/engine/position.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { playSaved } from '../../src/game/history.ts';
import { solve } from '../../src/solver/solve.ts';

export const lines = (message) => message.text.split('\n');
export const altText = (message) => message.pictures[0].alt;
export const labels = (message) => message.buttons.filter(({ disabled }) => !disabled).map(({ label }) => label);
export const isWon = (message) => lines(message).at(-1).startsWith('You won');

/** Empty for a deal that the solver does not win. */
export function solution(number, rules = rulesFor('freecell'), autoPlay = true) {
  const start = deal(number, rules);
  return formatLine(start, solve(start, { autoPlay }).line ?? [], autoPlay);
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
  playSaved(deal(number, rules), line, autoPlay).map(intentOf);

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
      if (isWon(answer.message) || lines(answer.message)[2].startsWith(words)) continue;
      if (labels(answer.message).includes(redirect)) {
        await press(redirect);
        continue;
      }
      await press('Undo');
    }
    const wanted = () => options().find(({ label }) => label.startsWith(words));
    answer = wanted() ? answer : await person.choose(answer.message, 'More moves…');
    answer = await person.choose(answer.message, wanted().value);
  }
  return answer;
}

export async function playByHints(person, table, between = () => {}) {
  let message = table;
  for (let moves = 0; !isWon(message) && moves < 300; moves++) {
    between();
    ({ message } = await person.press(message, 'Hint'));
    ({ message } = await person.press(message, 'Play hint'));
  }
  return message;
}

export const typeLine = (person, line) => person.command('freecell move', { moves: line.join(' ') });

/** The player's current game, as stored. Contests tell nobody their number, so a test has to look. */
export async function currentGame(world, person) {
  return JSON.parse(await world.database.get(`player:${person.id}`)).data.unfinished[0];
}

/** Wins the current game in one typed line, `seconds` after the last action. */
export async function winCurrent(world, person, seconds = 60) {
  const game = await currentGame(world, person);
  const line = solution(game.deal, rulesFor(game.rules.variant, game.rules.cells), game.autoPlay);
  world.clock.advance(seconds);
  const answer = await typeLine(person, line);
  return { answer, deal: game.deal, moves: line.length, score: 1520 - 2 * line.length - Math.ceil(seconds / 2) };
}
