// The seed fixes each player's choices and the faults drawn. How they interleave is up to the operating system.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { boardSlot, PENDING, playerSlot } from '../../src/store/slots.ts';
import { Store } from '../../src/store/store.ts';
import { envFor, localDiscord, spawnCli } from '../support/process.ts';
import { SERVER, scratchFolder, startWorld } from '../support/world.ts';
import { SimulatedPlayer } from './player.ts';
import { seededRandom } from './random.mjs';

const SEED = process.env.SIMULATION_SEED ?? '617';
const ROUNDS = Number(process.env.SIMULATION_ROUNDS ?? 3);
const PLAYERS = 16;
const ANSWERS_A_ROUND = 250;
const UNLUCKY_BOT = fileURLToPath(new URL('unlucky-bot.mjs', import.meta.url));

const REST_FAULTS = [
  { kind: 'rateLimit', retryAfterMs: 200 },
  { kind: 'serverError', when: 'before' },
  { kind: 'serverError', when: 'after' },
  { kind: 'unknownInteraction' },
  { kind: 'alreadyAcknowledged' },
  { kind: 'delay', ms: 300 },
];

test(`the promises hold through ${ROUNDS} rounds of faults, with seed ${SEED}`, {
  timeout: 90_000 * ROUNDS,
}, async () => {
  const discord = await localDiscord();
  const url = `sqlite://${scratchFolder()}/freecell.sqlite`;
  const random = seededRandom(SEED);
  const counts = {};
  const count = (what) => {
    counts[what] = (counts[what] ?? 0) + 1;
  };
  discord.faults.deliverTwice = () => random() < 0.05;
  discord.faults.rest = ({ interactionId }) => {
    const fault = interactionId && REST_FAULTS[Math.floor(random() * REST_FAULTS.length * 10)];
    if (fault) count(fault.kind);
    return fault || undefined;
  };

  const players = Array.from({ length: PLAYERS }, (_, at) => {
    const person = discord.person({ id: `${at + 1}`, name: `P${at}`, guildId: SERVER });
    return new SimulatedPlayer(person, seededRandom(`${SEED} player ${at}`), count);
  });
  let isOver = false;
  let playing;

  for (let round = 1; round <= ROUNDS; round++) {
    const bot = spawnCli([], { script: UNLUCKY_BOT, env: { ...envFor(discord, url), SEED: `${SEED} ${round}` } });
    const crashed = bot.exited.then(({ stderr }) => Promise.reject(new Error(`The bot did not stay up: ${stderr}`)));
    await Promise.race([discord.ready(), crashed]);
    playing ??= Promise.all(players.map((player) => player.playUntil(() => isOver)));
    const playFor = async (answers) => {
      const goal = (counts.answered ?? 0) + answers;
      while ((counts.answered ?? 0) < goal) await Promise.race([sleep(20), playing, crashed]);
    };
    await playFor(ANSWERS_A_ROUND / 2);
    discord.faults.dropConnections({ resumable: round % 2 === 1 });
    await playFor(ANSWERS_A_ROUND / 2);
    isOver = round === ROUNDS;
    await bot.kill('SIGKILL');
  }
  await playing;

  // The local Discord lists every answer that was late, missing, repeated or malformed, unless a fault explains it.
  expect(discord.violations).toEqual([]);

  // The players never return. A healthy bot starts, which must be enough to finish whatever was left half done.
  const world = await startWorld({ url });
  await world.restart();
  const store = new Store(world.database);
  expect(await store.read(PENDING)).toEqual([]);
  for (const player of players) {
    const { id } = player.person;
    const stored = await store.read(playerSlot(id));
    for (const game of [...stored.unfinished, ...stored.finished]) {
      expect(game.revision, 'a move that was shown is saved').toBeGreaterThanOrEqual(
        player.games.get(game.id)?.revision ?? 0,
      );
    }
    const wonUnseen = stored.finished.filter((game) => !player.wins.has(game.id)).length;
    const won = stored.totals.reduce((sum, totals) => sum + totals.won, 0);
    expect([won, stored.uncredited], 'a win counts exactly once').toEqual([player.wins.size + wonUnseen, []]);
    expect(stored.gamesDealt).toBe(won + stored.unfinished.length);
    for (const { rules, records } of stored.totals) {
      const { wins } = await store.read(boardSlot(SERVER, { kind: 'best', rules }));
      expect(wins.filter((win) => win.player.id === id)).toEqual([records.win]);
    }
    counts.won = (counts.won ?? 0) + won;
  }

  console.log(counts);
  expect(Object.keys(counts)).toEqual(
    expect.arrayContaining(['databaseFailure', 'workerDeath', 'stale', 'rateLimit', 'serverError']),
  );
  expect(counts.won).toBeGreaterThan(0);
});
