import type { Turn } from '../engine/play.ts';
import type { Event, Rebuff } from '../game/act.ts';
import { monthOf } from '../game/calendar.ts';
import { findGame } from '../game/career.ts';
import type { Game } from '../game/game.ts';
import type { Hint } from '../game/hints.ts';
import { type Board, dealBoard } from '../game/standings.ts';
import type { Win } from '../game/win.ts';
import type { Player, Settings } from '../store/player.ts';
import { boardSlot } from '../store/slots.ts';
import type { App, Visitor } from './app.ts';
import type { Refusal } from './refusal.ts';

/** The game that a press was made on, and its revision then. Without one, the player's current game is meant. */
export interface GameRef {
  readonly game: string;
  readonly revision?: number;
}

export type Advice =
  | Hint
  | { kind: 'lost'; movesBack: number; losingTurn?: Turn }
  | { kind: 'neverWinnable' | 'lostUntraced' | 'undecided' };

/** What there is to say about a table just now. It is shown once and never stored. */
export type Note =
  | Event
  | Rebuff
  | (Advice & { firstHelp?: boolean })
  | { kind: 'toBeat'; win: Win }
  | { kind: 'confirmHint' | 'resumed' };

export interface Placing {
  board: Board['kind'];
  place: number;
}

export interface Table {
  readonly kind: 'table';
  readonly game: Game;
  readonly settings: Settings;
  readonly note?: Note;
  readonly placing?: Placing;
  /** The moves changed, under the coach's eye. */
  readonly coached?: boolean;
  /** The game that has just ended: this one, or the one that it replaced. */
  readonly ended?: { game: Game; tookLead: boolean };
}

export function gameAt(player: Player, ref: GameRef | undefined): Game | Refusal {
  return ref ? (findGame(player, ref.game) ?? { kind: 'gameGone' }) : (player.unfinished[0] ?? { kind: 'noGame' });
}

/** The most notable board here that a won game stands on. */
export async function placingOf(app: App, { venue }: Visitor, game: Game): Promise<Placing | undefined> {
  if (game.status !== 'won') return undefined;
  const { rules, touchedAt } = game;
  const overall: Board[] = [
    { kind: 'best', rules },
    { kind: 'month', rules, month: monthOf(touchedAt) },
  ];
  for (const board of game.contest ? [dealBoard(game), ...overall] : [...overall, dealBoard(game)]) {
    const { wins } = await app.store.read(boardSlot(venue, board));
    const place = wins.findIndex(({ gameId }) => gameId === game.id) + 1;
    if (place > 0) return { board: board.kind, place };
  }
  return undefined;
}

/** A win is shown even when its boards cannot be read. */
export async function withPlacing(app: App, visitor: Visitor, table: Table): Promise<Table> {
  try {
    return { ...table, placing: await placingOf(app, visitor, table.game) };
  } catch (err) {
    app.log.error({ err }, 'A win is shown without its rank');
    return table;
  }
}
