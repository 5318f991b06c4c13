import type { App } from '../src/app/core/app.ts';
import { perform } from '../src/app/play/moves.ts';
import { viewDeals } from '../src/app/study/deals.ts';
import { viewHistory } from '../src/app/study/history.ts';
import { clocked, flatness, inScratchFolder, range } from './figures.ts';
import { dealNumber, fill, openProduct, viewOf, visitorAt, winShortGame } from './population.ts';

const [FEW, MANY] = [100, 10_000];
const LOOKS = 500;
/** The same cost, with room for a deeper index and for noise. */
const LIMIT = 1.2;
const PLAYER = visitorAt(1);

/** Every fifth game is won, and the others are new deals that are given up, so that all pages are alike. */
async function playGames(app: App, games: number): Promise<void> {
  for (const number of range(1, games)) {
    if (number % 5 === 1) await winShortGame(app, PLAYER);
    else await dealNumber(app, PLAYER, number).then(() => viewOf(perform(app, PLAYER, { kind: 'giveUp' })));
  }
}

async function openHistory(folder: string, games: number) {
  const path = `${folder}/${games}.sqlite`;
  await fill(path, (app) => playGames(app, games));
  const { app, close } = await openProduct(path);
  const times = { newest: [] as number[], any: [] as number[], deals: [] as number[] };

  async function look(round: number): Promise<void> {
    const { pages } = await clocked(times.newest, () => viewOf(viewHistory(app, PLAYER)));
    const page = await clocked(times.any, () => viewOf(viewHistory(app, PLAYER, (round * 617) % pages)));
    if (pages * page.games.length !== games) throw new Error(`A history of ${games} games has ${pages} pages`);
    await clocked(times.deals, () => viewOf(viewDeals(app, PLAYER)));
  }
  return { times, look, close };
}

export function benchHistory(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [short, long] = [await openHistory(folder, FEW), await openHistory(folder, MANY)];
    // Turn about, so that a busy machine slows both.
    for (const round of range(1, LOOKS)) for (const history of [short, long]) await history.look(round);
    await Promise.all([short.close(), long.close()]);

    const row = (figure: string, what: keyof typeof long.times) =>
      flatness(figure, long.times[what], short.times[what], String(FEW), LIMIT);
    console.log(`History, of a player with 10,000 games: medians of ${LOOKS}`);
    console.table([row('The newest page', 'newest'), row('Any page', 'any'), row('A hundred deals', 'deals')]);
  });
}
