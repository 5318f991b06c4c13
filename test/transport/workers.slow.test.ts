import { expect, onTestFinished, test } from 'vitest';
import { work } from '../../src/app/core/app.ts';
import { startWorkers, WorkersBusy } from '../../src/workers/pool.ts';
import { ADA, BEN, openApp } from '../support/app.ts';
import { ask, isWon, labels, news, typeLine, winCurrent } from '../support/playing.ts';
import { WORKER_ENTRY } from '../support/shared-workers.ts';
import { winningLine } from '../support/winning-lines.ts';
import { SERVER, startWorld } from '../support/world.ts';
import { dealt, eventually, logged } from './helpers.ts';

const DYING_WORKER = new URL('../support/workers/dying.mjs', import.meta.url);
const HELD_WORKER = new URL('../support/workers/held.mjs', import.meta.url);
const MOVE_LOG = {
  start: { kind: 'deal', number: 617 },
  rules: { variant: 'freecell', cells: 4 },
  autoPlay: true,
  moves: [],
};

function heldWork() {
  const channel = new BroadcastChannel('held');
  const started = [];
  channel.onmessage = ({ data }) => started.push(data.started);
  onTestFinished(() => channel.close());
  return {
    hasStarted: (...names) => eventually(() => expect(started).toEqual(names)),
    tell: (order) => channel.postMessage({ order }),
  };
}

/** Ada has asked for a hint that needs the long search, which has begun. */
async function stillLooking() {
  const [world, held] = [await startWorld({ workerEntry: HELD_WORKER }), heldWork()];
  const asked = await world.ada.press(await dealt(world.ada, 1), 'Hint');
  expect(news(asked.message)).toBe('Still looking for a win…');
  await held.hasStarted('longOutlook');
  return { world, held, asked };
}

function poolOf(entry) {
  const workers = startWorkers(entry);
  onTestFinished(() => workers.close());
  return workers;
}

test("a long search and a review hold up nobody's hint, and each is shown when it ends", async () => {
  const { world, held, asked } = await stillLooking();
  const { ada, ben } = world;
  await dealt(ben);
  const review = ben.press((await typeLine(ben, winningLine(617))).message, 'Review');
  await held.hasStarted('longOutlook', 'review');
  for (const person of [ada, ben]) {
    expect(labels((await person.press(await dealt(person, 2), 'Hint')).message)).toContain('Play hint');
  }

  held.tell('go');
  const edited = await asked.nextEdit();
  expect([edited.id, labels(edited)]).toEqual([asked.message.id, expect.arrayContaining(['Play hint'])]);
  expect(labels((await review).message)).toContain('Step through');
});

test('a long search leaves alone a table that has been played on', async () => {
  const { world, held, asked } = await stillLooking();
  const { message } = await world.ada.press(asked.message, '6♠');
  const reads = [];
  world.intercept = (_, key) => void (key.startsWith('player:') && reads.push(key));
  held.tell('go');
  await eventually(() => expect(reads).not.toEqual([]));
  await world.stop();
  expect(world.discord.latest(message).version).toBe(message.version);
});

test('a long search whose worker dies says so, and can be asked for again', async () => {
  const { world, held, asked } = await stillLooking();
  held.tell('die');
  const gaveUp = await asked.nextEdit();
  expect([news(gaveUp), logged(world, 'A long search failed').length]).toEqual(['I am too busy to look further', 1]);
  const again = await world.ada.press(gaveUp, 'Hint');
  await held.hasStarted('longOutlook', 'longOutlook');
  held.tell('go');
  expect(labels(await again.nextEdit())).toContain('Play hint');
});

test('past three waiting, a long search is turned away; and stopping ends the rest with a word', async () => {
  const { world, asked } = await stillLooking();
  const others = [];
  for (const id of ['1', '2', '3', '4']) {
    const person = world.discord.person({ id, name: 'P', guildId: SERVER });
    others.push(await person.press(await dealt(person, 1), 'Hint'));
  }
  const showing = () => [asked, ...others].map(({ message }) => news(world.discord.latest(message)));
  await others.at(-1).nextEdit();
  expect(showing()).toEqual([...Array(4).fill('Still looking for a win…'), 'I am too busy to look further']);
  await world.stop();
  expect(showing()).toEqual(Array(5).fill('I am too busy to look further'));
});

test('a worker that dies costs one answer, and the next search works', async () => {
  const { ada } = await startWorld({ workerEntry: DYING_WORKER });
  const answers = [];
  for (let count = 0; count < 3; count++) answers.push(await ask(ada, 'freecell new', { cells: 3 }));
  expect(answers.map((message) => labels(message).includes('Hint'))).toEqual([true, false, true]);
  expect(answers[1].text).toContain('Please try again');
});

test('the work that waits behind a dying worker is still done', async () => {
  const workers = poolOf(DYING_WORKER);
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => workers.run('review', MOVE_LOG)));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'rejected']);
});

test('work that nobody waits for is turned away first', async () => {
  const workers = poolOf(HELD_WORKER);
  const refusals = [];
  const ask = (urgency) => workers.run('review', MOVE_LOG, urgency).catch((error) => refusals.push([urgency, error]));
  for (let count = 0; count < 4; count++) ask('optional');
  await ask('optional');
  for (let count = 0; count < 9; count++) ask();
  await ask();
  expect(workers.waiting()).toBe(12);
  expect(refusals).toEqual([
    ['optional', expect.any(WorkersBusy)],
    [undefined, expect.any(WorkersBusy)],
  ]);
});

test("one player's searches do not queue up in front of another's", async () => {
  const order = [];
  const app = openApp({ searches: { isLost: (name) => order.push(name) } });
  await Promise.all([ADA, ADA, ADA, BEN].map((person) => work(app, person, 'isLost', person.name)));
  expect(order).toEqual(['Ada', 'Ben', 'Ada', 'Ada']);
});

test('a new deal of each difficulty can be won', async () => {
  const world = await startWorld({ workerEntry: WORKER_ENTRY });
  for (const difficulty of ['easy', 'medium', 'hard']) {
    // The search gives up after two seconds, which a busy machine can take.
    while ((await ask(world.ada, 'freecell new', { difficulty })).text.includes('in time')) world.clock.advance(2);
    expect(isWon((await winCurrent(world, world.ada)).message)).toBe(true);
  }
});
