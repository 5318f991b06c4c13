import { expect, test } from 'vitest';
import { currentGame, labels, lines, typeLine, winCurrent } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, BEN, OTHER_SERVER, SERVER, startWorld } from '../support/world.ts';

const DAY = 86_400;

const enter = async (person, card, label = 'Play this deal') => (await person.press(card, label)).nextFollowUp();
const enterDaily = async (person) => enter(person, (await person.command('freecell daily')).message, 'Play today');
const board = async (person, name) => (await person.command('leaderboard', { board: name })).message.text;

async function pressAll(person, table, ...wanted) {
  let answer = { message: table };
  for (const label of wanted) answer = await person.press(answer.message, label);
  return answer;
}

function expectNothingSpoiled(world, deal) {
  const shown = JSON.stringify(world.publicMessages().map(({ components }) => components));
  expect(shown).not.toMatch(/[♣♦♥♠]/);
  expect(shown).not.toContain(deal);
}

test('two players meet on a secret challenge, the channel hears who won, and they can go again', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const { message: card } = await ada.command('freecell challenge', { opponent: ben });
  expect([card.private, card.pings, card.text.includes('never pauses')]).toEqual([false, [BEN.id], true]);

  const table = await enter(ada, card);
  expect([table.private, lines(table)[0]]).toEqual([true, '**FreeCell challenge** · Ada']);
  const first = await winCurrent(world, ada, 600);
  expect(lines(first.answer.message)[0]).toContain(`#${first.deal}`);
  expect((await first.answer.nextFollowUp()).text).toContain(
    `**Ada** leads **FreeCell challenge**\nScore **${first.score}**`,
  );

  expect(lines(await enter(ben, card))[2]).toBe(`Score to beat: ${first.score} by Ada`);
  const second = await winCurrent(world, ben, 300);
  const news = await second.answer.nextFollowUp();
  expect([lines(news)[0], news.pings, second.score - first.score]).toEqual(['★ **Ben** wins the challenge', [], 150]);
  expect((await ada.press(card, 'Refresh')).message.text).toMatch(/\*\*1\.\*\* Ben.*\n.*\n\*\*2\.\*\* Ada/);
  expect(await board(ada, 'best')).toContain(`Ben · **${second.score}**\n-# challenge`);
  expect(await board(world.discord.person({ ...ADA, guildId: OTHER_SERVER }), 'best')).toContain('Nobody');
  expectNothingSpoiled(world, first.deal);

  const cy = world.discord.person({ id: '3', name: 'Cy', guildId: SERVER });
  expect((await cy.press(news, 'Rematch')).message.text).toContain('Only its two players');
  const rematches = await Promise.all([ben.press(news, 'Rematch'), ada.press(news, 'Rematch')]);
  expect(rematches.map(({ message }) => message.pings)).toEqual([[ADA.id], []]);
  expect(rematches[1].message.text).toContain('already posted');
});

test('giving up finishes a duel, and one decided in a DM is told at the next press of its card', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const { message: card } = await ada.command('freecell challenge', { number: 617, opponent: ben });
  await pressAll(ben, await enter(ben, card), 'More', 'Give up', 'Yes, give up');
  await enter(ada, card);
  await typeLine(world.discord.person({ ...ADA, guildId: null }), winningLine(617));
  await world.restart();

  const refreshed = await ben.press(card, 'Refresh');
  expect(refreshed.message.text).toContain('**1.** Ada · **1436**');
  expect(lines(await refreshed.nextFollowUp())).toEqual([
    '★ **Ada** wins the challenge',
    '-# Ada · 1436 · 42 moves · 0:00',
    '-# Ben · gave up',
  ]);
});

test('a challenge warns of a lost deal, and refuses its own maker as opponent', async () => {
  const { ada } = await startWorld();
  expect((await ada.command('freecell challenge', { number: 11982 })).message.text).toContain("can't be won");
  expect((await ada.command('freecell challenge', { opponent: ada })).message.text).toContain('your own opponent');
});

