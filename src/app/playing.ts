import { type Action, act, isRebuff } from '../game/act.ts';
import { spreadHelp, withGame } from '../game/career.ts';
import { type Game, isFinished } from '../game/game.ts';
import type { App, Visitor } from './app.ts';
import type { Lead } from './credit.ts';
import { veiled } from './live-challenge.ts';
import { readPlayer, withPlayer } from './players.ts';
import type { Refusal } from './refusal.ts';
import { type GameRef, gameAt, type Table, withPlacing } from './table.ts';

/** A game as it stands, noting if it has changed since the press was drawn. */
export async function look(app: App, visitor: Visitor, ref?: GameRef): Promise<Table | Refusal> {
  const player = await readPlayer(app, visitor.id);
  const found = gameAt(player, ref);
  if ('kind' in found) return found;
  const game = await veiled(app, visitor, found);
  const isStale = (ref?.revision ?? game.revision) !== game.revision;
  const note = isStale ? ({ kind: isFinished(game) ? 'gameOver' : 'stale' } as const) : undefined;
  return withPlacing(app, visitor, { kind: 'table', game, settings: player.settings, note });
}

export function endedWith(game: Game, leads: readonly Lead[], visitor: Visitor): Table['ended'] {
  const isAway = game.contest?.kind === 'challenge' && game.contest.venue !== visitor.venue;
  const tookLead = !isAway && leads.some(({ gameId, venue }) => gameId === game.id && venue === visitor.venue);
  return { game, tookLead };
}

export async function play(app: App, visitor: Visitor, action: Action, ref?: GameRef): Promise<Table | Refusal> {
  const result = await withPlayer(app, visitor.id, async ({ player, save }): Promise<Table | Refusal> => {
    const found = gameAt(player, ref);
    if ('kind' in found) return found;
    const before = await veiled(app, visitor, found);
    const { settings } = player;
    const outcome = act(before, action, app.now(), ref?.revision);
    if ('refusal' in outcome) {
      const { refusal } = outcome;
      return isRebuff(refusal) ? { kind: 'table', game: before, settings, note: refusal } : refusal;
    }

    let { game } = outcome;
    const coached = settings.coach && !game.contest && !isFinished(game) && game.moves !== before.moves;
    // The coach's silence is help too.
    if (coached) game = { ...game, helped: game.helped ?? 'coach' };
    const leads = await save(spreadHelp(withGame(player, game, visitor), game.deal, game.helped));
    const ended = isFinished(game) ? endedWith(game, leads, visitor) : undefined;
    return { kind: 'table', game, settings, note: outcome.event, coached, ended };
  });
  return result.kind === 'table' ? withPlacing(app, visitor, result) : result;
}
