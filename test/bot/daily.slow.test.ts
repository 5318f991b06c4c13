import { expect, test } from 'vitest';
import { RATES } from '../../src/app/core/rate-limits.ts';
import { contestKey, dailyKey } from '../../src/store/keys.ts';
import { LANGUAGES } from '../../src/text/catalogue.ts';
import {
  altText,
  ask,
  currentGame,
  detail,
  enter,
  GIVE_UP,
  labels,
  lines,
  news,
  pressAll,
  solution,
  typeLine,
  winCurrent,
} from '../support/playing.ts';
import { ADA, BEN, DAY, HOUR, SERVER, startWorld } from '../support/world.ts';
import { CHANNEL, dailyCards, expectNothingSpoiled, ROLE, save, setUp, winOwnWay } from './helpers.ts';

const MARCH_10 = Date.parse('2030-03-10') / 1000 / DAY;

const playToday = (world, person) => pressAll(person, dailyCards(world).at(-1), 'Play this deal');
const finishes = ({ publicMessages }) =>
  publicMessages().filter(({ cause, buttons }) => !cause && buttons.length === 0);
const reminders = (world) => world.saying("Time for today's FreeCell deal");

async function winToday(world, person, index = 0) {
  await playToday(world, person);
  return (await winOwnWay(world, person, index)).message;
}

test('without set-up, one pinned card serves every day, and a win is told where it was made', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  const card = await pressAll(ada, await ask(ada, 'freecell daily'), 'Post a card to pin');
  expect([card.private, card.text.includes(`<t:${Date.parse('2030-03-11') / 1000}:t>`)]).toEqual([false, true]);
  await Promise.all([enter(ada, card, 'Play today'), enter(ben, card, 'Play today')]);
  const deal = (await currentGame(world, ada)).start.number;
  const { message: won } = await winCurrent(world, ada);
  expect(lines(won).slice(2, 4)).toEqual(['**You won!** · Rank 1 for the day', 'Daily streak: 1 day']);
  await world.pass(30);
  expect(finishes(world)).toMatchObject([{ channelId: SERVER, text: expect.stringContaining('★ **Ada** leads with') }]);
  expect((await enter(ada, card, 'Play today')).text).toContain('Rank 1 for the day');
  expect((await pressAll(ada, won, 'Review')).text).toContain('Others may still be playing');

  world.clock.advance(DAY);
  expect((await ask(ben, 'freecell play')).text).toContain('This game no longer counts in its contest.');
  const next = await pressAll(ada, card, 'Play today');
  expect(next.text).toMatch(/11 Mar.*\*\*Yesterday\*\*\n★ <@\d+> won with.*\*\*Standings\*\*\nNobody has won it yet/s);
  expect(next.text).not.toMatch(/You|Your/);
  await world.settled();
  expect(JSON.stringify(world.discord.messages().map(({ components }) => components))).not.toContain(deal);
  expectNothingSpoiled(world, deal);
});

test('a refusal does not take the place of a pinned card', async () => {
  const world = await startWorld();
  const { ada, discord } = world;
  const card = await pressAll(ada, await ask(ada, 'freecell daily'), 'Post a card to pin');
  // The greeting has an allowance of its own, so only presses that make two requests can use up the other first.
  const calendar = await pressAll(ada, card, 'Calendar');
  await ada.choose(calendar, '10 Mar');
  for (let used = 5; used < RATES.press.burst; used++) await ada.command('freecell history');
  const answer = await pressAll(ada, card, 'Play today');
  expect(answer.text).toContain('faster than I allow');
  expect([answer.private, labels(discord.latest(card))[0]]).toEqual([true, 'Play today']);
});

test('the card shows who is playing and how far they are, and counts those who have tried', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  await setUp(world);
  await pressAll(ada, await playToday(world, ada), ...GIVE_UP);
  await playToday(world, ben);
  const deal = (await currentGame(world, ben)).start.number;
  await world.pass(30);
  await typeLine(ben, solution(deal).slice(0, -5));
  await world.pass(90);
  expect(lines(dailyCards(world)[0]).slice(3, -1)).toEqual([
    '**Playing now**',
    `Ben · ${(await currentGame(world, ben)).cardsHome} of 52 cards home`,
    '-# 1 player has tried without winning yet.',
  ]);
  await world.pass(HOUR);
  expect(lines(dailyCards(world)[0]).slice(3, -1)).toEqual(['-# 2 players have tried without winning yet.']);
  expectNothingSpoiled(world, deal);
});

test('wins are told in one message that is edited, with a new one after three hours, until an owner stops them', async () => {
  const world = await startWorld();
  const { ada, ben, cat } = world;
  const settings = await setUp(world);
  const told = () => finishes(world).map(({ text }) => text.match(/Ada|Ben|Cat/g));
  await winToday(world, ada, 0);
  await world.pass(30);
  await world.pass(2 * HOUR);
  await winToday(world, ben, 1);
  await world.pass(30);
  expect(told()).toEqual([['Ada', 'Ben']]);
  await world.pass(HOUR);
  await winToday(world, cat, 2);
  await world.pass(30);
  expect([told(), finishes(world).flatMap(({ pings }) => pings)]).toEqual([[['Ada', 'Ben'], ['Cat']], []]);

  expect((await pressAll(ada, settings, 'Stop announcing wins')).text).toContain('I do not tell the channel');
  await world.pass(DAY);
  await winToday(world, ada);
  await world.pass(30);
  expect(told()).toHaveLength(2);
});

