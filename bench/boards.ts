import { play } from '../src/app/playing.ts';
import { start } from '../src/app/starting.ts';
import { leaderboardReply } from '../src/discord/screens/leaderboard.ts';
import { openSqlite } from '../src/store/sqlite.ts';
import { type Figure, percentile } from './figures.ts';
import { appOn, inScratchFolder, playerId, populate, SERVER, SHORT_WIN } from './population.ts';

const [FEW, MANY] = [10_000, 100_000];
const WINS = 300;

async function timed<T>(times: number[], work: () => Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await work();
  times.push(performance.now() - started);
  return result;
}

async function openServer(folder: string, players: number) {
  const started = Date.now();
  await populate(`${folder}/${players}.sqlite`, players);
  const database = await openSqlite(`${folder}/${players}.sqlite`);
  const services = appOn(database);
  const times = { move: [] as number[], win: [] as number[], board: [] as number[] };
  const moves = SHORT_WIN.line.split(' ');

  /** The clock runs backwards, so that each win takes the tie and rewrites three full boards. */
  async function winOnce(index: number): Promise<void> {
    const visitor = { id: playerId(players + index), name: 'Newcomer', server: SERVER, venue: SERVER };
    const app = { ...services, now: () => started - index };
    await start(app, visitor, { kind: 'number', number: SHORT_WIN.deal });
    await timed(times.move, () => play(app, visitor, { kind: 'line', text: moves.slice(0, -1).join(' ') }));
    const won = await timed(times.win, () => play(app, visitor, { kind: 'line', text: moves.slice(-1).join(' ') }));
    if (won.kind !== 'table' || won.placing?.place !== 1) throw new Error('The win did not top the board');
    await timed(times.board, () => leaderboardReply({ app, visitor, canAttach: true }, 'public', { board: 'best' }));
  }
  return { times, winOnce, close: () => Promise.all([services.workers.close(), database.close()]) };
}

export function benchBoards(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [small, large] = [await openServer(folder, FEW), await openServer(folder, MANY)];
    // Turn about, so that a busy machine slows both.
    for (let index = 0; index < WINS; index++) for (const server of [small, large]) await server.winOnce(index);
    await Promise.all([small.close(), large.close()]);

    const row = (figure: string, what: keyof typeof large.times, hasTarget: boolean): Figure => {
      const [few, many] = [percentile(small.times[what], 0.5), percentile(large.times[what], 0.5)];
      return {
        figure,
        measured: `${many.toFixed(1)} ms, p99 ${percentile(large.times[what], 0.99).toFixed(1)}`,
        peer: `${few.toFixed(1)} ms with 10,000`,
        ...(hasTarget && { target: 'under 20 ms, and at most 2×', met: many < 20 && many <= 2 * few }),
      };
    };
    console.log(`Boards, with 100,000 players on one server: medians of ${WINS}`);
    console.table([
      row('Save a move', 'move', false),
      row('Save and credit a win', 'win', true),
      row('Show a leaderboard', 'board', true),
    ]);
  });
}
