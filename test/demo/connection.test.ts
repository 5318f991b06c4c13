import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { Client, Routes, SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { fakeClock } from '../support/clock.ts';
import { COMMANDS, connect, emptyDiscord, says, startTinyBot } from './tiny-bot.ts';

const answerAs = (client: Client, name: string) =>
  client.on('interactionCreate', (interaction) => interaction.isRepliable() && interaction.reply(says(name)));

test('another token is refused by the API and by the gateway', async () => {
  const discord = await emptyDiscord();
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  await expect(client.login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });

  const socket = new WebSocket(`${discord.url.replace('http', 'ws')}discord-gateway`);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 1, d: null }));
  expect(String((await once(socket, 'message'))[0])).toBe('{"op":11}');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong' } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

test('commands for a user install need it switched on', async () => {
  const { client } = await startTinyBot({ userInstall: false });
  const application = await client.application?.fetch();
  expect(Object.keys(application?.integrationTypesConfig ?? {})).toEqual(['0']);
  const body = COMMANDS.map((command) => ({ ...command, integration_types: [0, 1] }));
  await expect(client.rest.put(Routes.applicationCommands(`${application?.id}`), { body })).rejects.toMatchObject({
    code: 50035,
  });
});

test('a restarted bot answers presses on old messages', async () => {
  const { discord, client, ann, posted } = await startTinyBot();
  const message = await posted();
  await client.destroy();
  const ready = discord.ready();
  answerAs(await connect(discord), 'Restarted');
  await ready;
  expect((await ann.press(message, 'Go')).message.text).toBe('Restarted');
});

test('each server goes to its own shard, and DMs to the first', async () => {
  const discord = await emptyDiscord();
  for (const shard of [0, 1]) answerAs(await connect(discord, { shards: [shard], shardCount: 2 }), `Shard ${shard}`);
  await discord.ready();
  const guildIds = [String(2 << 22), String(3 << 22), null];
  const answers = await Promise.all(
    guildIds.map((guildId) => discord.person({ id: '1', name: 'Ann', guildId }).command('ping')),
  );
  expect(answers.map(({ message }) => message.text)).toEqual(['Shard 0', 'Shard 1', 'Shard 0']);
});

test('a bot that resumes is sent what it missed, once', async () => {
  const { discord, client, ann } = await startTinyBot();
  answerAs(client, 'Here');
  await ann.command('ping');
  discord.faults.dropConnections();
  await Promise.all([ann.command('ping'), ann.command('ping')]);
  expect(discord.interactions().map(({ acknowledgementsTried }) => acknowledgementsTried)).toEqual([1, 1, 1]);
  expect(discord.violations).toEqual([]);
});

test.each([
  { headers: {}, status: 200 },
  { headers: { host: 'example.com' }, status: 403 },
  { headers: { origin: 'https://example.com' }, status: 403 },
])('the page answers $headers with $status', async ({ headers, status }) => {
  const { url } = await emptyDiscord();
  const [response] = (await once(get(url, { headers }), 'response')) as [IncomingMessage];
  expect(response.resume().statusCode).toBe(status);
});

test('a connection is kept open, with no Keep-Alive timeout', async () => {
  const discord = await emptyDiscord();
  const ask = async (agent: Agent) => {
    const [response] = await once(get(`${discord.apiUrl}/v10/gateway/bot`, { agent }), 'response');
    await once(response.resume(), 'end');
    return response.headers;
  };
  const agent = new Agent({ keepAlive: true });
  await ask(agent);
  const headers = await ask(agent);
  expect([headers.connection, headers['keep-alive'], discord.connections()]).toEqual(['keep-alive', undefined, 1]);
  await ask(new Agent());
  expect([discord.connections(), discord.forbidden()]).toEqual([2, 3]);
});

test("ids and the Date header follow Discord's clock, and ids rise while it stands still", async () => {
  const clock = fakeClock();
  const { client, posted } = await startTinyBot(clock);
  const start = clock.now();
  const messages = [await posted(), await posted()];
  clock.advance(3 * 86_400);
  const responded = once(client.rest, 'response');
  messages.push(await posted());

  const ids = messages.flatMap(({ cause, id }) => [BigInt(cause.interactionId), BigInt(id)]);
  expect(ids.map((id) => SnowflakeUtil.timestampFrom(id))).toEqual([...Array(4).fill(start), clock.now(), clock.now()]);
  expect(ids.slice(1).every((id, before) => id > ids[before])).toBe(true);
  expect((await responded)[1].headers.get('date')).toBe('Wed, 13 Mar 2030 12:00:00 GMT');
});

test('an Entry Point command is listed, and must be kept', async () => {
  const { client, discord } = await startTinyBot({ entryPoint: true });
  const route = Routes.applicationCommands(`${client.application?.id}`);
  await expect(client.rest.put(route, { body: COMMANDS })).rejects.toMatchObject({ status: 400, code: 50240 });
  const listed = await client.rest.get(route);
  expect(listed.filter(({ type }) => type === 4)).toMatchObject([{ name: 'launch', handler: 2 }]);
  expect(JSON.stringify(listed)).not.toContain('Publier');
  const query = new URLSearchParams({ with_localizations: 'true' });
  expect(await client.rest.get(route, { query })).toEqual(discord.commands);
});

test('with an Interactions Endpoint URL the gateway hears nothing', async () => {
  const interactionsEndpointUrl = 'https://bot.invalid/interactions';
  const { client, discord, ann } = await startTinyBot({ interactionsEndpointUrl, answerWithinMs: 100 });
  answerAs(client, 'Here');
  expect((await client.application?.fetch())?.interactionsEndpointURL).toBe(interactionsEndpointUrl);
  await expect(ann.command('ping')).rejects.toThrow('no answer');
  expect(discord.violations).toEqual([]);
});
