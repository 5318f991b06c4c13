import type { Result } from '../../engine/result.ts';
import { act } from '../../game/actions.ts';
import type { Game } from '../../game/game.ts';
import { summarise } from '../../game/view.ts';
import { runAtStake } from '../../ranking/career.ts';
import { askFirst, type Refusal, show } from '../core/answer.ts';
import type { Visitor } from '../core/app.ts';
import { ID } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import type { ListedGame } from '../core/views.ts';
import { type LockedPlayer, withPlayer } from '../services/player-lock.ts';
// A player's unfinished games.

export const MAX_UNFINISHED = 10;

export interface UnfinishedGames {
  readonly games: readonly ListedGame[];
  readonly current?: string;
}

export function listGames({ app, player }: LockedPlayer): UnfinishedGames {
  const games = player.unfinished.map((game) => ({
    ...summarise(game, app.now()),
    runAtStake: runAtStake(player, game),
  }));
  return { games, current: player.current };
}

export const viewGames = useCase([], (app, visitor) =>
  withPlayer(app, visitor, async (locked) => show(listGames(locked), locked.events)),
);

export async function giveUpGame(locked: LockedPlayer, visitor: Visitor, game: Game): Promise<Result<void, Refusal>> {
  const agreed = askFirst(visitor, 'giveUp', { run: runAtStake(locked.player, game) });
  const ended = act(game, { kind: 'giveUp' }, locked.app.now());
  if (agreed.ok && ended.ok) await locked.finish(locked.player, ended.value, visitor);
  return agreed;
}

/** Gives a game up from the list. No table is shown, so the current game stays as it is. */
export const giveUpListed = useCase([ID], (app, visitor, id: string) =>
  withPlayer(app, visitor, async (locked) => {
    const game = locked.player.unfinished.find((kept) => kept.id === id);
    const ended = game && (await giveUpGame(locked, visitor, game));
    return ended && !ended.ok ? ended : show(listGames(locked), locked.events);
  }),
);
