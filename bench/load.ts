import type { Person } from '../src/demo/local-discord.ts';
import { type Figure, mean, percent, percentile, range } from './figures.ts';
import { barePlayer, shuffler, winner } from './load-players.ts';
import { BARE_BOT, BOT, drive, type Mover, type Rig, type Run, startRig } from './load-rig.ts';
import { inScratchFolder, playerId, populate, SERVER } from './population.ts';

const PLAYERS = 1000;
const PER_SECOND = 100;
const WARM_UP = 2000;
const STRETCH = 1000;
const FLOOD = 2000;
const MOVES = Number(process.env.LOAD_MOVES ?? 50_000);

const ms = (time: number): string => `${time.toFixed(1)} ms`;
const cpuOf = (runs: Run[]): number => mean(runs.map(({ cpuMsAMove }) => cpuMsAMove));
const latencyOf = (runs: Run[], share: number): number =>
  percentile(
    runs.flatMap(({ latencies }) => latencies),
    share,
  );
const stealOf = (runs: Run[]): string => percent(mean(runs.map(({ stolen }) => stolen)));
const refusedOf = (runs: Run[]): number => runs.reduce((sum, { refused }) => sum + refused, 0);

async function seat(
  rig: Rig,
  indexes: number[],
  sitDown: (person: Person, index: number) => Promise<Mover>,
): Promise<Mover[]> {
  const players = [];
  for (const index of indexes) {
    players.push(
      await sitDown(rig.discord.person({ id: playerId(index), name: `Player ${index}`, guildId: SERVER }), index),
    );
  }
  return players;
}

async function sustain(rig: Rig, players: Mover[], moves: number): Promise<Run[]> {
  const runs = [];
  for (let made = 0; made < moves; made += STRETCH) runs.push(await drive(rig, players, STRETCH, PER_SECOND));
  return runs;
}

/** On its own, so that the next run's local Discord does not carry this one's messages. */
async function barePresses(folder: string): Promise<Run[]> {
  const rig = await startRig(BARE_BOT, `${folder}/bare.sqlite`);
  const players = await seat(rig, range(1, PLAYERS), barePlayer);
  await sustain(rig, players, WARM_UP);
  const runs = await sustain(rig, players, 4 * STRETCH);
  await rig.stop();
  return runs;
}

async function wholeGames(folder: string): Promise<Figure[]> {
  const bare = await barePresses(folder);
  await populate(`${folder}/games.sqlite`, 10_000);
  const rig = await startRig(BOT, `${folder}/games.sqlite`);
  let wins = 0;
  const movesEach = Math.ceil((WARM_UP + MOVES + FLOOD + STRETCH) / PLAYERS);
  const players = await seat(rig, range(1, PLAYERS), (person, index) =>
    winner(person, movesEach, (index * 0.618) % 1, () => wins++),
  );
  await sustain(rig, players, WARM_UP);
  wins = 0;
  const runs = await sustain(rig, players, MOVES);
  const won = wins;
  const flood = await drive(rig, players, FLOOD, 4 * PER_SECOND);
  const after = await sustain(rig, players, STRETCH);
  await rig.stop();

  const memory = runs.map(({ megabytes }) => Math.round(megabytes));
  const fifths = range(1, 5).map((fifth) => memory[Math.ceil((fifth * memory.length) / 5) - 1]);
  const stretchP99s = runs.map((run) => latencyOf([run], 0.99));
  const [p99, peak] = [latencyOf(runs, 0.99), Math.max(...memory)];
  return [
    { figure: 'Moves', measured: `${MOVES}, ${won} wins, ${refusedOf(runs)} refused`, met: refusedOf(runs) === 0 },
    { figure: 'Latency, median', measured: ms(latencyOf(runs, 0.5)), peer: ms(latencyOf(bare, 0.5)) },
    { figure: 'Latency, p99', measured: ms(p99), peer: ms(latencyOf(bare, 0.99)), target: '100 ms', met: p99 < 100 },
    {
      figure: 'Latency, p99 by stretch',
      measured: `${ms(Math.min(...stretchP99s))} to ${ms(Math.max(...stretchP99s))}`,
    },
    { figure: 'Stolen by the host', measured: stealOf(runs), peer: stealOf(bare) },
    { figure: 'CPU a move', measured: ms(cpuOf(runs)), peer: ms(cpuOf(bare)), target: '10 ms', met: cpuOf(runs) <= 10 },
    {
      figure: 'Memory, peak',
      measured: `${peak} MB`,
      peer: `${Math.round(bare.at(-1)?.megabytes ?? 0)} MB`,
      target: '300 MB',
      met: peak < 300,
    },
    { figure: 'Memory, by fifths', measured: `${fifths.join(', ')} MB`, target: 'flat' },
    {
      figure: 'At 400 a second',
      measured: `${flood.refused} of ${FLOOD} refused, p99 ${ms(latencyOf([flood], 0.99))}, ${Math.round(flood.megabytes)} MB`,
    },
    { figure: 'Back at 100', measured: `${refusedOf(after)} refused, p99 ${ms(latencyOf(after, 0.99))}` },
  ];
}

/** Three tables of players take turns, so that a busy machine slows them all. */
async function growth(folder: string): Promise<Figure[]> {
  const rigs = [];
  for (const stored of [10_000, 100_000]) {
    await populate(`${folder}/${stored}.sqlite`, stored);
    rigs.push(await startRig(BOT, `${folder}/${stored}.sqlite`));
  }
  const [few, many] = rigs as [Rig, Rig];
  const groupOf = async (rig: Rig, first: number, made: number) => ({
    rig,
    players: await seat(rig, range(first, first + 199), (person) => shuffler(person, made)),
    runs: [] as Run[],
  });
  const groups = [await groupOf(few, 1, 90), await groupOf(many, 1, 90), await groupOf(few, 201, 990)] as const;
  for (const _round of range(1, 5)) {
    for (const { rig, players, runs } of groups) runs.push(await drive(rig, players, STRETCH, PER_SECOND));
  }
  await Promise.all(rigs.map((rig) => rig.stop()));

  if (groups.some(({ runs }) => refusedOf(runs) > 0)) throw new Error('A move was refused');
  const [base, crowded, long] = groups.map(({ runs }) => cpuOf(runs.slice(WARM_UP / STRETCH))) as [
    number,
    number,
    number,
  ];
  return [
    {
      figure: 'CPU a move, 100,000 stored',
      measured: ms(crowded),
      peer: `${ms(base)} with 10,000`,
      target: 'within 20%',
      met: Math.abs(crowded / base - 1) <= 0.2,
    },
    {
      figure: 'CPU at move 1,000',
      measured: ms(long),
      peer: `${ms(base)} at move 100`,
      target: 'at most 2×',
      met: long <= 2 * base,
    },
  ];
}

export async function benchLoad(): Promise<void> {
  console.log(`Load: ${PLAYERS} players, ${PER_SECOND} moves a second. The peer is a bot with no game.`);
  console.table(await inScratchFolder(wholeGames));
}

export async function benchGrowth(): Promise<void> {
  console.log('Growth: the cost of a move as the database and the game grow');
  console.table(await inScratchFolder(growth));
}