test("no command or button shows a contest's cards in public", async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const table = await enter(ada, (await ada.command('freecell challenge')).message);
  const { deal } = await currentGame(world, ada);
  await ada.command('freecell play', { private: false });
  await ada.command('freecell deal', { number: deal, private: false });
  await ben.command('freecell deal', { number: deal, private: false });
  await ada.choose((await ada.command('freecell games')).message, 'FreeCell challenge');
  const moved = await (await pressAll(ada, table, 'More', 'Bring to bottom')).nextFollowUp();
  const { message: more } = await pressAll(ada, moved, 'More', 'Restart', 'Yes, restart', 'More');
  expect(labels(more)).not.toContain('Pause');
  const { answer } = await winCurrent(world, ada);
  await ada.press(answer.message, 'Share');
  await pressAll(ada, answer.message, 'Replay', "Watch the solver's");
  await ada.press(answer.message, 'Try again');
  expectNothingSpoiled(world, deal);
});

test('forty winners, each better than the last, are five messages', async () => {
  const world = await startWorld();
  const { message: card } = await world.ada.command('freecell challenge', { number: 617 });
  for (let index = 1; index <= 40; index++) {
    const person = world.discord.person({ id: `${index}`, name: `P${index}`, guildId: SERVER, appCanAttach: false });
    await enter(person, card);
    world.clock.advance(82 - 2 * index);
    await typeLine(person, winningLine(617));
  }
  await world.stop();
  expect(world.publicMessages().filter(({ text }) => text.includes('leads'))).toHaveLength(5);
});

test('two players meet on the daily deal, and one pinned card serves the next day too', async () => {
  const world = await startWorld();
  const { ada, ben, clock } = world;
  const { message: card } = await pressAll(ada, (await ada.command('freecell daily')).message, 'Post a card to pin');
  expect([card.private, card.text]).toEqual([
    false,
    expect.stringContaining(`<t:${Date.parse('2030-03-11') / 1000}:t>`),
  ]);

  await Promise.all([enter(ada, card, 'Play today'), enter(ben, card, 'Play today')]);
  const first = await winCurrent(world, ada, 200);
  // Ben's clock has been running since the same moment.
  const second = { ...(await winCurrent(world, ben, 200)), score: first.score - 100 };
  expect(second.deal).toBe(first.deal);
  expect((await first.answer.nextFollowUp()).text).toContain('Rank 1 on this deal · Daily streak 1');
  expect(await board(ben, 'daily')).toContain(`**2.** Ben · **${second.score}**`);
  expect(lines(await enter(ada, card, 'Play today')).at(-1)).toBe('You won! Rank 1 on this deal.');

  clock.advance(DAY);
  const next = await ada.press(card, 'Play today');
  expect(next.message.text).toContain(
    `Nobody has won it yet.\n**Yesterday's winners**\nAda ${first.score} · Ben ${second.score}`,
  );
  expect((await winCurrent(world, ada)).deal).not.toBe(first.deal);
  expect(await board(ben, 'streak')).toContain('**1.** Ada · **2 days**\n**2.** Ben · **1 day**');
  expect(await board(ben, 'best')).toContain('daily, 10 Mar');
  expect(JSON.stringify(world.discord.messages().map(({ components }) => components))).not.toContain(first.deal);
  expectNothingSpoiled(world, first.deal);

  clock.advance(DAY);
  expect(await board(ada, 'streak')).not.toContain('Ben');
  expect(await board(ben, 'best')).toContain(`#${first.deal}`);
});

test('a daily game counts for the day it was dealt if it is won within 24 hours', async () => {
  const world = await startWorld();
  const { ada, ben, clock } = world;
  clock.set('2030-03-31T23:00:00Z');
  await enterDaily(ada);
  await enterDaily(ben);
  await winCurrent(world, ada, DAY);
  await winCurrent(world, ben, 1);

  const [adas, bens] = [(await ada.command('freecell daily')).message, (await ben.command('freecell daily')).message];
  expect(adas.text).toContain("**Yesterday's winners**\nAda 520\n");
  expect([adas, bens].map(({ text }) => /streak: \*\*(.*)\*\*/.exec(text)[1])).toEqual(['1 day', '0 days']);
  expect(await board(ben, 'month')).toMatch(/April 2030.*Ada.*Ben/s);
});

