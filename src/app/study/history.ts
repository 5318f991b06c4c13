import { refuse } from '../../engine/result.ts';
import { type GameSummary, summarise } from '../../game/view.ts';
import { gameKey, historyKey } from '../../store/keys.ts';
import { type Answer, show } from '../core/answer.ts';
import { COUNT, ID } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import { readContest } from '../services/contest-records.ts';
import { type LockedPlayer, withPlayer } from '../services/player-lock.ts';

// A player's finished games.

const GAMES_A_PAGE = 10;

export interface HistoryPage {
  /** Newest first. */
  readonly games: readonly GameSummary[];
  readonly page: number;
  readonly pages: number;
}

/** A damaged game is left out, and harms no other. */
async function summariseGames(
  { app, id }: LockedPlayer,
  gameIds: readonly (string | undefined)[],
): Promise<GameSummary[]> {
  const games = await Promise.all(gameIds.map((gameId) => gameId && app.store.readOrDefault(gameKey(id, gameId))));
  return games.flatMap((game) => (game ? summarise(game, app.now()) : []));
}

export async function gamesOnPage(locked: LockedPlayer, page: number): Promise<GameSummary[]> {
  const newest = locked.player.gamesFinished - 1 - page * GAMES_A_PAGE;
  const records = Array.from({ length: Math.min(GAMES_A_PAGE, newest + 1) }, (_, back) =>
    historyKey(locked.id, newest - back),
  );
  return summariseGames(locked, await Promise.all(records.map((record) => locked.store.readOrDefault(record))));
}

export const viewHistory = useCase([COUNT.optional()], (app, visitor, asked: number = 0) =>
  withPlayer(app, visitor, async (locked): Promise<Answer<HistoryPage>> => {
    const pages = Math.max(Math.ceil(locked.player.gamesFinished / GAMES_A_PAGE), 1);
    const page = Math.min(asked, pages - 1);
    return show({ games: await gamesOnPage(locked, page), page, pages });
  }),
);

/** The visitor's own games in a tournament. */
export const viewEntries = useCase([ID], async (app, visitor, id: string): Promise<Answer<HistoryPage>> => {
  const contest = await readContest(app.store, id);
  if (!contest) return refuse({ kind: 'noSuchContest' });
  const ids = contest.entries.filter(({ player }) => player.id === visitor.id).map(({ gameId }) => gameId);
  const games = await withPlayer(app, visitor, (locked) => summariseGames(locked, ids));
  return show({ games: games.sort((a, b) => b.touchedAt - a.touchedAt), page: 0, pages: 1 });
});
