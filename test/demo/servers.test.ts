// The bot's own client and registration, against the local Discord's servers and portal settings.

import { once } from 'node:events';
import { SlashCommandBuilder } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_GUILD_ID } from '../../src/demo/payloads.ts';
import { createClient, watchServers } from '../../src/discord/transport/client.ts';
import { DiscordClock } from '../../src/discord/transport/clock.ts';
import { registerCommands } from '../../src/discord/transport/register.ts';
import { fakeClock } from '../support/clock.ts';
import { COMMANDS, connect, emptyDiscord, says, startTinyBot } from './tiny-bot.ts';

const DAY_MS = 86_400_000;

async function startClient(discord, hostNow = Date.now) {
  const [warnings, events] = [[], []];
  const log = { warn: (...details) => warnings.push(details), info() {}, error: (err) => expect.fail(err) };
  const clock = new DiscordClock(hostNow);
  const client = createClient({ ...discord, shardCount: 1, shards: [0] }, clock, log);
  onTestFinished(() => client.destroy());
  const record = (name) => (server) => events.push([name, server]);
  watchServers(client, { listed: record('listed'), present: record('present'), removed: record('removed') });
  const commands = COMMANDS.map((json) => ({ data: Object.assign(new SlashCommandBuilder(), { toJSON: () => json }) }));
  await registerCommands(client.rest, commands, log);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  return { client, clock, warnings, events };
}

test('the bot hears of its servers and of a removal, but an outage is no removal', async () => {
  const discord = await emptyDiscord();
  discord.server('5').addBot();
  discord.server('6').installCommandsOnly();
  const { events } = await startClient(discord);
  discord.server('5').startOutage()();
  discord.server('7').addBot();
  discord.server('5').removeBot();
  await vi.waitFor(() => expect(events.at(-1)).toEqual(['removed', '5']), { interval: 5 });
  expect(events).toEqual([
    ['listed', [DEFAULT_GUILD_ID, '5']],
    ['present', DEFAULT_GUILD_ID],
    ['present', '5'],
    ['present', '5'],
    ['present', '7'],
    ['removed', '5'],
  ]);
});

test('an ordinary client with the Guilds intent caches every server and channel, and ours keeps none', async () => {
  const sizesAfter300Servers = async (start) => {
    const discord = await emptyDiscord();
    for (let id = 1; id < 200; id++) discord.server(`${id}`).addBot();
    const client = await start(discord);
    for (let id = 200; id < 300; id++) discord.server(`${id}`).addBot();
    client.on('interactionCreate', (setup) => setup.reply(says('Done')));
    await discord.person({ id: '1', name: 'Ann' }).command('setup', { channel: '1000', role: '1001' });
    return [client.guilds.cache.size, client.channels.cache.size];
  };
  expect(await sizesAfter300Servers((discord) => connect(discord, { intents: ['Guilds'] }))).toEqual([300, 301]);
  expect(await sizesAfter300Servers(async (discord) => (await startClient(discord)).client)).toEqual([0, 0]);
});

test('without the Guilds intent a bot hears nothing of a removal', async () => {
  const { discord, client, command } = await startTinyBot();
  const heard = [];
  client.on('raw', ({ t }) => heard.push(t));
  discord.server('5').removeBot();
  await command();
  expect(heard).toEqual(['INTERACTION_CREATE']);
});

test('with only its commands installed the bot can answer but not post, and once removed it can do neither', async () => {
  const { discord, client, ann, command, posted } = await startTinyBot();
  const post = () => client.rest.post('/channels/5/messages', { body: says('News') });
  const server = discord.server(ann.guildId);
  await command(ann.command('setup', { channel: '5' }));
  server.installCommandsOnly();
  expect((await posted()).text).toBe('First');
  await expect(post()).rejects.toMatchObject({ code: 50001 });

  server.removeBot();
  await expect(ann.command('ping')).rejects.toThrow('removed from this server');
  await expect(post()).rejects.toMatchObject({ code: 50001 });
  server.addBot();
  await expect(post()).resolves.toMatchObject({ channel_id: '5' });
});

test.each([
  { defaultScopes: ['applications.commands'], expected: [[expect.stringContaining('Default Install Settings')]] },
  { defaultScopes: ['applications.commands', 'bot'], expected: [] },
])('the host is warned only if Add App leaves out the bot: $defaultScopes', async ({ defaultScopes, expected }) => {
  expect((await startClient(await emptyDiscord({ defaultScopes }))).warnings).toEqual(expected);
});

test.each([30, -30, 0])("a host whose clock is %i days fast still knows Discord's time", async (days) => {
  const time = fakeClock();
  const { clock, warnings } = await startClient(await emptyDiscord(time), () => time.now() + days * DAY_MS);
  expect(clock.now()).toBe(time.now());
  expect(warnings.map(([{ hostAheadSeconds }]) => hostAheadSeconds)).toEqual(days ? [days * 86_400] : []);
});
