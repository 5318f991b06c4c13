// Getting to the live table, through the whole bot.
import { describe, expect, test } from 'vitest';
import { botSettings } from '../../src/cli/settings.ts';
import { CLOSE_CODES } from '../../src/web/protocol.ts';
import { dealTable, labels } from '../support/playing.ts';
import { freePort } from '../support/ports.ts';
import { ADA, startWorld } from '../support/world.ts';
import { joinFrom, linkFrom, openTable, sessionFor, startLiveWorld, tokenOf } from './live-world.ts';
import { postSession } from './socket.ts';

const ENDED = String(CLOSE_CODES.sessionEnded);
const statusOf = async ({ port }, link) => (await postSession(port, { link })).status;
const everythingStored = async (world) => JSON.stringify(await world.rows());

describe('PUBLIC_URL', () => {
  const settingsWith = (variables) => botSettings({ DISCORD_TOKEN: 'token', ...variables });

  test.each([
    ['https://cards.example', 'https://cards.example/'],
    ['https://cards.example/freecell', 'https://cards.example/freecell/'],
    ['http://localhost:8617/', 'http://localhost:8617/'],
  ])('may be %s', (PUBLIC_URL, expected) => {
    expect(settingsWith({ PUBLIC_URL })).toMatchObject({ PUBLIC_URL: expected, WEB_PORT: 8617, WEB_HOST: '127.0.0.1' });
  });

  test.each(['http://cards.example', 'cards.example', 'https://cards.example/#a'])('may not be %s', (PUBLIC_URL) => {
    expect(() => settingsWith({ PUBLIC_URL })).toThrow(/^PUBLIC_URL must be/);
  });

  test('is needed by the client secret', () => {
    expect(() => settingsWith({ DISCORD_CLIENT_SECRET: 'secret' })).toThrow(/also needs PUBLIC_URL/);
  });

  test('left out, there is no button', async () => {
    const { ada } = await startWorld();
    const table = await dealTable(ada, 1);
    expect([...labels(table), ...labels((await ada.press(table, 'More')).message)]).not.toContain('Live table');
  });
});

