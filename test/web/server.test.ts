import { EventEmitter } from 'node:events';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { english } from '../../src/text/en/index.ts';
import { CLOSE_CODES } from '../../src/web/protocol.ts';
import { languageOf } from '../../src/web/server/routes.ts';
import { startWebServer } from '../../src/web/server/server.ts';
import { freePort } from '../support/ports.ts';
import { openSocket, postSession } from './socket.ts';

const POLICY_VIOLATION = 1008;
const action = (sequence) => ({ type: 'action', page: 'p', sequence, action: { kind: 'redo' } });

/** The HTTP and socket layers alone. A session is a player's name, and the table's title counts the actions. */
async function startServer({ seat = {}, ...options } = {}) {
  const port = await freePort();
  const site = { port, refusals: [], errors: [], applied: [], changes: new EventEmitter() };
  const table = () => ({ title: String(site.applied.length) });
  const server = await startWebServer({
    host: '127.0.0.1',
    port,
    origins: [`http://127.0.0.1:${port}`],
    log: { error: ({ err }) => site.errors.push(err.message) },
    onRefusal: (why) => site.refusals.push(why),
    onAction() {},
    signIn: async ({ link }) => (link === 'good' ? { session: 'ada' } : undefined),
    seatFor: async (player) =>
      ['ada', 'ben'].includes(player) && {
        player,
        language: languageOf(english),
        read: async () => table(),
        async act({ sequence }) {
          await new Promise((resolve) => setTimeout(resolve, sequence % 3));
          site.applied.push(sequence);
          return { table: table() };
        },
        hasExpired: () => false,
        subscribe(listener) {
          site.changes.on('change', listener);
          return () => site.changes.off('change', listener);
        },
        ...seat,
      },
    ...options,
  });
  onTestFinished(() => server.close());
  async function join(session = 'ada', socketOptions = {}) {
    const client = await openSocket(port, socketOptions);
    client.send({ type: 'hello', session });
    await client.next('welcome');
    return client;
  }
  return { ...site, server, join, get: (path, headers) => fetch(`http://127.0.0.1:${port}/${path}`, { headers }) };
}

