import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { Client, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { COMMANDS, connect, emptyDiscord, says, stage } from './tiny-bot.ts';

const answerAs = (client: Client, name: string) =>
  client.on('interactionCreate', (interaction) => interaction.isRepliable() && interaction.reply(says(name)));

test('another token is refused by the API and by the gateway', async () => {
  const discord = await emptyDiscord();
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  await expect(client.login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });

  const socket = new WebSocket(discord.url.replace('http', 'ws'));
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 1, d: null }));
  expect(String((await once(socket, 'message'))[0])).toBe('{"op":11}');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong' } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

test('commands for a user install need it switched on', async () => {
  const { client } = await stage({ userInstall: false });
  const application = await client.application?.fetch();
  expect(Object.keys(application?.integrationTypesConfig ?? {})).toEqual(['0']);
  const body = COMMANDS.map((command) => ({ ...command, integration_types: [0, 1] }));
  await expect(client.rest.put(Routes.applicationCommands(`${application?.id}`), { body })).rejects.toMatchObject({
    code: 50035,
  });
});

test('a restarted bot answers presses on old messages', async () => {
  const { discord, client, ann, posted } = await stage();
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
  const { discord, client, ann } = await stage();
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
