import { expect, test } from 'vitest';
import { catalogueFor } from '../../src/text/catalogue.ts';
import { ask, dealTable, labels, lines, pressAll, typeLine } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA, BEN, DAY, HOUR, SERVER, startWorld } from '../support/world.ts';
import { CHANNEL, dailyCards, daysPosted, ROLE, setUp } from './helpers.ts';

const change = ({ ada }, options) => ask(ada, 'freecell-admin setup', options);

test('set-up changes only what is given, shows the whole result, and can clear the role', async () => {
  const world = await startWorld();
  await setUp(world, { hour: 6, timezone: 'Chicago', role: ROLE });
  await change(world, { language: 'de' });
  const answer = await change(world, { hour: 5 });
  expect(lines(answer).slice(1, -1)).toEqual([
    `- I post the daily deal in <#${CHANNEL}> at 05:00, America/Chicago time. A new day starts here with each post. The next one is <t:${Date.parse('2030-03-11T10:00Z') / 1000}:R>.`,
    '- Public messages are in Deutsch.',
    '- I tell the channel who has won, in at most one message every three hours.',
    `- Each post pings <@&${ROLE}>.`,
    '-# The role is notified only if anyone may mention it, or I have **Mention @everyone**.',
  ]);
  expect([answer.private, answer.pings, world.publicMessages().length]).toEqual([true, [], 1]);

  const cleared = await pressAll(world.ada, answer, 'Clear the role');
  expect([cleared.id, lines(cleared).slice(1, -1)]).toEqual([
    answer.id,
    [...lines(answer).slice(1, 4), '- The posts ping nobody.'],
  ]);
  await world.pass(DAY);
  expect(world.publicMessages().map(({ pings }) => pings)).toEqual([[`&${ROLE}`], []]);
});

test.each([
  { role: ROLE, mentionable: true, mayMentionAll: false, pings: [`&${ROLE}`] },
  { role: ROLE, mentionable: false, mayMentionAll: true, pings: [`&${ROLE}`] },
  { role: ROLE, mentionable: false, mayMentionAll: false, pings: [] },
  { role: SERVER, mentionable: false, mayMentionAll: true, pings: ['@everyone'] },
  { role: SERVER, mentionable: false, mayMentionAll: false, pings: [] },
  { role: SERVER, mentionable: true, mayMentionAll: false, pings: [] },
])('set-up warns just when its role will not be notified: %j', async ({ role, mentionable, mayMentionAll, pings }) => {
  const world = await startWorld();
  world.discord.role(role).setMentionable(mentionable);
  if (mayMentionAll) world.discord.channel(CHANNEL).allow('MentionEveryone');
  const { text } = await setUp(world, { role });
  expect([dailyCards(world)[0].pings, text.includes('will not be notified')]).toEqual([pings, pings.length === 0]);
  // Without a channel, Discord does not say what the bot may do there.
  expect((await change(world, { role })).text).not.toContain('will not be notified');
});

test('a later hour brings back no day, and no day is posted twice', async () => {
  const world = await startWorld();
  await setUp(world, { hour: 9, role: ROLE });
  await world.pass(DAY);
  await change(world, { hour: 18 });
  expect(lines(await ask(world.ben, 'freecell daily'))[0]).toBe('### FreeCell daily, 11 Mar');
  for (const _ of [1, 2, 3, 4]) await world.pass(8 * HOUR);
  expect(daysPosted(world)).toEqual(['10 Mar', '11 Mar', '12 Mar']);
});

test('a time zone is found by city, country or abbreviation, and one that is unclear is refused', async () => {
  const world = await startWorld();
  const offered = (typed) => world.ada.autocomplete('freecell-admin setup', 'timezone', typed);
  const firsts = await Promise.all(
    ['chic', 'India', 'EST', 'Beijing'].map(async (typed) => (await offered(typed))[0].value),
  );
  expect(firsts).toEqual(['America/Chicago', 'Asia/Kolkata', 'America/New_York', 'Asia/Shanghai']);
  expect(await offered('a')).toHaveLength(25);
  expect((await setUp(world, { timezone: 'Atlantis' })).text).toContain('I know no time zone called **Atlantis**');
  expect((await setUp(world, { timezone: 'Australia' })).text).toContain('**Australia** could mean');
  expect(world.publicMessages()).toEqual([]);
  expect((await setUp(world, { timezone: 'UTC+2' })).text).toContain('00:00, UTC+2 time');
});