describe('the page', () => {
  test('may load nothing from elsewhere, and only an Activity may be framed', async () => {
    const policyOf = async (options) =>
      (await (await startServer(options)).get('')).headers.get('content-security-policy');
    const [plain, activity] = [await policyOf(), await policyOf({ applicationId: '1' })];
    expect(plain).toMatch(/default-src 'none'; script-src 'self'.*frame-ancestors 'none'/);
    expect(plain).not.toMatch(/unsafe|https?:/);
    expect(activity).toContain("frame-ancestors 'self' https://discord.com");
  });

  test.each([
    ['pt-BR,en;q=0.5', 'pt'],
    ['ja,de-AT;q=0.8', 'de'],
    ['ja', 'en'],
  ])('for a browser that asks for %s is in %s', async (wishes, tag) => {
    const { get } = await startServer();
    expect(await (await get('', { 'accept-language': wishes })).text()).toContain(`<html lang="${tag}">`);
  });

  test('is under 50 KB with its script and styles, which may be kept for ever', async () => {
    const { get } = await startServer();
    const html = await (await get('')).text();
    const files = await Promise.all(html.match(/assets\/[^"]+/g).map((path) => get(path)));
    expect(files.map(({ headers }) => headers.get('cache-control'))).toEqual(
      Array(2).fill('public, max-age=31536000, immutable'),
    );
    const sizes = files.map(({ headers }) => Number(headers.get('content-length')));
    expect(sizes[0] + sizes[1] + gzipSync(html).length).toBeLessThan(50_000);
  });

  test.each(['health', 'metrics', 'assets/1/..%2Fprotocol.js'])('has no /%s', async (path) => {
    expect((await (await startServer()).get(path)).status).toBe(404);
  });
});

describe('a request for a session', () => {
  test.each([
    [200, { link: 'good' }, {}],
    [401, { link: 'bad' }, {}],
    [403, { link: 'good' }, { origin: 'https://elsewhere.example' }],
    [400, '{"link":', {}],
    [400, { link: 'good', player: 'ben' }, {}],
    [413, { link: 'x'.repeat(2000) }, {}],
  ])('gets %i (case %#)', async (status, body, headers) => {
    const { port } = await startServer();
    expect((await postSession(port, body, headers)).status).toBe(status);
  });

  test('is refused unread from an address that keeps failing, whatever it claims to have passed through', async () => {
    const { port } = await startServer({ limits: { failedSignInsPerAddress: { burst: 2, everyMs: 60_000 } } });
    const from = async (address, link) => (await postSession(port, { link }, { 'x-forwarded-for': address })).status;
    const statuses = [
      await from('a', 'good'),
      await from('a', 'bad'),
      await from('a', 'bad'),
      await from('b, a', 'good'),
    ];
    expect([...statuses, await from('b', 'good')]).toEqual([200, 401, 401, 429, 200]);
    await expect(openSocket(port, { headers: { 'x-forwarded-for': 'a' } })).rejects.toThrow('429');
  });

  test('is refused while too many are being answered', async () => {
    const waiting = [];
    const signIn = () => new Promise((resolve) => waiting.push(resolve));
    const { port } = await startServer({ limits: { signIns: 1 }, signIn });
    const first = postSession(port, { link: 'good' });
    await expect.poll(() => waiting.length).toBe(1);
    expect((await postSession(port, { link: 'good' })).status).toBe(503);
    waiting[0]({ session: 'ada' });
    expect((await first).status).toBe(200);
  });
});

describe('a socket', () => {
  test('has its actions applied and acknowledged in order', async () => {
    const { join, applied } = await startServer();
    const client = await join();
    for (const sequence of [1, 2, 3, 4]) client.send(action(sequence));
    for (const sequence of [1, 2, 3, 4]) expect(await client.next('done')).toMatchObject({ page: 'p', sequence });
    expect(applied).toEqual([1, 2, 3, 4]);
  });

  test('from another origin is refused', async () => {
    const { port } = await startServer();
    await expect(openSocket(port, { origin: 'https://elsewhere.example' })).rejects.toThrow('403');
  });

  test.each([
    ['an unknown session', { type: 'hello', session: 'nobody' }, CLOSE_CODES.sessionEnded],
    ['an action before its session', action(1), POLICY_VIOLATION],
    ['too large a message', { type: 'hello', session: 'x'.repeat(2000) }, 1009],
  ])('is closed for %s', async (_, message, code) => {
    const { port, applied } = await startServer();
    const client = await openSocket(port);
    client.send(message);
    expect(await client.closed).toBe(code);
    expect(applied).toEqual([]);
  });

  test('is closed if it shows no session in time, and few such may wait', async () => {
    const { port, join } = await startServer({ limits: { anonymousSockets: 1, helloMs: 300 } });
    await join();
    const silent = await openSocket(port);
    await expect(openSocket(port)).rejects.toThrow('503');
    expect(await silent.closed).toBe(POLICY_VIOLATION);
  });

  test.each([{ messagesPerSocket: { burst: 5, everyMs: 60_000 } }, { queuedPerSocket: 5 }])(
    'is closed past %j',
    async (limits) => {
      const { join, applied, refusals } = await startServer({ limits });
      const client = await join();
      for (let sequence = 1; sequence <= 50; sequence++) client.send(action(sequence));
      expect(await client.closed).toBe(POLICY_VIOLATION);
      expect(refusals).toEqual(['rate']);
      expect(applied.length).toBeLessThan(20);
    },
  );

  test('counts against its player and the whole, until it closes', async () => {
    const { join, server } = await startServer({ limits: { socketsPerPlayer: 1, sockets: 2 } });
    const first = await join('ada');
    await expect(join('ada')).rejects.toThrow(String(CLOSE_CODES.tooManyTables));
    await expect.poll(server.socketCount).toBe(1);
    await join('ben');
    await expect(join('ben')).rejects.toThrow('503');
    first.socket.close();
    await expect.poll(server.socketCount).toBe(1);
    await join('ada');
  });

  test('is sent heartbeats, and dropped if it does not answer them', async () => {
    const { join, changes } = await startServer({ limits: { heartbeatMs: 150 } });
    const [alive, dead] = [await join(), await join('ada', { autoPong: false })];
    await dead.closed;
    await alive.next('heartbeat');
    await expect.poll(() => changes.listenerCount('change')).toBe(1);
  });

  test('is closed when its session expires', async () => {
    const { join } = await startServer({ limits: { heartbeatMs: 100 }, seat: { hasExpired: () => true } });
    expect(await (await join()).closed).toBe(CLOSE_CODES.sessionEnded);
  });

  test('hears of a burst of changes once', async () => {
    const { join, changes } = await startServer();
    const client = await join();
    for (let count = 0; count < 100; count++) changes.emit('change');
    await client.next('changed');
    client.send(action(1));
    await expect.poll(() => client.unread.map(({ type }) => type)).toEqual(['done']);
  });

  test('that does not read is dropped, not buffered', async () => {
    const seat = { read: async () => ({ title: 'x'.repeat(1_000_000) }) };
    const { join, changes, refusals, server } = await startServer({ seat });
    (await join()).socket.pause();
    for (let sent = 0; sent < 100 && refusals.length === 0; sent++) {
      changes.emit('change');
      await new Promise(setImmediate);
    }
    expect(refusals).toEqual(['slow']);
    await expect.poll(server.socketCount).toBe(0);
  });

  test('is closed with the action unacknowledged when saving fails, so that the page sends it again', async () => {
    const { join, errors } = await startServer({ seat: { act: () => Promise.reject(new Error('no database')) } });
    const client = await join();
    client.send(action(1));
    client.send(action(2));
    expect(await client.closed).toBe(1011);
    expect([client.unread, errors]).toEqual([[], ['no database']]);
  });
});
