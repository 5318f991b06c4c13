import { type Contest, entryOf, isOpen } from '../../contests/contest.ts';
import { MAX_DEAL } from '../../engine/deal.ts';
import type { StateRefusal } from '../../game/actions.ts';
import { type Game, isFinished } from '../../game/game.ts';
import { lessonAfter } from '../../game/lessons.ts';
import { viewGame } from '../../game/view.ts';
import { hasWon, runAtStake } from '../../ranking/career.ts';
import type { Player } from '../../store/player.ts';
import { hasKeptTry } from '../../store/sanctions.ts';
import type { Store } from '../../store/store.ts';
import { type Answer, type AppEvent, show } from '../core/answer.ts';
import type { App, Records, Visitor } from '../core/app.ts';
import type { Note, Table } from '../core/views.ts';
import { readContest } from './contest-records.ts';
import { savePar, solverGame } from './par.ts';
import { placingOf, runOf, streakOf } from './placings.ts';
import { type LockedPlayer, withCurrent, withPlayer } from './player-lock.ts';
import { puzzleLevelOf } from './puzzle-results.ts';
// A game as its table shows it.

export const noteFor = (why: StateRefusal | undefined): Note | undefined =>
  why && why !== 'repeated' ? { kind: 'notNow', why } : undefined;

/** The first of a tournament's deals at which a player still has a try. */
export async function nextTournamentDeal(
  store: Store,
  contest: Contest,
  playerId: string,
): Promise<number | undefined> {
  for (const deal of contest.deals) {
    if (!entryOf(contest, playerId, deal) && !(await hasKeptTry(store, playerId, deal))) return deal;
  }
  return undefined;
}

async function nextAfter(
  app: Records,
  { venue, id }: Visitor,
  { start, chosen, origin }: Game,
): Promise<Table['next']> {
  if (origin?.kind === 'tournament' && origin.venue === venue) {
    const contest = await readContest(app.store, origin.id);
    const hasMore = contest && isOpen(contest, app.now()) && (await nextTournamentDeal(app.store, contest, id));
    return hasMore ? { kind: 'contest', id: origin.id } : undefined;
  }
  const isByNumber = start.kind === 'deal' && chosen && !origin && start.number < MAX_DEAL;
  return isByNumber ? { kind: 'number', number: start.number + 1 } : undefined;
}

function beginnerOf(player: Player, { start, chosen, origin, goal }: Game): Table['beginner'] {
  if (goal || hasWon(player)) return undefined;
  return {
    simplified: start.kind === 'deal' && (!chosen || origin !== undefined),
    hasDoneLessons: player.exercises.some(
      (game) => game.start.kind === 'lesson' && !lessonAfter(game.start.lesson) && isFinished(game),
    ),
  };
}

export async function tableOf(
  visitor: Visitor,
  { app, player }: { app: App; player: Player },
  game: Game,
  note?: Note,
): Promise<Table> {
  const table: Table = {
    game: viewGame(game, app.now()),
    player: { id: visitor.id, name: visitor.name },
    settings: player.settings,
    note,
    beginner: beginnerOf(player, game),
    liveTable: app.liveTable,
    puzzleLevel: puzzleLevelOf(player),
    runAtStake: isFinished(game) ? 0 : runAtStake(player, game),
  };
  if (!isFinished(game)) return table;
  try {
    return {
      ...table,
      placing: await placingOf(app, visitor, game),
      streak: streakOf(player, game),
      run: await runOf(app, visitor, player, game),
      next: await nextAfter(app, visitor, game),
    };
  } catch (err) {
    app.log.error({ err }, 'A finished game is shown without its rank');
    return table;
  }
}

/** Starts work that may change a table, without waiting for it. It goes on even if the visitor's request is abandoned. */
export function followOn(
  app: App,
  visitor: Visitor,
  change: (visitor: Visitor) => Promise<Table | undefined>,
): AppEvent {
  return { kind: 'tableMayChange', table: app.background(() => change({ ...visitor, abandoned: undefined })) };
}

/** A won game's table with its par. */
export async function findPar(app: App, visitor: Visitor, won: Game): Promise<Table | undefined> {
  const par = won.par ?? (await solverGame(app, visitor, won, 'optional'))?.par;
  if (par === undefined) return undefined;
  return withPlayer(app, visitor, async (locked) => {
    const game = await savePar(locked, visitor, won.id, par);
    return game && tableOf(visitor, locked, game);
  });
}

/**
 * Every table that a player asks for comes through here, which is what makes it their current game. Par is sought after
 * the win is shown, so that the last move waits for nothing.
 */
export async function showTable(
  app: App,
  visitor: Visitor,
  locked: LockedPlayer,
  game: Game,
  note?: Note,
): Promise<Answer<Table>> {
  await locked.save(withCurrent(locked.player, game));
  const table = await tableOf(visitor, locked, game, note);
  const needsPar = game.status === 'won' && game.par === undefined && !game.goal;
  const par = needsPar ? [followOn(app, visitor, (later) => findPar(app, later, game))] : [];
  return show(table, [...locked.events, ...par]);
}
