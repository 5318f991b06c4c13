import { expect, test } from 'vitest';
import {
  ask,
  currentGame,
  dealTable,
  detail,
  enter,
  GIVE_UP,
  labels,
  lines,
  pressAll,
  typeLine,
  winCurrent,
} from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, BEN, DAY, HOUR, OTHER_SERVER, SERVER, startWorld } from '../support/world.ts';
import { CHANNEL, expectNothingSpoiled, results, THREAD, winOwnWay } from './helpers.ts';

const duel = (world, options) => ask(world.ada, 'freecell challenge', { opponent: world.ben, ...options });
const giveUp = async (person, card) => pressAll(person, await enter(person, card), ...GIVE_UP);

test('two players meet on a secret deal, nothing shows its cards in public, and both hear who won', async () => {
  const world = await startWorld();
  const { ada, ben, discord } = world;
  const card = await duel(world);
  expect([card.private, card.pings, card.text.includes("can't be paused")]).toEqual([false, [BEN.id], true]);

  const table = await enter(ada, card);
  expect([table.private, lines(table)[0]]).toEqual([true, '**FreeCell challenge** · Ada']);
  const deal = (await currentGame(world, ada)).start.number;
  await ada.command('freecell play', { private: false });
  await dealTable(ada, deal, { private: false });
  const first = await winCurrent(world, ada);
  expect(lines(first.message)[0]).toContain(`#${deal}`);
  await ada.press(first.message, 'Share');
  await ada.press(first.message, 'Try again');
  await world.pass(30);
  expect(discord.latest(card)).toMatchObject({ highlights: [BEN.id], text: expect.stringContaining('**1.** Ada') });

  await dealTable(ben, 1, { private: true });
  const bens = await dealTable(ben, deal, { private: false });
  expect(bens.text).toMatch(/To beat: \d+ by Ada/);
  await pressAll(ben, bens, ...GIVE_UP);
  await world.pass(30);
  const [result] = results(world);
  expect([lines(result)[0], lines(result)[2], result.pings]).toEqual([
    '★ **Ada** wins the duel',
    `-# <@${BEN.id}> · gave up`,
    [ADA.id, BEN.id],
  ]);
  expect(world.saying('★ **Ada** wins the duel').map(({ id }) => id)).toEqual([card.id, result.id]);
  expectNothingSpoiled(world, deal);

  const rematch = await pressAll(ben, result, 'Rematch');
  expect(rematch.pings).toEqual([ADA.id]);
  await pressAll(ada, await ask(ada, 'freecell forget'), 'Delete everything');
  await world.pass(30);
  for (const message of [card, result, rematch]) {
    const { text } = discord.latest(message);
    expect([text.includes('This duel is off'), /wins the duel|Ada/.test(text)]).toEqual([true, false]);
  }
});

test('a result is announced once under its card, wherever it was decided and through a 503 and a restart', async () => {
  const world = await startWorld();
  const { ada, ben, discord } = world;
  const inDm = discord.person({ ...ADA, guildId: null });
  expect((await ask(inDm, 'freecell challenge', { opponent: ben })).text).toContain('cannot see this chat');
  expect((await ask(ada, 'freecell challenge', { number: 11982 })).text).toContain("can't be won");

  const cards = [];
  for (const [number, finisher] of [
    [617, discord.person({ ...ADA, channelId: CHANNEL })],
    [24, inDm],
  ]) {
    cards.push(await duel(world, { number }));
    await giveUp(ben, cards.at(-1));
    await enter(ada, cards.at(-1));
    discord.faults.rest = ({ route }) =>
      route === 'post' ? { kind: 'serverError', when: 'after', status: 503 } : undefined;
    await typeLine(finisher, winningLine(number));
    await world.pass(0);
    await world.stop();
    discord.faults.rest = undefined;
    // While it is stopped, as an hour cannot pass in the middle of a request.
    world.clock.advance(number === 617 ? 30 : HOUR);
    await world.start();
    await world.tick();
  }
  await world.pass(7 * DAY);
  expect(results(world).map(({ channelId }) => channelId)).toEqual([SERVER, SERVER]);
  expect(lines(results(world)[0])).toEqual([
    '★ **Ada** wins the duel',
    `-# <@${ADA.id}> · 1436 · 42 moves · 0:00`,
    `-# <@${BEN.id}> · gave up`,
  ]);
  expect(results(world)[0].highlights).toEqual([ADA.id, BEN.id]);

  const closed = discord.latest(cards[0]);
  expect([lines(closed).at(-1), labels(closed)]).toEqual([
    '-# This challenge is over. You can still play its deal.',
    ['Play this deal', 'Standings'],
  ]);
  expect([cards[0], closed].map(({ text }) => text.includes('Anyone may join in'))).toEqual([true, false]);
  expect((await enter(ben, closed)).private).toBe(false);
});

