import { viewLeaderboard } from '../src/app/contests/leaderboards.ts';
import { clocked, flatness, inScratchFolder, range } from './figures.ts';
import { dealNumber, openProduct, populate, SHORT_WIN, type, viewOf, visitorAt } from './population.ts';

const [FEW, MANY] = [10_000, 100_000];
const WINS = 300;

async function openServer(folder: string, players: number) {
  const started = Date.now();
  await populate(`${folder}/${players}.sqlite`, players);
  const product = await openProduct(`${folder}/${players}.sqlite`);
  const times = { move: [] as number[], win: [] as number[], board: [] as number[] };

  /** The clock runs backwards, so that each win takes the tie and rewrites three full boards. */
  async function winOnce(index: number): Promise<void> {
    const visitor = visitorAt(players + index);
    const app = { ...product.app, now: () => started - index };
    await dealNumber(app, visitor, SHORT_WIN.number);
    await clocked(times.move, () => type(app, visitor, SHORT_WIN.opening));
    const won = await clocked(times.win, () => type(app, visitor, SHORT_WIN.last));
    if (won.placing?.place !== 1) throw new Error('The win did not top the board');
    await clocked(times.board, () => viewOf(viewLeaderboard(app, visitor, 'best')));
  }
  return { times, winOnce, close: product.close };
}

export function benchBoards(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [small, large] = [await openServer(folder, FEW), await openServer(folder, MANY)];
    // Turn about, so that a busy machine slows both.
    for (const index of range(1, WINS)) for (const server of [small, large]) await server.winOnce(index);
    await Promise.all([small.close(), large.close()]);

    const row = (figure: string, what: keyof typeof large.times) =>
      flatness(figure, large.times[what], small.times[what], '10,000', 2);
    console.log(`Boards, with 100,000 players on one server: medians of ${WINS}`);
    console.table([
      row('Save a move', 'move'),
      row('Save and credit a win', 'win'),
      row('Read a leaderboard', 'board'),
    ]);
  });
}
