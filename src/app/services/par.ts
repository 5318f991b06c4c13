import { countedMoves } from '../../game/actions.ts';
import type { Game } from '../../game/game.ts';
import { dealOf, moveLogOf } from '../../game/move-log.ts';
import { dealBoard } from '../../ranking/board.ts';
import { boardKey, gameKey } from '../../store/keys.ts';
import { type App, type Visitor, work } from '../core/app.ts';
import { resultOn } from './contest-entries.ts';
import type { LockedPlayer } from './player-lock.ts';
// Par: the length of the shortest win of a game's cards that the bot knows.

/** The solver's own game of the same start. */
export async function solverGame(app: App, visitor: Visitor, game: Game, urgency?: 'optional') {
  const moveLog = { ...moveLogOf(game), moves: [] };
  const key = JSON.stringify(moveLog);
  const solved = app.pars.get(key) ?? (await work(app, visitor, 'par', moveLog, urgency));
  app.pars.set(key, solved);
  return solved && { moveLog: { ...moveLog, moves: solved.moves }, par: solved.par };
}

async function playersWins(locked: LockedPlayer, { venue }: Visitor, game: Game): Promise<number[]> {
  const own = game.status === 'won' ? [countedMoves(game)] : [];
  const deal = dealOf(game);
  if (deal === undefined) return own;
  const onBoard = await locked.store.readOrDefault(boardKey(venue, dealBoard(deal, game.rules)));
  const earlier = (await resultOn(locked, deal, game.rules))?.win;
  return [...own, ...[...onBoard, ...(earlier ? [earlier] : [])].map(({ moves }) => moves)];
}

/** Saves a finished game's par, given a win that the solver has found. A shorter one by a player stands instead. */
export async function savePar(
  locked: LockedPlayer,
  visitor: Visitor,
  id: string,
  found: number,
): Promise<Game | undefined> {
  const record = gameKey(locked.id, id);
  const game = await locked.store.read(record);
  if (!game) return undefined;
  const par = Math.min(found, game.par ?? found, ...(await playersWins(locked, visitor, game)));
  if (par === game.par) return game;
  await locked.store.write(record, { ...game, par });
  locked.app.changes.publish(`player:${locked.id}`);
  return { ...game, par };
}
