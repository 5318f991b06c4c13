import { findGame, spreadHelp, withGame } from '../game/career.ts';
import { type Game, isFinished, type Script, scriptOf } from '../game/game.ts';
import { announce, dealBoard } from '../game/standings.ts';
import { liveDays } from '../game/streak.ts';
import { type Win, winOf } from '../game/win.ts';
import { boardSlot } from '../store/slots.ts';
import { WorkersBusy } from '../workers/pool.ts';
import type { App, Visitor } from './app.ts';
import { readPlayer, withPlayer } from './players.ts';
import { look } from './playing.ts';
import type { Refusal } from './refusal.ts';
import { search } from './searches.ts';
import { type Placing, placingOf, type Table } from './table.ts';

/** Long enough to catch a double tap, and short enough to try again if Discord lost the card. */
const SHARE_AGAIN_MS = 60_000;

export interface Result {
  readonly kind: 'result';
  readonly win: Win;
  readonly par?: number;
  readonly placing?: Placing;
  readonly streak: number;
}

function solverGame(app: App, visitor: Visitor, game: Game, urgency?: 'optional'): Promise<Script | undefined> {
  const script = { ...scriptOf(game), moves: [] };
  const key = JSON.stringify(script);
  return app.inTurn(visitor.id, async () => {
    const moves = app.solverWins.get(key) ?? (await app.workers.run('shortWin', script, urgency));
    app.solverWins.set(key, moves);
    return moves && { ...script, moves };
  });
}

/** Changes a finished game's record, if it is still kept and `change` gives anything. */
function amend(app: App, visitor: Visitor, id: string, change: (game: Game) => Game | undefined) {
  return withPlayer(app, visitor.id, async ({ player, save }) => {
    const found = findGame(player, id);
    const game = found && change(found);
    if (game) await save(withGame(player, game, visitor));
    return game;
  });
}

/** A won game with its par, if that can be had. It is sought after the win is shown, so the last tap waits for nothing. */
export async function withPar(app: App, visitor: Visitor, game: Game): Promise<Game> {
  if (game.status !== 'won' || game.par !== undefined) return game;
  try {
    const par = (await solverGame(app, visitor, game, 'optional'))?.moves.length;
    if (par !== undefined) await amend(app, visitor, game.id, (kept) => ({ ...kept, par }));
    return { ...game, par };
  } catch (err) {
    app.log[err instanceof WorkersBusy ? 'debug' : 'error']({ err }, 'A win is shown without its par');
    return game;
  }
}

async function resultOf(app: App, visitor: Visitor, game: Game): Promise<Result> {
  const { streaks } = await readPlayer(app, visitor.id);
  const placing = await placingOf(app, visitor, game);
  return { kind: 'result', win: winOf(game, visitor), par: game.par, placing, streak: liveDays(streaks[0], app.now()) };
}

export async function share(app: App, visitor: Visitor, id: string): Promise<Result | Refusal> {
  const table = await finishedTable(app, visitor, id);
  if (table.kind !== 'table') return table;
  if (table.game.status !== 'won') return { kind: 'gameGone' };
  const result = await resultOf(app, visitor, await withPar(app, visitor, table.game));
  const now = app.now();
  const isDue = ({ sharedAt = 0 }: Game) => now - sharedAt >= SHARE_AGAIN_MS;
  const shared = await amend(app, visitor, id, (game) => (isDue(game) ? { ...game, sharedAt: now } : undefined));
  return shared ? result : { kind: 'justShared' };
}

/** A new leader's result, unless the channel has lately heard of enough of them. */
export async function announceLead(app: App, visitor: Visitor, game: Game): Promise<Result | undefined> {
  const slot = boardSlot(visitor.venue, dealBoard(game));
  const { before, after } = await app.store.update(slot, (standings) => announce(standings, app.now()) ?? standings);
  return after === before ? undefined : resultOf(app, visitor, game);
}

export async function finishedTable(app: App, visitor: Visitor, id: string): Promise<Table | Refusal> {
  const table = await look(app, visitor, { game: id });
  return table.kind === 'table' && !isFinished(table.game) ? { kind: 'stillPlaying' } : table;
}

export const REPLAYED = ['player', 'solver'] as const;

export interface Replay {
  readonly kind: 'replay';
  readonly game: Game;
  readonly whose: (typeof REPLAYED)[number];
  readonly moves: number;
  readonly gif: Uint8Array;
}

export async function replay(
  app: App,
  visitor: Visitor,
  id: string,
  whose: Replay['whose'],
): Promise<Replay | Refusal> {
  const table = await finishedTable(app, visitor, id);
  if (table.kind !== 'table') return table;
  const tooFast = app.limits.take('replay', visitor.id);
  if (tooFast) return tooFast;
  const { game, settings } = table;
  const script = whose === 'player' ? scriptOf(game) : await solverGame(app, visitor, game);
  if (!script) return { kind: 'noSolverWin' };
  if (whose === 'solver') {
    await withPlayer(app, visitor.id, async ({ player, save }) => {
      const helped = spreadHelp(player, game.deal, 'hint');
      if (helped !== player) await save(helped);
    });
  }
  const gif = await search(app, visitor, 'replay', { script, look: settings });
  return { kind: 'replay', game, whose, moves: script.moves.length, gif };
}
