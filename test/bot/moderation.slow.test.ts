import { expect, test } from 'vitest';
import {
  ask,
  dealTable,
  enter,
  GIVE_UP,
  labels,
  lines,
  news,
  pressAll,
  typeLine,
  winCurrent,
} from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, BEN, CAT, DAY, startWorld } from '../support/world.ts';
import { dailyCards, results, setUp, toldOf, winOwnWay } from './helpers.ts';

const judge = async ({ ada }, player, label) =>
  pressAll(ada, await ask(ada, 'freecell-admin remove', { player }), label);

async function win(person, number) {
  await dealTable(person, number);
  return (await typeLine(person, winningLine(number))).message;
}

test('a banned player plays on, is told once, and is on nothing of the server until the ban is lifted', async () => {
  const world = await startWorld();
  const { ada, ben, clock } = world;
  const isOnBoard = async () => (await ask(ada, 'leaderboard')).text.includes('Ben');
  await win(ben, 617);
  const question = await ask(ada, 'freecell-admin remove', { player: ben });
  const demoted = world.discord.person(ADA);
  expect([(await pressAll(demoted, question, 'Remove and ban')).text, await isOnBoard()]).toEqual([
    'Only someone with Manage Server can do that.',
    true,
  ]);
  const done = await pressAll(ada, question, 'Remove and ban');
  expect([done.id, done.text.includes('is banned'), done.buttons]).toEqual([question.id, true, []]);

  clock.advance(60);
  const won = await win(ben, 24);
  await world.settled();
  await win(ben, 1);
  expect([news(won), await toldOf(world, "your results won't appear here")]).toEqual(['**You won!**', [BEN.id]]);
  await pressAll(ben, await ask(ben, 'freecell forget'), 'Delete everything');
  const again = await win(ben, 2);
  for (const refused of [
    await pressAll(ben, again, 'Share'),
    await ask(ben, 'freecell challenge'),
    await ask(ben, 'freecell stats'),
  ]) {
    expect([refused.private, refused.text.includes('has banned you')]).toEqual([true, true]);
  }
  expect((await ask(ada, 'freecell challenge', { opponent: ben })).text).toContain("can't take part");
  expect(await isOnBoard()).toBe(false);

  expect((await judge(world, ben, 'Lift the ban')).text).toContain('is lifted');
  expect(await isOnBoard()).toBe(false);
  clock.advance(60);
  await win(ben, 3);
  expect(await isOnBoard()).toBe(true);
});

test("a removal corrects a duel's result where it stands, and both duellists keep its highlight", async () => {
  const world = await startWorld();
  const { ada, ben, cat } = world;
  const card = await ask(cat, 'freecell challenge', { opponent: ben, number: 617 });
  for (const [index, person] of [ben, cat].entries()) {
    await enter(person, card);
    world.clock.advance(index * 120);
    await (index ? winOwnWay(world, person, 0) : typeLine(person, winningLine(617)));
  }
  await world.pass(30);
  const [result] = results(world);
  expect(lines(result)[0]).toBe('★ **Ben** wins the duel');
  await judge({ ada }, ben, 'Yes, remove');
  await world.pass(30);
  expect(results(world)).toMatchObject([{ id: result.id, highlights: [CAT.id, BEN.id] }]);
  expect(results(world)[0].text).toMatch(/^★ \*\*Cat\*\* wins the duel\n.*removed by a moderator$/s);
});

test("a removal corrects the daily cards, the server's streak and the message of wins", async () => {
  const world = await startWorld();
  const { ben } = world;
  await setUp(world);
  await ben.press(dailyCards(world)[0], 'Play this deal');
  await winCurrent(world, ben);
  await world.pass(30);
  await world.pass(DAY);
  const mentions = () => world.publicMessages().map(({ text }) => new RegExp(`Ben|${BEN.id}|streak`).test(text));
  expect(mentions()).toEqual([true, true, true]);
  await judge(world, ben, 'Yes, remove');
  await world.pass(30);
  expect(mentions()).toEqual([false, false, false]);
});

test('a moderator can watch any entry of a contest once it has closed', async () => {
  const world = await startWorld();
  const { ada, ben, cat } = world;
  const card = await ask(ada, 'freecell challenge', { number: 28527 });
  const won = await win(ben, 28527);
  await pressAll(cat, await enter(cat, card), ...GIVE_UP);
  expect(labels(await ask(ada, 'leaderboard', { board: 'daily' }))).not.toContain('Watch an entry');
  const standings = (person) => person.send(card, won.buttons.at(-1).customId).then(({ message }) => message);
  expect(labels(await standings(ada))).toEqual([]);

  await world.pass(7 * DAY);
  expect(labels(await standings(ben))).toEqual([]);
  const list = await pressAll(ada, world.discord.latest(card), 'Standings', 'Watch an entry');
  expect([list.private, list.selects[0].options.map(({ label, description }) => [label, description])]).toEqual([
    true,
    [
      ['Ben', '1478 · 21 moves · 0:00'],
      ['Cat', 'No win'],
    ],
  ]);
  for (const [name, moves] of [
    ['Ben', '21 moves'],
    ['Cat', '0 moves'],
  ]) {
    const replay = await (await ada.choose(list, name)).nextFollowUp();
    expect([replay.private, replay.text, replay.pictures.length]).toEqual([
      true,
      `**FreeCell #28527** · ${name} · ${moves}`,
      1,
    ]);
  }
});
