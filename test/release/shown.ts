// What a database holds, as its players see it, in terms that do not depend on the wording.
import { expect } from 'vitest';
import { parseCustomId } from '../../src/discord/custom-id.ts';
import { rankingId } from '../../src/discord/screens/leaderboard.ts';
import { english } from '../../src/text/en/index.ts';
import { openFixture, readFixture, useEveryControl } from '../support/fixtures.ts';

/** The name and the figure of each numbered row of a card or a board. */
export const rowsIn = ({ text }) =>
  Array.from(text.matchAll(/^\*\*\d+\.\*\* (\w+) · \*\*(\d+)/gm), ([, name, figure]) => [name, Number(figure)]);

export const choicesIn = ({ selects }) => selects[0]?.options.map(({ value }) => value) ?? [];

export async function whatIsShown(people, contests) {
  const shown = {};
  for (const person of people) {
    const ask = async (name) => (await person.command(`freecell ${name}`)).message;
    shown[person.name] = {
      inHand: choicesIn(await ask('games')),
      finished: choicesIn(await ask('history')),
      figures: (await ask('stats')).text.match(/(?<=\*\*)[\d:%]+(?=\*\*)/g),
    };
  }
  const [reader] = people;
  let message;
  for (const board of ['best', 'month', 'week', 'daily', 'streak']) {
    ({ message } = await reader.command('leaderboard', { board }));
    shown[board] = rowsIn(message);
  }
  for (const id of contests)
    shown[id] = rowsIn((await reader.send(message, rankingId({ kind: 'contest', id }))).message);
  return shown;
}

/** The text of each message that the bot has posted by itself, with the daily post first. */
export function unaskedPosts(world) {
  const texts = world.publicMessages().flatMap(({ cause, text }) => (cause ? [] : text));
  return texts.sort((a, b) => b.includes('FreeCell daily') - a.includes('FreeCell daily'));
}

export function expectIdsKept(name) {
  for (const [id, press] of Object.entries(readFixture(name).presses)) expect(parseCustomId(id), id).toEqual(press);
}

export async function expectControlsAnswered(name) {
  const world = await openFixture(name);
  const { gameGone, noSuchContest, promptUsed } = english.refusals;
  // The general answer is all that a button with no action needs.
  const { retired, ...trouble } = english.trouble;
  await useEveryControl(world, readFixture(name).messages, ({ control, answer }) => {
    const failures = [...Object.values(trouble), gameGone, noSuchContest, promptUsed];
    const said = failures.filter((words) => answer.message?.text.includes(words));
    expect.soft(said, control.customId).toEqual([]);
  });
  expect(world.errors()).toEqual([]);
}
