// The demo page against the unmodified Embedded App SDK.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Routes } from 'discord.js';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { PLACES, PLAYERS } from '../../src/demo/page-contract.ts';
import { startTinyBot } from '../demo/tiny-bot.ts';
import { openDemoPage } from './page.ts';

const script = (clientId) => `
  import { DiscordSDK } from '@discord/embedded-app-sdk';
  const sdk = new DiscordSDK('${clientId}');
  const { commands } = sdk;
  await sdk.ready();
  const { code } = await commands.authorize({ client_id: '${clientId}', response_type: 'code', scope: ['identify'] });
  const body = JSON.stringify({ code, instanceId: sdk.instanceId });
  const { access_token, instance } = await (await fetch('/api/session', { method: 'POST', body })).json();
  const badToken = await commands.authenticate({ access_token: 'wrong' }).catch((error) => error.code);
  const { user } = await commands.authenticate({ access_token });
  const { locale } = await commands.userSettingsGetLocale();
  await sdk.subscribe('THERMAL_STATE_UPDATE', () => {});
  await commands.setOrientationLockState({ lock_state: 1 });
  const unknown = await commands.getSkus().catch((error) => error.code);
  const { data: pushed } = await new Promise((resolve) => new WebSocket('/socket').onmessage = resolve);
  const seen = { name: user.global_name, locale, guildId: sdk.guildId, instance, badToken, unknown, pushed };
  document.body.innerHTML = '<output></output><button>Quit</button>';
  document.querySelector('output').textContent = JSON.stringify(seen);
  document.querySelector('button').onclick = () => sdk.close(1000, 'Done');
`;

/** An Activity whose page shows all that it has learnt from Discord. */
async function launched() {
  const { discord, client } = await startTinyBot({ entryPoint: true });
  const { applicationId, clientSecret, apiUrl } = discord;
  const stdin = { contents: script(applicationId), resolveDir: import.meta.dirname };
  const [bundle] = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles;
  const readInstance = (id) => client.rest.get(Routes.applicationActivityInstance(applicationId, id));

  async function session({ code, instanceId }) {
    const fields = { client_id: applicationId, client_secret: clientSecret, grant_type: 'authorization_code', code };
    const token = await fetch(`${apiUrl}/v10/oauth2/token`, { method: 'POST', body: new URLSearchParams(fields) });
    return JSON.stringify({ ...(await token.json()), instance: await readInstance(instanceId) });
  }
  const server = createServer(async (request, response) => {
    const send = (type, body) => response.setHeader('content-type', type).end(body);
    response.setHeader('content-security-policy', "default-src 'self'; frame-ancestors https://discord.com");
    if (request.url === '/api/session') send('application/json', await session(await json(request)));
    else if (request.url === '/main.js') send('text/javascript', bundle.text);
    else send('text/html', '<script type="module" src="/main.js"></script>');
  });
  new WebSocketServer({ server }).on('connection', (socket) => socket.send('Hello'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  discord.mapActivity(`http://127.0.0.1:${server.address().port}`);

  const demo = await openDemoPage(discord.url);
  onTestFinished(async () => {
    await demo.close();
    server.close();
    expect([demo.errors, discord.violations]).toEqual([[], []]);
  });
  await demo.switchTo('Player Two');
  await demo.language('fr');
  await demo.command('/launch');
  return { demo, readInstance, seen: JSON.parse(await demo.activity.getByRole('status').innerText()) };
}

test('an Activity learns its player and place, reaches its own server, and ends when it is left', async () => {
  const { demo, seen, readInstance } = await launched();
  expect(seen).toMatchObject({
    name: 'Player Two',
    locale: 'fr',
    guildId: PLACES[0].guildId,
    instance: { location: { channel_id: PLACES[0].id }, users: [PLAYERS[1].id] },
    badToken: 4009,
    unknown: 4002,
    pushed: 'Hello',
  });
  await demo.leaveActivity();
  await expect(readInstance(seen.instance.instance_id)).rejects.toMatchObject({ status: 404 });

  await demo.command('/launch');
  await demo.activity.getByRole('button', { name: 'Quit' }).click();
  await expect.poll(() => demo.page.locator('iframe').count()).toBe(0);
});
