import { z } from 'zod';
import { type Contest, DAILY_RULES, isOpen } from '../../contests/contest.ts';
import { type Server, streakAt, todayAt } from '../../contests/server.ts';
import { standingsOf } from '../../contests/standings.ts';
import { refuse } from '../../engine/result.ts';
import type { RulesChoice } from '../../engine/rules.ts';
import { mondayOf, monthOf } from '../../game/calendar.ts';
import { dealName } from '../../game/origin.ts';
import { type Board, ownBest } from '../../ranking/board.ts';
import { scoreIn, tierOf, tierOnOneDeal, type Win } from '../../ranking/win.ts';
import { boardKey, memberKey, playerKey, runsKey } from '../../store/keys.ts';
import { dealNumber, knownRules, someRules } from '../../store/schemas.ts';
import { type Answer, show } from '../core/answer.ts';
import type { App, Visitor } from '../core/app.ts';
import { COUNT, DAY, ID, MONTH } from '../core/inputs.ts';
import { withNames } from '../core/names.ts';
import { useCase } from '../core/use-case.ts';
import { pageOf, type Ranking, type Row } from '../core/views.ts';
import { readContest, readDaily, readServer } from '../services/contest-records.ts';
import { chooseRules } from '../services/deal-choice.ts';
import { readPlayer } from '../services/player-lock.ts';
import { weekOf } from './daily.ts';

export const LEADERBOARDS = ['best', 'month', 'week', 'daily', 'streak', 'run'] as const;
export type LeaderboardName = (typeof LEADERBOARDS)[number];

const PAGE_SIZE = 10;

const RANKING = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['best', 'run']), rules: knownRules }),
  z.object({ kind: z.literal('month'), rules: knownRules, month: MONTH }),
  z.object({ kind: z.literal('deal'), rules: knownRules, deal: dealNumber }),
  z.object({ kind: z.literal('streak') }),
  z.object({ kind: z.enum(['daily', 'week']), day: DAY }),
  z.object({ kind: z.literal('contest'), id: ID }),
]);

export interface Leaderboard {
  readonly kind: 'leaderboard';
  readonly ranking: Ranking;
  /** For the standings of a challenge or a tournament. */
  readonly contest?: Contest['format']['kind'];
  /** A closed contest, any of whose entries the visitor may watch as a moderator. */
  readonly watchable?: string;
  readonly rows: readonly Row[];
  readonly page: number;
  readonly pages: number;
  /** The visitor's row, where it is not on this page. */
  readonly own?: Row;
  readonly earlier?: Ranking;
  readonly later?: Ranking;
}

/** What stands in for a leaderboard in a DM. */
export interface OwnBests {
  readonly kind: 'ownBests';
  readonly bests: readonly (Row & { readonly rules: RulesChoice })[];
  readonly streak: number;
}

function rowOf(win: Win, { kind }: Pick<Board, 'kind'>, now: number): Row {
  const { player, score, at } = win;
  const row = { player, score, wins: [scoreIn(win)] };
  if (kind === 'streak') return { ...row, tier: 'random', streak: win.streak?.days };
  if (kind === 'deal') return { ...row, tier: tierOnOneDeal(win) };
  return { ...row, tier: tierOf(win), deal: dealName(win.deal, win.origin, at, now) };
}

/** A streak that missed yesterday lives on while its player still has yesterday's game unfinished. */
async function isLive(app: App, { streak, player }: Win, server: Server): Promise<boolean> {
  const streaks = streak ? [streak] : [];
  if (streakAt(server, { streaks, unfinished: [] }, app.now()) > 0) return true;
  const { unfinished } = await app.store.readOrDefault(playerKey(player.id));
  return streakAt(server, { streaks, unfinished }, app.now()) > 0;
}

async function boardRows(app: App, { id, venue }: Visitor, board: Board, server: Server) {
  const now = app.now();
  const shown = async (wins: readonly Win[]) => {
    const live = await Promise.all(wins.map((win) => board.kind !== 'streak' || isLive(app, win, server)));
    return wins.filter((_, index) => live[index]).map((win) => rowOf(win, board, now));
  };
  const own = ownBest((await app.store.readOrDefault(memberKey(venue, id))).wins, board, now);
  const [unplaced] = await shown(own ? [own] : []);
  return { rows: await shown(await app.store.read(boardKey(venue, board))), unplaced };
}

