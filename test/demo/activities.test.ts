import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Objections } from '../../src/discord/transport/message.ts';
import { registerCommands } from '../../src/discord/transport/register.ts';
import { Responder } from '../../src/discord/transport/responder.ts';
import { fakeClock } from '../support/clock.ts';
import { emptyDiscord, says, startTinyBot } from './tiny-bot.ts';

const ORIGIN = 'https://900000000000000001.discordsays.com';

test('people who launch in one channel share an instance, until the last leaves', async () => {
  const { discord, client, ann, posted, component } = await startTinyBot({ entryPoint: true });
  const bo = discord.person({ id: '2', name: 'Bo' });
  const [press, answer] = await component(ann.press(await posted(), 'Go'));
  await press.launchActivity();
  const { activity } = await answer;
  expect((await bo.command('launch')).activity).toEqual(activity);

  const read = () => client.rest.get(Routes.applicationActivityInstance(discord.applicationId, activity.instanceId));
  const location = { kind: 'gc', channel_id: ann.channelId, guild_id: ann.guildId };
  expect(await read()).toMatchObject({ location, users: ['1', '2'] });
  ann.leaveActivity();
  expect((await read()).users).toEqual(['2']);
  bo.leaveActivity();
  await expect(read()).rejects.toMatchObject({ status: 404 });
  expect(discord.violations).toEqual([]);
});

test('the Entry Point command reaches a bot that registers to handle it, and no other', async () => {
  const { discord, client, ann, command } = await startTinyBot({ entryPoint: true });
  const entryPoint = discord.commands.find(({ name }) => name === 'launch');
  await client.rest.put(`/applications/${discord.applicationId}/commands`, { body: [{ ...entryPoint, handler: 1 }] });
  const [launch, answer] = await command(ann.command('launch'));
  expect(launch.isPrimaryEntryPointCommand()).toBe(true);
  await launch.launchActivity();
  expect((await answer).kind).toBe('activity');

  await registerCommands(client.rest, [], console);
  expect((await ann.command('launch')).kind).toBe('activity');
  expect(discord.interactions()).toHaveLength(1);
});

test.each([
  { entryPoint: true, deferred: false, seen: { kind: 'activity' } },
  { entryPoint: false, deferred: false, seen: { kind: 'reply', message: { text: 'A link', private: true } } },
  { entryPoint: true, deferred: true, seen: { kind: 'reply', message: { text: 'A link', private: true } } },
])('the responder launches or falls back: Activities $entryPoint, deferred $deferred', async (row) => {
  const { discord, command } = await startTinyBot({ entryPoint: row.entryPoint });
  const [ping, answer] = await command();
  const responder = new Responder(ping, { objections: new Objections(Date.now), ageMs: 0, languageFor() {} });
  if (row.deferred) await responder.defer();
  await responder.launchActivity(() => ({ kind: 'private', draw: () => ({ ...says('A link'), files: [] }) }));
  expect(await answer).toMatchObject(row.seen);
  expect(discord.violations).toEqual([]);
});

test('a code and the secret buy one token, which names its user for a week', async () => {
  const clock = fakeClock();
  const discord = await emptyDiscord(clock);
  const ann = discord.person({ id: '1', name: 'Ann', locale: 'fr' });
  const client = { client_id: discord.applicationId, client_secret: discord.clientSecret };
  async function exchange(fields, headers = {}) {
    const body = new URLSearchParams({ grant_type: 'authorization_code', ...fields });
    return (await fetch(`${discord.apiUrl}/oauth2/token`, { method: 'POST', body, headers })).json();
  }
  const me = (token) => fetch(`${discord.apiUrl}/v10/users/@me`, { headers: { authorization: `Bearer ${token}` } });

  const code = ann.authorize();
  expect(await exchange({ ...client, client_secret: 'wrong', code })).toMatchObject({ error: 'invalid_client' });
  const { access_token } = await exchange({ ...client, code });
  expect(await exchange({ ...client, code })).toMatchObject({ error: 'invalid_grant' });
  expect(await (await me(access_token)).json()).toMatchObject({ id: '1', global_name: 'Ann', locale: 'fr' });
  expect((await me('wrong')).status).toBe(401);
  clock.advance(7 * 86_400);
  expect((await me(access_token)).status).toBe(401);

  const authorization = `Basic ${btoa(`${client.client_id}:${client.client_secret}`)}`;
  expect(await exchange({ code: ann.authorize() }, { authorization })).toMatchObject({ token_type: 'Bearer' });
});

async function mappedEchoServer() {
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    response.setHeader('content-security-policy', `frame-ancestors ${headers['x-ancestor']}; img-src 'self'`);
    response.end(JSON.stringify({ url, origin: headers.origin, body: await text(request) }));
  });
  new WebSocketServer({ server }).on('connection', (socket, { url, headers }) =>
    socket.on('message', (data) => socket.send(`${data} ${url} ${headers.origin}`)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const discord = await emptyDiscord();
  discord.mapActivity(`http://127.0.0.1:${server.address().port}`);
  return { server, discord, origin: new URL(discord.url).origin };
}

test.each([
  ['/?frame_id=1', '/?frame_id=1'],
  ['/api/session', '/api/session'],
  ['/.proxy/page.css', '/page.css'],
])('the proxy passes %s on as %s, from the origin that Discord would give it', async (path, url) => {
  const { origin } = await mappedEchoServer();
  const response = await fetch(origin + path, { method: 'POST', body: 'Hi', headers: { origin } });
  expect(await response.json()).toEqual({ url, origin: ORIGIN, body: 'Hi' });
});

test.each([
  ['https://discord.com', "'self'"],
  ["'self'", "'none'"],
])('a page that lets %s frame it is framed by %s', async (ancestor, expected) => {
  const { origin } = await mappedEchoServer();
  const { headers } = await fetch(`${origin}/page`, { headers: { 'x-ancestor': ancestor } });
  expect(headers.get('content-security-policy')).toContain(`frame-ancestors ${expected}; img-src 'self', default-src`);
});

test('the proxy carries a WebSocket until it is closed, and says when the server is down', async () => {
  const { server, discord, origin } = await mappedEchoServer();
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/socket`, { origin });
  await once(socket, 'open');
  socket.send('Hi');
  expect(String((await once(socket, 'message'))[0])).toBe(`Hi /socket ${ORIGIN}`);

  server.close();
  expect((await fetch(`${origin}/page`)).status).toBe(502);
  await Promise.all([once(socket, 'close'), once(server, 'close'), discord.close()]);
});

test('an Activity is mapped only to loopback', async () => {
  const discord = await emptyDiscord();
  expect(() => discord.mapActivity('http://activity.invalid')).toThrow('only to http://127.0.0.1');
});