test("a duel's card shows how far each player is, and no move", async () => {
  const world = await startWorld();
  const card = await duel(world, { number: 617 });
  const states = async (seconds) => {
    await world.pass(seconds);
    return lines(world.discord.latest(card)).slice(2, 4);
  };
  await enter(world.ben, card);
  await typeLine(world.ben, winningLine(617).slice(0, 20));
  const home = (await currentGame(world, world.ben)).cardsHome;
  expect(await states(90)).toEqual(['-# Ada · has not started', `-# Ben · playing now, ${home} of 52 cards home`]);
  expect((await states(HOUR))[1]).toBe(`-# Ben · taking a break, ${home} of 52 cards home`);
  expect([home > 0, world.discord.latest(card).text]).toEqual([true, expect.not.stringMatching(/[♣♦♥♠]/)]);
});

test('a practice win is told that it is one, and the result says why it lost to a lower score', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  await pressAll(ben, await dealTable(ben, 617), ...GIVE_UP);
  const card = await duel(world, { number: 617 });
  await enter(ada, card);
  world.clock.advance(120);
  await winOwnWay(world, ada, 0);
  const table = await enter(ben, card);
  expect([detail(table), table.text.includes('To beat')]).toEqual(['Practice game: you have seen these cards.', false]);
  await typeLine(ben, winningLine(617));
  await world.pass(0);
  expect(lines(results(world)[0]).slice(0, 2)).toEqual([
    '★ **Ada** wins the duel',
    'A ranked win beats a practice win, whatever the scores.',
  ]);
});

test('naming an opponent shows nothing of their games until they press', async () => {
  const world = await startWorld();
  const inDm = world.discord.person({ ...BEN, guildId: null });
  await dealTable(inDm, 617);
  await typeLine(inDm, winningLine(617));
  const unfinished = await dealTable(inDm, 24);
  const cards = [await duel(world, { number: 617 }), await duel(world, { number: 24 })];
  await pressAll(inDm, unfinished, ...GIVE_UP);
  await world.pass(30);
  expect(cards.map((card) => lines(world.discord.latest(card))[3])).toEqual(Array(2).fill('-# Ben · has not started'));
  expect(lines(await pressAll(world.ben, cards[0], 'Refresh'))[3]).toBe('-# Ben · 1436 · 42 moves · 0:00');
});

test('one win on a number with twelve open challenges makes one message of wins and one result', async () => {
  const world = await startWorld();
  const { ada, ben, clock } = world;
  for (let count = 0; count < 6; count++) {
    await ada.command('freecell challenge', { number: 617 });
    await duel(world, { number: 617 });
    clock.advance(5);
  }
  await dealTable(ben, 617);
  await winOwnWay(world, ben, 0);
  await dealTable(ada, 617);
  await winOwnWay(world, ada, 1);
  await world.pass(30);
  const posted = world.publicMessages().filter(({ cause }) => !cause);
  expect([posted.length, results(world).length]).toEqual([2, 1]);
  expect(lines(posted.find(({ buttons }) => buttons.length === 0))).toHaveLength(3);
});

test.each(['userInstall', 'commandsOnly'])(
  'with a %s the bot is no member, so it posts nothing itself and gives a result where it was decided',
  async (install) => {
    const world = await startWorld();
    const { discord } = world;
    discord.server(OTHER_SERVER)[install === 'userInstall' ? 'removeBot' : 'installCommandsOnly']();
    const [ada, ben] = [ADA, BEN].map((who) =>
      discord.person({ ...who, guildId: OTHER_SERVER, userInstall: install === 'userInstall' }),
    );
    const card = await duel({ ada, ben }, { number: 617 });
    await giveUp(ada, card);
    await enter(ben, card);
    const result = await (await typeLine(ben, winningLine(617))).nextFollowUp();
    expect([lines(result)[0], result.private, result.pings]).toEqual([
      '★ **Ben** wins the duel',
      false,
      [ADA.id, BEN.id],
    ]);

    await enter(ben, await ask(ben, 'freecell daily'), 'Play today');
    await winCurrent(world, ben);
    await world.pass(8 * DAY);
    await ada.press(card, 'Refresh');
    await world.settled();
    expect([results(world).length, discord.forbidden()]).toEqual([1, 0]);
  },
);

test('a result reopens an archived thread, and in a locked one waits for the next press', async () => {
  const world = await startWorld();
  const { discord } = world;
  const thread = discord.channel(CHANNEL).startThread(THREAD);
  const [ada, ben] = [ADA, BEN].map((who) => discord.person({ ...who, channelId: THREAD }));
  const cards = [];
  for (const [number, close] of [
    [617, thread.archive],
    [24, thread.lock],
  ]) {
    cards.push(await duel({ ada, ben }, { number }));
    await giveUp(ben, cards.at(-1));
    await enter(ada, cards.at(-1));
    close();
    await typeLine(world.ada, winningLine(number));
    await world.pass(30);
  }
  expect([results(world).length, discord.latest(cards[0]).text.includes('wins the duel')]).toEqual([1, true]);
  thread.unlock();
  await ben.press(cards[1], 'Refresh');
  await world.pass(30);
  expect(results(world).map(({ channelId }) => channelId)).toEqual([THREAD, THREAD]);
});
