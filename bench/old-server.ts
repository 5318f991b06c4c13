import { viewCalendar } from '../src/app/contests/calendar.ts';
import { changeServer, postToday } from '../src/app/contests/daily-post.ts';
import { viewLeaderboard } from '../src/app/contests/leaderboards.ts';
import { setUp } from '../src/app/contests/set-up.ts';
import type { App, Visitor } from '../src/app/core/app.ts';
import { runDueTasks } from '../src/app/jobs.ts';
import { start } from '../src/app/play/dealing.ts';
import { perform } from '../src/app/play/moves.ts';
import { withPost } from '../src/contests/server.ts';
import { DAY_MS, utcDayOf } from '../src/game/calendar.ts';
import { dailyKey } from '../src/store/keys.ts';
import { clocked, flatness, inScratchFolder, range } from './figures.ts';
import { fill, openProduct, type, viewOf, visitorAt, winningLines, winShortGame } from './population.ts';

// A server after two years of daily deals, beside one after a week.

const MEMBERS = 300;
const WINS_A_DAY = 10;
const [YOUNG, OLD] = [7, 730];
const MEASURED = { days: 7, winsADay: 30 };
const LIMIT = 1.2;
/** Both servers are measured on the same days. */
const TODAY = utcDayOf(Date.now());

const dealFor = (day: number): number => 100_000 + day;

/** The product at noon on a day whose deal has been drawn. Par is left out, as a worker finds it afterwards. */
async function onDay(product: App, day: number): Promise<App> {
  const workers = { ...product.workers, run: async () => undefined as never };
  const app = { ...product, workers, now: () => (day + 0.5) * DAY_MS };
  await app.store.lock(dailyKey(day), (store) => store.write(dailyKey(day), { deal: dealFor(day) }));
  return app;
}

/** Each server has an id of its own, or one's records would push the other's out of this process's cache. */
const serverAged = (days: number): string => String(800_000_000_000_000_000n + BigInt(days));
const memberOf = (server: string, index: number): Visitor => ({ ...visitorAt(index), server, venue: server });

const winnersOn = (day: number, count: number): number[] =>
  range(1, count).map((place) => ((day * count + place) % MEMBERS) + 1);

async function age(product: App, days: number): Promise<void> {
  const id = serverAged(days);
  const first = await onDay(product, TODAY - days);
  await viewOf(setUp(first, { ...memberOf(id, 1), moderates: true }, { channel: id }));
  for (const index of range(1, MEMBERS)) await winShortGame(first, memberOf(id, index));
  for (const day of range(TODAY - days, TODAY - 1)) {
    const [app, lines] = [await onDay(product, day), winningLines(dealFor(day))];
    await runDueTasks(app);
    for (const member of winnersOn(day, WINS_A_DAY).map((index) => memberOf(id, index))) {
      await viewOf(start(app, member, { kind: 'daily' }));
      for (const line of lines) await type(app, member, line);
    }
  }
}

async function openServer(folder: string, days: number) {
  const path = `${folder}/${days}.sqlite`;
  await fill(path, (app) => age(app, days));
  const product = await openProduct(path);
  const times = {
    move: [] as number[],
    win: [] as number[],
    board: [] as number[],
    calendar: [] as number[],
    post: [] as number[],
  };

  async function play(day: number, index: number, lines: readonly string[]): Promise<void> {
    const member = memberOf(serverAged(days), index);
    const app = await onDay(product.app, day);
    await changeServer(app, member.venue, (server) => withPost(server, day, undefined));
    await clocked(times.post, () => postToday(app, member.venue));
    await viewOf(start(app, member, { kind: 'daily' }));
    for (const line of lines.slice(0, -1)) await type(app, member, line);
    await viewOf(perform(app, member, { kind: 'undo', count: 1 }));
    await clocked(times.move, () => viewOf(perform(app, member, { kind: 'redo' })));
    const { game } = await clocked(times.win, () => type(app, member, lines.at(-1) ?? ''));
    if (game.status !== 'won') throw new Error('The daily deal was not won');
    await app.idle();
    await clocked(times.board, () => viewOf(viewLeaderboard(app, member, 'best')));
    await clocked(times.calendar, () => viewOf(viewCalendar(app, member)));
  }
  return { times, play, close: product.close };
}

export function benchOldServer(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [young, old] = [await openServer(folder, YOUNG), await openServer(folder, OLD)];
    for (const day of range(TODAY, TODAY + MEASURED.days - 1)) {
      const lines = winningLines(dealFor(day));
      // They take turns, so that a busy machine slows both.
      for (const index of winnersOn(day, MEASURED.winsADay))
        for (const server of [young, old]) await server.play(day, index, lines);
    }
    await Promise.all([young.close(), old.close()]);

    const row = (figure: string, what: keyof typeof old.times) =>
      flatness(figure, old.times[what], young.times[what], 'a week of play', LIMIT);
    console.log(`A server of ${MEMBERS} after two years: medians of ${old.times.win.length}`);
    console.table([
      row('A move', 'move'),
      row('A win', 'win'),
      row('A board', 'board'),
      row('The calendar', 'calendar'),
      row('The daily post', 'post'),
    ]);
  });
}
