import { ok, type Result, refuse } from '../../engine/result.ts';
import { type Game, isFinished } from '../../game/game.ts';
import type { Settings } from '../../store/player.ts';
import type { Refusal } from '../core/answer.ts';
import type { App, Visitor } from '../core/app.ts';
import { findGame, withPlayer } from '../services/player-lock.ts';
import { giveHelp, type SolverUse } from '../services/spoilers.ts';
/** One of the visitor's finished games, if they may be shown how its cards are won. */
export function gameToStudy(
  app: App,
  visitor: Visitor,
  id: string,
  use: Exclude<SolverUse, 'hint'> = 'study',
): Promise<Result<{ game: Game; settings: Settings }, Refusal>> {
  return withPlayer(app, visitor, async (locked) => {
    const found = await findGame(locked, id);
    if (!found.ok) return found;
    const game = found.value;
    if (game.goal) return refuse({ kind: 'notForExercises' });
    if (!isFinished(game)) return refuse({ kind: 'stillPlaying' });
    const help = await giveHelp(locked, visitor, use, game);
    return help.ok ? ok({ game, settings: locked.player.settings }) : help;
  });
}