test('set-up names the permission that is missing, also where today has its card', async () => {
  const world = await startWorld();
  const channel = world.discord.channel(CHANNEL);
  for (const posted of [[], ['10 Mar']]) {
    for (const permission of ['View Channel', 'Send Messages', 'Attach Files']) {
      channel.deny(permission.replace(' ', ''));
      expect((await setUp(world)).text).toContain(`I need the **${permission}** permission in <#${CHANNEL}>`);
      channel.allow(permission.replace(' ', ''));
    }
    expect(daysPosted(world)).toEqual(posted);
    expect(labels(await setUp(world))).toContain('Stop the posts');
  }
  expect(daysPosted(world)).toEqual(['10 Mar']);
  channel.remove();
  expect((await setUp(world)).text).toContain('no longer exists');
});

test('where only the commands were installed, set-up gives the invite link, and works once that is used', async () => {
  const world = await startWorld();
  const server = world.discord.server(SERVER);
  server.installCommandsOnly();
  const link = new URL(/\[add me]\(<(.*)>\)/.exec((await setUp(world)).text)[1]);
  expect(Object.fromEntries(link.searchParams)).toMatchObject({
    client_id: world.discord.applicationId,
    scope: 'bot applications.commands',
  });
  server.addBot();
  await setUp(world);
  expect(daysPosted(world)).toEqual(['10 Mar']);
});

test("public messages are in the chosen language, or else a Community server's, or else the player's", async () => {
  const world = await startWorld();
  const { discord } = world;
  const ben = discord.person({ ...BEN, locale: 'fr' });
  const isIn = async (t) => (await ask(ben, 'leaderboard')).text.includes(t.boards.empty);
  expect(await isIn(catalogueFor('fr'))).toBe(true);
  discord.server(SERVER).setCommunity('de');
  expect(await isIn(catalogueFor('de'))).toBe(true);

  expect((await change(world, { language: 'es' })).text).toContain('There is no daily post.');
  expect(await isIn(catalogueFor('es'))).toBe(true);
  await change(world, { language: 'automatic' });
  await world.pass(DAY);
  expect([await isIn(catalogueFor('de')), world.publicMessages().filter(({ cause }) => !cause)]).toEqual([true, []]);
});

test("a card keeps its player's own choice of language when the bot redraws it", async () => {
  const world = await startWorld();
  const { ada, discord } = world;
  await ada.choose(await ask(ada, 'freecell settings'), 'de');
  const card = await ask(ada, 'freecell challenge', { number: 617 });
  await world.pass(7 * DAY);
  expect(discord.latest(card).text).toContain(catalogueFor('de').contest.closed);
});

test.each([
  { what: 'a removal', isDeleted: true, happen: ({ server }) => server.removeBot() },
  { what: 'an outage', isDeleted: false, happen: ({ server }) => server.startOutage() },
  {
    what: 'a removal while the bot was stopped',
    isDeleted: true,
    async happen({ server, world }) {
      await world.stop();
      server.removeBot();
      await world.start();
    },
  },
  {
    what: 'a removal and a return',
    isDeleted: false,
    happen: ({ server }) => [server.removeBot(), server.addBot()],
  },
])("30 days after $what, the server's records are deleted: $isDeleted", async ({ isDeleted, happen }) => {
  const world = await startWorld();
  const inDm = world.discord.person({ ...ADA, guildId: null });
  await dealTable(world.ada, 617);
  await typeLine(world.ada, winningLine(617));
  await happen({ server: world.discord.server(SERVER), world });
  // Its answer shows that the bot has had the events before it.
  await inDm.command('freecell games');
  const isKept = async () => (await world.rows()).some(({ key }) => key.startsWith(`board:${SERVER}`));
  await world.pass(30 * DAY - 60);
  expect(await isKept()).toBe(true);
  await world.pass(120);
  expect([await isKept(), (await ask(inDm, 'freecell history')).text.includes('#617')]).toEqual([!isDeleted, true]);
});

test('a server that added the bot again while it was stopped keeps its records, however late it starts', async () => {
  const world = await startWorld();
  const server = world.discord.server(SERVER);
  await dealTable(world.ada, 617);
  await typeLine(world.ada, winningLine(617));
  await world.stop();
  server.removeBot();
  await world.start();
  await world.stop();
  server.addBot();
  // Its details then come only later, as they may for any server at start.
  server.startOutage();
  world.clock.advance(31 * DAY);
  await world.start();
  await world.tick();
  expect((await world.rows()).some(({ key }) => key.startsWith(`board:${SERVER}`))).toBe(true);
});
