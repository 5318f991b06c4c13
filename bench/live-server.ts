// What live tables cost one bot on SQLite: a move beside a button's, and then a crowd.
import { countFrom, type Figure, ms, range } from './figures.ts';
import { type LivePlayer, liveWinner, type SignedIn, signIn } from './live-players.ts';
import { seat } from './load-database.ts';
import { gamesLasting, type SolvedGame, winner } from './load-players.ts';
import {
  BOT,
  cpuOf,
  drive,
  freePort,
  latencyOf,
  type Mover,
  PER_SECOND,
  type Rig,
  type Run,
  refusedOf,
  startRig,
} from './load-rig.ts';
import { fill, openProduct, populate, visitorAt } from './population.ts';

/** Of each kind, in the comparison. They make this many moves in each round, and the first rounds are a warm-up. */
const PLAYERS = countFrom('LIVE_PLAYERS', 200);
const ROUND = countFrom('LIVE_ROUND', 600);
const ROUNDS = 12;
const WARM_UP_ROUNDS = 2;
const TABLES = countFrom('LIVE_TABLES', 5000);
const CROWD_RATE = countFrom('LIVE_RATE', 300);
const CROWD_SECONDS = countFrom('LIVE_SECONDS', 40);
/** Memory is read after each stretch of the crowd's moves. */
const STRETCH_SECONDS = 2;
/** This many players sign in, or open their tables, at once. */
const BATCH = 50;
const LIMIT = { cpu: 0.35, megabytes: 450 };

/** Each player starts at another point of a game, so that wins and deals come as often as they do in real play. */
const gamesOf = (players: number, moves: number): SolvedGame[][] =>
  range(1, players).map((index) => gamesLasting(Math.ceil(moves / players), (index * 0.618) % 1));

async function inBatches<Item, Made>(items: readonly Item[], make: (item: Item) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < items.length)
    made.push(...(await Promise.all(items.slice(made.length, made.length + BATCH).map(make))));
  return made;
}

const openTables = (origin: string, players: readonly SignedIn[]): Promise<LivePlayer[]> =>
  inBatches(players, (player) => liveWinner(origin, player));

/** Drives the players a stretch at a time, going on from the one whose turn it is. */
function inStretches(rig: Rig, players: readonly Mover[], moves: number, perSecond: number) {
  const runs: Run[] = [];
  async function next(): Promise<void> {
    const first = (runs.length * moves) % players.length;
    runs.push(await drive(rig, [...players.slice(first), ...players.slice(0, first)], moves, perSecond));
  }
  return { runs, next };
}

function sayFirstRefusal(runs: readonly Run[]): void {
  const [first] = runs.flatMap(({ refusals }) => refusals);
  if (first) console.log(`The first move that was refused: ${first}`);
}

async function moveCost(rig: Rig, live: readonly Mover[], pressing: readonly Mover[]): Promise<Figure> {
  const [tables, buttons] = [inStretches(rig, live, ROUND, PER_SECOND), inStretches(rig, pressing, ROUND, PER_SECOND)];
  for (let round = 0; round < ROUNDS; round++) {
    await tables.next();
    await buttons.next();
  }
  const [runs, peers] = [tables.runs.slice(WARM_UP_ROUNDS), buttons.runs.slice(WARM_UP_ROUNDS)];
  sayFirstRefusal([...runs, ...peers]);
  const ratio = cpuOf(runs) / cpuOf(peers);
  const rounds = runs.map(({ cpuMsAMove }, round) => cpuMsAMove / (peers[round] as Run).cpuMsAMove);
  const spread = `${Math.min(...rounds).toFixed(2)} to ${Math.max(...rounds).toFixed(2)}`;
  return {
    figure: 'CPU a move',
    measured: `${ratio.toFixed(2)}×: ${cpuOf(runs).toFixed(2)} ms (${spread} by round)`,
    peer: `${cpuOf(peers).toFixed(2)} ms by buttons`,
    target: `at most ${LIMIT.cpu}×`,
    met: ratio <= LIMIT.cpu && refusedOf([...runs, ...peers]) === 0,
  };
}

async function countUnsaved(path: string, tables: readonly LivePlayer[]): Promise<number> {
  const { app, close } = await openProduct(path);
  const saved = await Promise.all(tables.map(({ isSaved }) => isSaved(app))).finally(close);
  return saved.filter((isSaved) => !isSaved).length;
}

/** It stops the bot, to read what it left in the database. */
async function crowdFigures(rig: Rig, path: string, origin: string, crowd: readonly SignedIn[]): Promise<Figure[]> {
  const before = await rig.usage();
  const tables = await openTables(origin, crowd);
  const opened = await rig.usage();
  const movers = tables.map(({ move }) => move);
  const { runs, next } = inStretches(rig, movers, CROWD_RATE * STRETCH_SECONDS, CROWD_RATE);
  const started = performance.now();
  while (runs.length * STRETCH_SECONDS < CROWD_SECONDS) await next();
  const moves = runs.length * CROWD_RATE * STRETCH_SECONDS;
  const rate = (1000 * moves) / (performance.now() - started);
  const dropped = tables.filter(({ isOpen }) => !isOpen()).length;
  await rig.stop();

  sayFirstRefusal(runs);
  const lost = refusedOf(runs) + (await countUnsaved(path, tables));
  const peak = Math.max(opened.megabytes, ...runs.map(({ megabytes }) => megabytes));
  return [
    {
      figure: `${TABLES} tables, moves lost`,
      measured: `${lost} of ${moves}, ${dropped} sockets dropped`,
      target: 'none',
      met: lost + dropped === 0,
    },
    {
      figure: `${TABLES} tables, moves a second`,
      measured: `${rate.toFixed(0)}: median ${ms(latencyOf(runs, 0.5))}, p99 ${ms(latencyOf(runs, 0.99))}, CPU ${ms(cpuOf(runs))}`,
      target: `${CROWD_RATE}, within 5%`,
      met: rate >= 0.95 * CROWD_RATE,
    },
    {
      figure: `${TABLES} tables, peak memory`,
      measured: `${peak.toFixed(0)} MB`,
      peer: `${before.megabytes.toFixed(0)} MB before they opened`,
      target: `under ${LIMIT.megabytes} MB`,
      met: peak < LIMIT.megabytes,
    },
  ];
}

export async function serverFigures(folder: string): Promise<Figure[]> {
  const path = `${folder}/live.sqlite`;
  // No deal is played twice, because the second win of one would find its par already known.
  const pressed = gamesOf(PLAYERS, ROUNDS * ROUND);
  const played = [
    ...gamesOf(PLAYERS, ROUNDS * ROUND),
    ...gamesOf(TABLES, CROWD_RATE * (CROWD_SECONDS + STRETCH_SECONDS)),
  ];
  await populate(path, Math.max(10_000, PLAYERS + played.length));
  let signedIn: SignedIn[] = [];
  await fill(path, async (app) => {
    signedIn = await inBatches([...played.entries()], ([index, games]) =>
      signIn(app, visitorAt(PLAYERS + 1 + index), games),
    );
  });

  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const rig = await startRig(BOT, path, { PUBLIC_URL: origin, WEB_PORT: String(port) });
  const pressing = await seat(rig, range(1, PLAYERS), (person, index) =>
    winner(person, pressed[index - 1] ?? [], () => {}),
  );
  const live = (await openTables(origin, signedIn.slice(0, PLAYERS))).map(({ move }) => move);
  return [await moveCost(rig, live, pressing), ...(await crowdFigures(rig, path, origin, signedIn.slice(PLAYERS)))];
}
