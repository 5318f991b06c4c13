// Playing on the live table, through the whole bot but without a browser.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/moves.ts';
import { formatLine, formatMove } from '../../src/notation/standard.ts';
import { parLine } from '../../src/solver/outlook.ts';
import { positionIn, predict } from '../../src/web/page/prediction.ts';
import { PLAIN_ACTIONS } from '../../src/web/protocol.ts';
import { currentGame, dealTable, isWon, typeLine } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { ADA } from '../support/world.ts';
import { joinFrom, linkFrom, openTable, sessionFor, startLiveWorld } from './live-world.ts';

const LINE = winningLine(2);
const move = (word) => ({ kind: 'move', word });
const positionOn = ({ table }) => positionIn(predict(table.game, []));

async function sitDown(options) {
  const world = await startLiveWorld(options);
  const message = await dealTable(world.ada, 2);
  const session = await sessionFor(world.port, await linkFrom(world.ada, message));
  return { world, message, session, live: await openTable(world.port, session) };
}

async function win(world, live) {
  const start = positionOn(live);
  for (const word of formatLine(start, parLine(start, true), true)) {
    world.clock.advance(1);
    await live.act(move(word));
  }
}

test('a game begun by buttons goes on live and ends by buttons, on one clock', async () => {
  const { world, message, live } = await sitDown();
  const watcher = await joinFrom(world, world.ben, message);
  await typeLine(world.ada, LINE.slice(0, 3));
  await live.until(({ game }) => game.moveCount === 3);
  world.clock.advance(10);
  await live.play(LINE.slice(3, 20));
  expect(live.table.game).toMatchObject({ moveCount: 20, elapsedMs: 10_000, clockRunsMs: 120_000 });
  expect(live.unread).toEqual([]);
  expect(isWon((await typeLine(world.ada, LINE.slice(20))).message)).toBe(true);
  const { panel } = await live.until(({ game }) => game.status === 'won');
  expect(panel).toMatchObject({ heading: 'You won!', score: String(1520 - 2 * LINE.length - 5) });
  expect(panel.lines[1]).toMatch(/^Rank 1/);
  const watched = await watcher.until(({ game }) => game.status === 'won');
  expect(watched.panel).toMatchObject({ heading: 'The game is won!', score: panel.score, buttons: [] });
});

test('actions that are sent again after a restart are applied once, even if the cards are back where they were', async () => {
  const { world, session, live } = await sitDown();
  const requests = [];
  for (const action of [move('1a'), { kind: 'undo', count: 1 }, move('2a')])
    requests.push(live.request(action, requests));
  for (const request of requests.slice(0, 2)) await live.submit(request);
  await world.restart();
  const again = await openTable(world.port, session);
  for (const request of requests) expect((await again.submit(request)).refusal).toBeUndefined();
  expect(await currentGame(world, world.ada)).toMatchObject({ moves: ['2a'], moveCount: 3 });

  const deal = again.request({ kind: 'newDeal' });
  const dealt = (await again.submit(deal)).table.game.id;
  expect((await (await openTable(world.port, session)).submit(deal)).table.game.id).toBe(dealt);
});

test('moves made offline count though another game was opened meanwhile, and repeats do not bring theirs back', async () => {
  const { world, live } = await sitDown();
  const requests = [];
  for (const action of [move('1a'), { kind: 'undo', count: 1 }, move('2a')])
    requests.push(live.request(action, requests));
  const stale = { ...live.request(move('3a')), seen: 'other cards' };
  await dealTable(world.ada, 3);
  await live.until(({ title }) => title === 'FreeCell #3');
  for (const request of requests) expect((await live.submit(request)).refusal).toBeUndefined();
  expect(await currentGame(world, world.ada)).toMatchObject({ start: { number: 2 }, moves: ['2a'], moveCount: 3 });

  await live.act({ kind: 'undo', count: 1 });
  await dealTable(world.ada, 3);
  await live.until(({ title }) => title === 'FreeCell #3');
  expect((await live.submit(requests[0])).table.title).toBe('FreeCell #3');
  expect(await live.submit({ ...stale, sequence: 9 })).toMatchObject({
    refusal: expect.stringContaining('somewhere else'),
    table: { title: 'FreeCell #3' },
  });
});

test('moves queued behind a hint are played, and one made on other cards is refused', async () => {
  const { world, session, live } = await sitDown();
  const late = await openTable(world.port, session);
  const requests = [live.request({ kind: 'hint' }), live.request(move('1a'))];
  expect((await live.submit(requests[0])).table).toMatchObject({
    subtitle: 'Practice game',
    message: expect.stringMatching(/^Hint: .*Practice game/),
  });
  expect((await live.submit(requests[1])).refusal).toBeUndefined();
  expect((await late.act(move('2b'))).refusal).toMatch(/somewhere else/);
  expect(late.table.game.history.moves).toEqual(['1a']);
});

test('the daily deal gives away no number, has no pause, and asks before a hint', async () => {
  const { world, live } = await sitDown();
  const { table } = await live.act({ kind: 'daily' });
  expect(JSON.stringify(table)).not.toContain(String((await currentGame(world, world.ada)).start.number));
  expect((await live.act({ kind: 'pause' })).refusal).toBe("A contest game can't be paused.");
  const { question } = await live.act({ kind: 'hint' });
  expect([question.text, live.table.game.hint]).toEqual([expect.stringMatching(/practice game/), undefined]);
  expect((await live.act({ kind: 'hint' }, { confirmed: question.id })).table.game.hint).toBeDefined();
});