function shifted(ranking: Ranking, by: number, today: number, now: number): Ranking | undefined {
  if (ranking.kind === 'month') {
    const month = ranking.month + by;
    return month >= 0 && month <= monthOf(now) ? { ...ranking, month } : undefined;
  }
  if (ranking.kind !== 'daily' && ranking.kind !== 'week') return undefined;
  const day = ranking.day + by * (ranking.kind === 'week' ? 7 : 1);
  return day >= 0 && day <= today ? { ...ranking, day } : undefined;
}

async function showRanking(
  app: App,
  visitor: Visitor,
  ranking: Ranking,
  askedPage = 0,
): Promise<Answer<Leaderboard | OwnBests>> {
  const { store } = app;
  const { venue } = visitor;
  const server = await readServer(store, venue);
  const today = todayAt(server, app.now());

  let found: { rows: readonly Row[]; unplaced?: Row; contest?: Contest };
  if (ranking.kind === 'contest') {
    const contest = await readContest(store, ranking.id);
    if (contest?.venue !== venue) return refuse({ kind: 'noSuchContest' });
    found = { rows: standingsOf(contest), contest };
  } else if (!visitor.server) {
    return show(await ownBests(app, visitor, server));
  } else if ('day' in ranking) {
    const contest = ranking.kind === 'daily' ? await readDaily(store, venue, ranking.day, server) : undefined;
    found = { rows: contest ? standingsOf(contest) : await weekOf(store, venue, ranking.day), contest };
  } else if (ranking.kind === 'run') {
    const runs = await store.read(runsKey(venue, ranking.rules));
    found = { rows: runs.map(({ player, ...run }) => ({ player, tier: 'random', score: run.length, wins: [], run })) };
  } else {
    found = await boardRows(app, visitor, ranking, server);
  }

  const { contest } = found;
  const isWatchable = visitor.moderates && contest?.entries.length && !isOpen(contest, app.now());
  const placed = found.rows.map((row, index) => ({ ...row, place: index + 1 }));
  const { items: rows, page, pages } = pageOf(placed, askedPage, PAGE_SIZE);
  const isOwn = ({ player }: Row) => player.id === visitor.id;
  const own = rows.some(isOwn) ? undefined : (placed.find(isOwn) ?? found.unplaced);
  return show({
    kind: 'leaderboard',
    ranking,
    contest: contest?.format.kind,
    watchable: isWatchable ? contest.id : undefined,
    rows: await withNames(app, venue, rows),
    page,
    pages,
    own: own && { ...own, player: { id: visitor.id, name: visitor.name } },
    earlier: shifted(ranking, -1, today, app.now()),
    later: shifted(ranking, 1, today, app.now()),
  });
}

export const viewRanking = useCase([RANKING, COUNT.optional()], showRanking);

/** A board for the present day, week or month. */
export const viewLeaderboard = useCase(
  [z.enum(LEADERBOARDS), someRules],
  async (app, visitor, name: LeaderboardName, asked: Partial<RulesChoice> = {}) => {
    const chosen = await chooseRules(app, visitor, ['best', 'month', 'run'].includes(name) ? asked : DAILY_RULES);
    if (!chosen.ok) return chosen;
    const today = todayAt(await readServer(app.store, visitor.venue), app.now());
    const rankings: Record<LeaderboardName, Ranking> = {
      best: { kind: 'best', rules: chosen.value },
      month: { kind: 'month', rules: chosen.value, month: monthOf(app.now()) },
      week: { kind: 'week', day: mondayOf(today) },
      daily: { kind: 'daily', day: today },
      streak: { kind: 'streak' },
      run: { kind: 'run', rules: chosen.value },
    };
    return showRanking(app, visitor, rankings[name]);
  },
);

async function ownBests(app: App, { id }: Visitor, server: Server): Promise<OwnBests> {
  const player = await readPlayer(app, id);
  const bests = player.totals.flatMap(({ records, rules }) =>
    records ? { ...rowOf(records.win, { kind: 'best' }, app.now()), rules } : [],
  );
  return { kind: 'ownBests', bests, streak: streakAt(server, player, app.now()) };
}
