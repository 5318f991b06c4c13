import type { Contest } from '../../contests/contest.ts';
import { standingsOf } from '../../contests/standings.ts';
import { monthOf } from '../../game/calendar.ts';
import { contestIdsOf, type Game } from '../../game/game.ts';
import { dealOf } from '../../game/move-log.ts';
import { type Board, dealBoard } from '../../ranking/board.ts';
import { dayAtStake, totalsFor } from '../../ranking/career.ts';
import { daysThrough } from '../../ranking/streak.ts';
import { boardKey, runsKey } from '../../store/keys.ts';
import type { Player } from '../../store/player.ts';
import type { Records, Visitor } from '../core/app.ts';
import { withNames } from '../core/names.ts';
import type { Placing, Table } from '../core/views.ts';
import { contestIdsOn, readContests } from './contest-records.ts';

// Where a won game stands.

function placingIn(contest: Contest, playerId: string, game: Game): Placing | undefined {
  const { id, format, entries } = contest;
  const isEntered = entries.some(({ gameId, win }) => gameId === game.id && win && !win.practice);
  if (!isEntered) return undefined;
  const place = standingsOf(contest).findIndex(({ player }) => player.id === playerId) + 1;
  return { ranking: format.kind === 'daily' ? format : { kind: 'contest', id }, place };
}

/** The most notable standings here that a ranked win is on. */
export async function placingOf(app: Records, visitor: Visitor, game: Game): Promise<Placing | undefined> {
  const { rules, touchedAt, origin } = game;
  const deal = dealOf(game);
  if (game.status !== 'won' || game.practice || deal === undefined) return undefined;

  const ids = [...contestIdsOf(game).toReversed(), ...(await contestIdsOn(app, visitor.venue, deal))];
  for (const contest of await readContests(app.store, ids)) {
    const placing = contest.venue === visitor.venue && placingIn(contest, visitor.id, game);
    if (placing) return placing;
  }

  const boards: Exclude<Board, { kind: 'streak' }>[] = [
    { kind: 'best', rules },
    { kind: 'month', rules, month: monthOf(touchedAt) },
  ];
  // A deal's board would give its number away.
  if (!origin) boards.push(dealBoard(deal, rules));
  for (const ranking of visitor.server ? boards : []) {
    const wins = await app.store.readOrDefault(boardKey(visitor.venue, ranking));
    const place = wins.findIndex(({ gameId }) => gameId === game.id) + 1;
    // Most deals are won by one player only, and being first of one says nothing.
    if (place > 0 && (ranking.kind !== 'deal' || wins.length > 1)) return { ranking, place };
  }
  return undefined;
}

/** The run that a win is part of, while it lasts. */
export async function runOf(app: Records, { server, id }: Visitor, player: Player, game: Game): Promise<Table['run']> {
  const { run } = totalsFor(player, game.rules);
  if (game.status !== 'won' || !game.inRun || !run || game.touchedAt < run.startedAt) return undefined;
  const rows = server ? await app.store.readOrDefault(runsKey(server, game.rules)) : [];
  const longer = rows.filter((row) => row.length > run.length && row.player.id !== id);
  const [ahead] = await withNames(app, server ?? '', longer.slice(-1));
  return { length: run.length, ahead: ahead && { player: ahead.player, by: ahead.length - run.length } };
}

/** The days in a row that a daily win made. */
export function streakOf({ streaks }: Player, game: Game): number | undefined {
  const day = game.status === 'won' ? dayAtStake(game, game.touchedAt) : undefined;
  return day === undefined ? undefined : daysThrough(streaks, day);
}
