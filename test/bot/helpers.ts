import { expect } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { lineOf } from '../support/contests.ts';
import { ask, currentGame, dealTable, labels, typeLine, winCurrent } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';

export const [CHANNEL, THREAD, ROLE] = ['900000000000000011', '900000000000000012', '900000000000000002'];

export const setUp = ({ ada }, options) => ask(ada, 'freecell-admin setup', { channel: CHANNEL, ...options });

/** The daily cards that the bot has posted, as they now stand. */
export const dailyCards = ({ discord }, channel = CHANNEL) =>
  discord.messages(channel).filter(({ cause, text }) => !cause && text.startsWith('### FreeCell daily'));
export const daysPosted = (world, channel) => dailyCards(world, channel).map(({ text }) => /, (.*)/.exec(text)[1]);

/** The announcements of duels' results. */
export const results = ({ publicMessages }) =>
  publicMessages().filter((message) => labels(message).includes('Rematch'));

/** Wins by the `index`th of some lines that are unlike each other, and so is no copy of a rival. */
export async function winOwnWay(world, person, index) {
  return typeLine(person, lineOf((await currentGame(world, person)).start.number, index));
}

/** Wins so many random deals, and gives the last table. */
export async function winInARow(world, person, count) {
  let answer;
  for (let won = 0; won < count; won++) {
    await person.command('freecell new');
    answer = await winCurrent(world, person);
  }
  return answer.message;
}

/** Stores what would take too long to play. */
export const save = ({ database }, record, data) =>
  new Store(database).lock(record, (store) => store.write(record, data));

/** The private messages with these words, by who saw them. */
export async function toldOf(world, words) {
  await world.settled();
  return world.discord.messages().flatMap(({ text, visibleTo }) => (text.includes(words) ? visibleTo : []));
}

export function expectNothingSpoiled(world, deal) {
  const shown = JSON.stringify(world.publicMessages().map(({ components }) => components));
  expect(shown).not.toMatch(/[♣♦♥♠]/);
  expect(shown).not.toContain(deal);
}

/** A player who has won a game gets the full table, with no tips. */
export async function winOnce(person) {
  await dealTable(person, 28527);
  await typeLine(person, winningLine(28527));
}