test('the win screen counts the streak, and marks the seventh day', async () => {
  const world = await startWorld();
  await setUp(world);
  const shown = [];
  for (let day = 1; day <= 7; day++) {
    shown.push(news(await winToday(world, world.ben)));
    await world.pass(DAY);
  }
  expect(shown.slice(-2)).toEqual(['Daily streak: 6 days', '**★ 7 days in a row!**']);
});

test('those who asked and have not played are pinged together, once, four hours before the end', async () => {
  const world = await startWorld();
  const { ada, ben, cat } = world;
  await setUp(world);
  const [card] = dailyCards(world);
  for (const person of [ada, ben, cat]) {
    expect(await pressAll(person, card, 'Remind me')).toMatchObject({
      private: true,
      text: expect.stringContaining('I will ping you'),
    });
  }
  await playToday(world, cat);
  await world.pass(8 * HOUR - 1);
  expect(reminders(world)).toEqual([]);
  await world.pass(1);
  await world.restart();
  await world.pass(HOUR);
  expect(reminders(world)).toMatchObject([{ channelId: CHANNEL, pings: [ADA.id, BEN.id] }]);

  const [reminder] = reminders(world);
  expect((await pressAll(ada, reminder, 'Stop reminders')).text).toBe('I will not remind you here.');
  await pressAll(cat, await ask(cat, 'freecell forget'), 'Delete everything');
  for (let step = 0; step < 8; step++) await world.pass(12 * HOUR);
  expect(reminders(world).map(({ pings }) => pings)).toEqual([[ADA.id, BEN.id], [BEN.id], [BEN.id]]);
});

test('any past day is played from the calendar or its old card, and a late win fills only the calendar', async () => {
  const world = await startWorld();
  const { ada, ben } = world;
  await setUp(world);
  await winToday(world, ada);
  await world.pass(DAY);
  await pressAll(ada, await playToday(world, ada), ...GIVE_UP);
  for (const _ of [12, 13]) await world.pass(DAY);

  const calendar = await pressAll(ada, await ask(ada, 'freecell daily'), 'Calendar');
  const table = await (await ada.choose(calendar, '12 Mar')).nextFollowUp();
  expect([table.private, lines(table)[0], detail(table)]).toEqual([
    true,
    '**FreeCell daily, 12 Mar** · Ada',
    'This past day counts only on your calendar.',
  ]);
  expect(news((await winCurrent(world, ada)).message)).toBe('**You won!**');
  const march = await pressAll(ada, calendar, 'Earlier', 'Later');
  expect(altText(march)).toBe('Won on time: 10. Won late: 12. Tried: 11. Missed: 1 2 3 4 5 6 7 8 9. Today: 13.');
  expect([labels(march), march.selects[0].options.length]).toEqual([['Earlier'], 13]);
  expect((await pressAll(ada, dailyCards(world)[2], 'Standings')).text).toContain('Nobody is on this board.');
  expect((await ask(ada, 'freecell daily')).text).toContain('Your streak: **0 days**');

  expect(lines(await pressAll(ben, dailyCards(world)[0], 'Play this deal'))[0]).toBe(
    '**FreeCell daily, 10 Mar** · Ben',
  );
});

test.each(['*', '👍🏽'])(
  "with 250 winners named in %s, the morning card is within Discord's limits in every language",
  async (letter) => {
    const world = await startWorld();
    const name = [...letter.repeat(32)].slice(0, 32).join('');
    const entries = Array.from({ length: 250 }, (_, at) => ({
      player: { id: String(10n ** 19n + BigInt(at)), name },
      deal: 1,
      gameId: `game${at}`,
      win: { score: 1400 - at, moves: 4999, seconds: 7199, at: 1, practice: at > 2 ? 'copied' : undefined },
    }));
    for (const day of [MARCH_10, MARCH_10 + 1]) {
      await save(world, dailyKey(day), { deal: day });
      const id = `daily.${day}.${SERVER}`;
      const rules = { variant: 'freecell', cells: 4 };
      await save(world, contestKey(id), {
        id,
        format: { kind: 'daily', day },
        venue: SERVER,
        rules,
        deals: [day],
        closesAt: 1,
        entries,
      });
    }
    world.clock.advance(DAY);
    for (let at = 1; at <= 6; at++) {
      const person = world.discord.person({ id: String(at), name });
      await enter(person, await ask(person, 'freecell daily'), 'Play today');
    }
    for (const t of LANGUAGES) {
      await setUp(world, { language: t.tag, role: ROLE });
      const [card] = world.discord.messages(CHANNEL);
      const named = card.text.match(/<@\d+>/g).length;
      expect([
        named > 60,
        card.text.includes(t.daily.others(250 - named)),
        card.text.includes(t.daily.playingNow),
      ]).toEqual([true, true, true]);
      expect(card.highlights).toEqual([`&${ROLE}`]);
    }
  },
);
