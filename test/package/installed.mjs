// Run from a folder where the package is installed, with nothing of the project's beside it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { WebSocket } from 'ws';
import { startLocalDiscord } from './node_modules/freecell-bot/dist/src/demo/local-discord.js';
import { fingerprint, positionFromJson } from './node_modules/freecell-bot/dist/src/web/protocol.js';

const BIN = 'node_modules/.bin/freecell-bot';
setTimeout(() => assert.fail('The installed package did not finish in two minutes'), 120_000).unref();

async function whileRunning(args, env, check) {
  const child = spawn(BIN, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  try {
    const [firstOutput] = await once(child.stdout, 'data');
    await check(String(firstOutput));
  } finally {
    child.kill();
  }
  assert.deepEqual(await exited, [0, null]);
}

const solved = JSON.parse(execFileSync(BIN, ['solve', '617', '--json']));
assert.equal(solved.verdict, 'winnable');

async function checkPage(url) {
  const page = await (await fetch(url)).text();
  const linked = [...page.matchAll(/(?:src|href)="([^":#]+)"/g)].map(([, path]) => path);
  assert.ok(linked.some((path) => path.endsWith('.js')));
  for (const path of linked) assert.equal((await fetch(new URL(path, url))).status, 200, path);
}

/** Opens a link as the page does, and makes the first move of a fresh deal. */
async function playLive(link, word) {
  const { origin, hash } = new URL(link);
  await checkPage(origin);
  const body = JSON.stringify({ link: hash.slice(1) });
  const { session } = await (await fetch(`${origin}/session`, { method: 'POST', headers: { origin }, body })).json();
  const socket = new WebSocket(`${origin}/socket`, { origin });
  async function ask(message) {
    socket.send(JSON.stringify(message));
    return JSON.parse((await once(socket, 'message'))[0]).table.game;
  }
  await once(socket, 'open');
  const { id, history } = await ask({ type: 'hello', session });
  const seen = fingerprint(positionFromJson(history.start), 0);
  const moved = await ask({
    type: 'action',
    page: 'page',
    sequence: 1,
    game: id,
    seen,
    action: { kind: 'move', word },
  });
  assert.deepEqual(moved.history.moves, [word]);
  socket.close();
}

await whileRunning(['demo', '--port', '0'], {}, (output) => checkPage(/http:\S+/.exec(output)[0]));

const discord = await startLocalDiscord();
const spare = createServer().listen(0, '127.0.0.1');
await once(spare, 'listening');
const { port } = spare.address();
await once(spare.close(), 'close');
const settings = {
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  PUBLIC_URL: `http://127.0.0.1:${port}`,
  WEB_PORT: port,
};
await whileRunning(['start'], settings, async () => {
  await discord.ready();
  const player = discord.person({ id: '1', name: 'Player' });
  const { message: table } = await player.command('freecell deal', { number: 617 });
  assert.equal(table.pictures.length, 1);
  const [first, ...rest] = solved.moves.split(' ');
  await playLive((await player.press(table, 'Live table')).message.buttons[0].url, first);
  const { message: won } = await player.command('freecell move', { moves: rest.join(' ') });
  const { message: review } = await player.press(won, 'Review');
  const { message: replays } = await player.press(review, 'Replay');
  const { message: replay } = await player.press(replays, 'Watch the solver');
  assert.equal(replay.pictures[0].bytes.toString('latin1', 0, 3), 'GIF');
});
await discord.close();

execFileSync(BIN, ['backup', 'backup.sqlite']);
const checked = execFileSync(BIN, ['check'], { env: { ...process.env, DATABASE_URL: 'sqlite://backup.sqlite' } });
assert.match(String(checked), /^Read [1-9]\d* records .* 0 damaged, 0 missing/);
// Only a PostgreSQL address loads its driver.
await import('./node_modules/freecell-bot/dist/src/store/postgres.js');
console.log('The installed package solves, serves its demo, plays by buttons and live, and backs up.');