test('wins in a row are shown, and a new deal asks before it ends them', async () => {
  let { world, session, live } = await sitDown();
  await live.act({ kind: 'newDeal' });
  for (let wins = 1; wins <= 3; wins++) {
    // A socket's rate limit goes by the real clock, and three games at this speed would pass it.
    live = await openTable(world.port, session);
    await win(world, live);
    if (wins > 1) expect(live.table.panel.lines).toContain(`${wins} wins in a row`);
    await live.act({ kind: 'newDeal' });
  }
  const { id } = live.table.game;
  const { question } = await live.act({ kind: 'newDeal' });
  expect([question.text, live.table.game.id]).toEqual([expect.stringContaining('ends your 3 wins in a row.'), id]);
  expect((await live.act({ kind: 'newDeal' }, { confirmed: question.id })).table.game.id).not.toBe(id);
});

test('restarting asks first, and so does giving up the oldest of ten games to make room', async () => {
  const { world, live } = await sitDown();
  await live.play(['1a']);
  const { question } = await live.act({ kind: 'restart' });
  expect(live.table.game.moveCount).toBe(1);
  await live.act({ kind: 'restart' }, { confirmed: question.id });
  expect(live.table).toMatchObject({ title: 'FreeCell #2', game: { moveCount: 0 } });

  for (let games = 1; games < 10; games++) {
    await live.play(['1a']);
    world.clock.advance(5);
    await live.act({ kind: 'newDeal' });
  }
  await live.play(['1a']);
  const room = (await live.act({ kind: 'newDeal' }, { confirmed: question.id })).question;
  expect(room.text).toMatch(/10 unfinished games.* Give up FreeCell #2\?/);
  expect((await live.act({ kind: 'newDeal' }, { confirmed: room.id })).table.game.moveCount).toBe(0);
});

test('a watcher sees each move, cannot act, and sees no cards in a pause or once the game is private', async () => {
  const world = await startLiveWorld();
  const ada = world.discord.person({ ...ADA, name: '<b>**Ada**' });
  const message = await dealTable(ada, 2);
  const [live, watcher] = [await joinFrom(world, ada, message), await joinFrom(world, world.ben, message)];
  expect(watcher.table).toMatchObject({ subtitle: 'Watching <b>**Ada**', watching: true, menu: [] });
  await live.play(['1a']);
  await watcher.until(({ game }) => game.moveCount === 1);
  for (const action of [move('2b'), { kind: 'giveUp' }, { kind: 'newDeal' }]) {
    expect((await watcher.act(action, { confirmed: 'cost' })).refusal).toMatch(/You are watching/);
  }
  await live.act({ kind: 'pause' });
  expect((await watcher.until(({ game }) => game.status === 'paused')).game.history).toBeUndefined();
  await ada.command('freecell play', { private: true });
  expect((await watcher.until(({ game }) => !game)).panel.lines[0]).toMatch(/private/);
  expect((await world.ben.press(message, 'Live table')).message.text).toMatch(/private/);
});

test('a move that could not be saved is not acknowledged, and is saved when it is sent again', async () => {
  const { world, session, live } = await sitDown();
  const request = live.request(move('1a'));
  world.intercept = (operation) => (operation === 'set' ? Promise.reject(new Error('disk full')) : undefined);
  await expect(live.submit(request)).rejects.toThrow('1011');
  world.intercept = undefined;
  expect((await (await openTable(world.port, session)).submit(request)).table.game.moveCount).toBe(1);
});

test('no message, however formed, makes the server fail or touches another player’s game', async () => {
  const { world, session, live: first } = await sitDown();
  await dealTable(world.ben, 5);
  const bens = await currentGame(world, world.ben);
  const action = fc.oneof(
    fc.record({ kind: fc.constantFrom(...PLAIN_ACTIONS.filter((kind) => kind !== 'hint')) }),
    fc.record({
      kind: fc.constantFrom('move', 'correct'),
      word: fc.stringMatching(/^(h[cdhs]|[\da-i])[\da-i](v\d)?$/),
    }),
    fc.record({ kind: fc.constant('undo'), count: fc.oneof(fc.nat(5), fc.maxSafeInteger()) }),
    { arbitrary: fc.nat(), weight: 3 },
  );
  const field = fc.constantFrom('type', 'page', 'sequence', 'game', 'seen', 'action', 'confirmed', '__proto__');
  const change = fc.oneof(
    { arbitrary: fc.constantFrom({}, { confirmed: 'cost' }), weight: 6 },
    fc.constant({ game: bens.id, confirmed: 'cost' }),
    fc.tuple(field, fc.jsonValue()).map((entry) => Object.fromEntries([entry])),
  );
  const noise = fc.option(fc.oneof(fc.string(), fc.uint8Array(), fc.json()), { freq: 2, nil: undefined });
  const steps = fc.sample(fc.tuple(action, change, fc.nat(9), noise), { seed: 617, numRuns: 250 });

  function legal(live, choice) {
    const position = live.table.game.history && positionOn(live);
    const moves = position ? legalMoves(position) : [];
    return moves.length > 0 ? move(formatMove(position, moves[choice % moves.length])) : { kind: 'resume' };
  }

  const outcomes = { applied: 0, refused: 0, closed: 0 };
  let live = first;
  for (const [picked, changed, chance, junk] of steps) {
    world.clock.advance(5);
    if (chance === 0 && junk !== undefined) live.socket.send(junk);
    const done = await live.act(typeof picked === 'number' ? legal(live, picked) : picked, changed).catch(() => {});
    outcomes[done ? (done.refusal ? 'refused' : 'applied') : 'closed']++;
    if (done) continue;
    expect([1008, 1009]).toContain(await live.closed);
    live = await openTable(world.port, session);
  }
  expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(20);
  expect(world.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  expect(await currentGame(world, world.ben)).toEqual(bens);
  await world.restart();
  expect((await openTable(world.port, session)).table.game.history).toEqual(live.table.game.history);
});