test("yesterday's deal, restarted today, counts for neither day", async () => {
  const world = await startWorld();
  const table = await enterDaily(world.ada);
  world.clock.set('2030-03-11T00:01:00Z');
  await pressAll(world.ada, table, 'More', 'Restart', 'Yes, restart');
  await winCurrent(world, world.ada);
  expect(await board(world.ada, 'streak')).toContain('Nobody');
});

test('a daily result counts on another server once its player runs the command there', async () => {
  const world = await startWorld();
  const [ada, ben] = [ADA, BEN].map((who) => world.discord.person({ ...who, guildId: OTHER_SERVER }));
  await enterDaily(world.ada);
  const { score, deal } = await winCurrent(world, world.ada);
  expect(await board(ben, 'daily')).toContain('Nobody');

  expect((await (await ada.command('freecell daily')).nextFollowUp()).text).toContain('**Ada** leads');
  expect(await board(ben, 'daily')).toContain(`**1.** Ada · **${score}**`);
  await enterDaily(ben);
  expect((await currentGame(world, ben)).deal).toBe(deal);
});

test("a live challenge's number enters the challenge, on its clock", async () => {
  const world = await startWorld();
  const { ada, ben, clock } = world;
  await ada.command('freecell challenge', { number: 617, opponent: ben });
  const { message } = await ben.command('freecell deal', { number: 617 });
  expect([message.private, lines(message)[3]]).toEqual([true, '-# This is a contest, so its clock never stops.']);
  clock.advance(600);
  expect(lines((await typeLine(ben, winningLine(617))).message)[1]).toContain('10:00');
  expect((await ada.command('freecell deal', { number: 617, cells: 3 })).message.private).toBe(true);

  clock.advance(7 * DAY);
  expect((await ada.command('freecell deal', { number: 617 })).message.private).toBe(false);
});

test('older public games of a deal show no more of it once it is a challenge', async () => {
  const { ada, ben } = await startWorld();
  const { message: table } = await ben.command('freecell deal', { number: 617 });
  await ada.command('freecell deal', { number: 617 });
  const { message: won } = await typeLine(ada, winningLine(617));
  await ada.command('freecell challenge', { number: 617 });
  const answers = [await ben.press(table, '4♥'), await pressAll(ada, won, 'Replay', "Watch the solver's")];
  expect(answers.map(({ message }) => message.private)).toEqual([true, true]);
});

test('an unfinished game enters challenges with the time that it had, and decides each of them', async () => {
  const { ada, ben, clock } = await startWorld();
  await ben.command('freecell deal', { number: 617 });
  clock.advance(DAY);
  const cards = [];
  for (const _ of [1, 2]) {
    cards.push((await ada.command('freecell challenge', { number: 617, opponent: ben })).message);
    await enter(ben, cards.at(-1));
  }
  clock.advance(200);
  await typeLine(ben, winningLine(617));
  for (const card of cards)
    expect((await ada.press(card, 'Refresh')).message.text).toContain('Ben · 1276 · 42 moves · 5:20');
});

test('a challenge won from a second server says nothing there, and cannot be entered there', async () => {
  const world = await startWorld();
  const away = world.discord.person({ ...ADA, guildId: OTHER_SERVER });
  const { message: card } = await world.ada.command('freecell challenge', { number: 617 });
  await enter(world.ada, card);
  const { message: won } = await typeLine(away, winningLine(617));
  await world.restart();
  expect(world.publicMessages()).toHaveLength(1);
  const { message: shared } = await away.press(won, 'Share');
  expect(shared.buttons).toEqual([]);
  expect((await (await away.send(shared, card.buttons[0].customId)).nextFollowUp()).text).toContain('not open here');
});