describe('a link', () => {
  test('is private, works once even when raced, and no token is stored or logged', async () => {
    const world = await startLiveWorld();
    const link = await linkFrom(world.ada, await dealTable(world.ada, 1));
    expect(JSON.stringify(world.publicMessages())).not.toContain(tokenOf(link));
    await expect(openTable(world.port, tokenOf(link))).rejects.toThrow(ENDED);
    const traces = [await everythingStored(world)];

    const answers = await Promise.all([1, 2, 3].map(() => postSession(world.port, { link: tokenOf(link) })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
    const { session } = await answers.find(({ ok }) => ok).json();
    expect((await openTable(world.port, session)).table.title).toBe('FreeCell #1');
    expect(await statusOf(world, session)).toBe(401);
    traces.push(await everythingStored(world), ...world.logs);
    for (const token of [tokenOf(link), session]) expect(traces.join()).not.toContain(token.split('-')[1]);
  });

  test('fails when altered or ten minutes old; a session lasts a day and a restart; then nothing is left', async () => {
    const world = await startLiveWorld();
    const table = await dealTable(world.ada, 1);
    const [first, second] = [await linkFrom(world.ada, table), await linkFrom(world.ada, table)];
    expect(await statusOf(world, tokenOf(first).replace(ADA.id, world.ben.id))).toBe(401);
    expect(await statusOf(world, `${tokenOf(first)}-${world.ben.id}`)).toBe(401);
    world.clock.advance(599);
    const session = await sessionFor(world.port, first);
    world.clock.advance(1);
    expect(await statusOf(world, tokenOf(second))).toBe(401);

    await world.restart();
    world.clock.advance(86_398);
    await world.tick();
    const live = await openTable(world.port, session);
    world.clock.advance(1);
    await expect(live.act({ kind: 'move', word: '1a' })).rejects.toThrow(ENDED);
    await world.tick();
    expect(await everythingStored(world)).not.toMatch(/sessions/i);
  });

  test('makes the game that it was asked for current, and speaks the player’s language', async () => {
    const world = await startLiveWorld();
    const ada = world.discord.person({ ...ADA, locale: 'fr' });
    const older = await dealTable(ada, 1);
    await dealTable(ada, 2);
    const live = await openTable(world.port, await sessionFor(world.port, await linkFrom(ada, older, 'En direct')));
    expect([live.table.title, live.language.tag]).toEqual(['FreeCell #1', 'fr']);
  });
});

test('forget ends a player’s sessions, and leaves no trace of them in a watcher’s', async () => {
  const world = await startLiveWorld();
  const table = await dealTable(world.ada, 1);
  const [live, watcher] = [await joinFrom(world, world.ada, table), await joinFrom(world, world.ben, table)];
  const unused = await linkFrom(world.ada, table);
  const { message } = await world.ada.command('freecell forget');
  await world.ada.press(message, message.buttons[0].label);
  expect(await live.closed).toBe(CLOSE_CODES.sessionEnded);
  await watcher.until(({ game }) => !game);
  expect(await statusOf(world, tokenOf(unused))).toBe(401);
  expect(await everythingStored(world)).not.toContain(ADA.id);
});

describe('the Activity', () => {
  async function signIn({ port, discord }, person, { instanceId }) {
    const origin = `https://${discord.applicationId}.discordsays.com`;
    const response = await postSession(port, { code: person.authorize(), instance: instanceId }, { origin });
    return response.ok ? openTable(port, (await response.json()).session) : response.status;
  }

  test('opens the game that was pressed, to play or to watch, and More also has the link', async () => {
    const world = await startLiveWorld({ activity: true });
    const { ada, ben } = world;
    const table = await dealTable(ada, 617);
    const { activity } = await ada.press(table, 'Live table');
    expect(await signIn(world, ben, activity)).toBe(401);
    expect(await signIn(world, ada, { instanceId: 'i-1' })).toBe(401);
    expect((await signIn(world, ada, activity)).table).toMatchObject({ title: 'FreeCell #617', watching: false });
    await ben.press(table, 'Live table');
    expect((await signIn(world, ben, activity)).table).toMatchObject({ title: 'FreeCell #617', watching: true });

    const link = await linkFrom(ada, (await ada.press(table, 'More')).message, 'Open in browser');
    expect(await statusOf(world, tokenOf(link))).toBe(200);
  });

  test('by the Launch command deals a first game, and later brings it back', async () => {
    const world = await startLiveWorld({ activity: true });
    const { activity } = await world.ada.command('launch');
    const { game } = (await signIn(world, world.ada, activity)).table;
    expect(game.status).toBe('playing');
    expect((await signIn(world, world.ada, activity)).table.game.id).toBe(game.id);
    expect((await postSession(world.port, { code: 'made-up', instance: activity.instanceId })).status).toBe(401);
  });

  test('that Discord will not launch gives the link instead, and a wrong secret is named in the log', async () => {
    const world = await startLiveWorld({ variables: { DISCORD_CLIENT_SECRET: 'wrong' } });
    expect(await statusOf(world, tokenOf(await linkFrom(world.ada, await dealTable(world.ada, 1))))).toBe(200);
    expect(await signIn(world, world.ada, { instanceId: 'i-1' })).toBe(500);
    expect(world.logs.join()).toContain('Discord refused DISCORD_CLIENT_SECRET');
  });
});

test('the health port covers the live table', async () => {
  const health = await freePort();
  const world = await startLiveWorld({ variables: { HEALTH_PORT: String(health) } });
  await (await joinFrom(world, world.ada, await dealTable(world.ada, 1))).play(['1a']);
  await statusOf(world, 'unknown');
  const get = (path) => fetch(`http://127.0.0.1:${health}/${path}`);
  expect(await (await get('health')).json()).toMatchObject({ liveTable: true });
  expect((await (await get('metrics')).text()).split('\n')).toEqual(
    expect.arrayContaining([
      'freecell_live_sockets 1',
      'freecell_live_action_seconds_count 1',
      'freecell_live_refusals_total{reason="session"} 1',
    ]),
  );
});
